from collections import Counter
from copy import deepcopy
from random import Random

import pytest
from msgspec.structs import astuple, replace

from cards import glass
from cards.models.base import LONGEST_NAME
from cards.models.deck import LONGEST_PLAN
from cards.sets import shipped_cards
from cards.spec import legality
from cards.spec.card import RARITIES
from cards.spec.games import VOCABULARIES
from games.bots.levels import LEVELS
from games.engine import RULES
from games.journeys.cast import BOSS, LASTING_KINDS, shipped_cast
from games.journeys.models import Opponent
from games.journeys.models.cast import LONGEST_LINE
from games.journeys.rules.difficulty import DIFFICULTIES, MOST_IN_PLAY, STAGES, strength
from games.journeys.rules.road import PLAIN_PACK, NoRoadError, lay_road
from games.journeys.rules.run import LIVES, IllegalChoiceError, Run, choices, choose, record
from tests.games.management.test_simulate import simulate

each_game = pytest.mark.parametrize("game", RULES)


def road_of(game="oracion", seed=0, difficulty=1, cast=None, pool=None):
    return lay_road(game, difficulty, cast or shipped_cast(game), pool or shipped_cards(game), str(seed))


def power(strength):
    return LEVELS.index(strength.level), -strength.behind, strength.in_play


@each_game
def test_every_shipped_deck_is_standard_and_sound(game):
    cast, cards, sizes = shipped_cast(game), shipped_cards(game), VOCABULARIES[game].deck_sizes
    for each in (*cast.decks, *cast.opponents):
        held = [(cards[card], count) for card, count in each.cards.items()]
        assert legality.faults(game, held, legality.Limits(sizes[0], sizes[-1], 3)) == [], each.slug
        assert legality.advice(game, held) == [], each.slug
        assert all(0 < len(name) <= LONGEST_NAME for name in astuple(each.name)), each.slug
        assert all(0 < len(plan) <= LONGEST_PLAN for plan in astuple(each.plan)), each.slug
    assert {cards[card].rarity for deck in cast.decks for card in deck.cards} == {"common"}


@each_game
def test_every_shipped_opponent_has_a_face_lines_and_cards_to_start_with(game):
    opponents, cards = shipped_cast(game).opponents, shipped_cards(game)
    assert len({each.portrait for each in opponents}) == len({each.slug for each in opponents}) >= 16
    for each in opponents:
        assert glass.parse(each.portrait).in_slot("face")
        assert len(each.portrait) <= Opponent._meta.get_field("portrait").max_length, each.slug
        assert all(0 < len(line) <= LONGEST_LINE for line in astuple(each.greeting) + astuple(each.farewell))
        assert [cards[card].kind in LASTING_KINDS for card in each.in_play] == [True] * MOST_IN_PLAY


@each_game
def test_a_road_has_different_opponents_of_rising_rank_and_then_a_boss_with_a_card_in_play(game):
    for seed in range(10):
        road = road_of(game, seed)
        met = [each.opponent for stage in road.stages for each in (stage.main, stage.detour) if each]
        assert (len(road.decks), len(road.stages)) == (3, STAGES)
        assert len({each.slug for each in met}) == len(met)
        assert [each.rank for each in met] == sorted(each.rank for each in met)
        assert met[-2].rank < met[-1].rank == BOSS
        assert road.stages[-1].main.in_play


@each_game
def test_opponents_grow_along_the_road_and_with_the_difficulty_and_a_detour_is_harder(game):
    table = [[power(strength(game, each, stage)) for stage in range(STAGES)] for each in DIFFICULTIES]
    assert all(row == sorted(row) and row[0] < row[-1] for row in table)
    assert all(list(column) == sorted(column) for column in zip(*table, strict=True))
    for each in DIFFICULTIES:
        for stage in range(1, STAGES - 1):
            assert power(strength(game, each, stage, detour=True)) > table[each - 1][stage]


def test_packs_follow_the_stated_odds():
    roads = [road_of(seed=seed) for seed in range(60)]
    packs = [stage.main.pack for road in roads for stage in road.stages[:-1]]
    drawn = Counter(roads[0].rarities[card] for pack in packs for card in pack)
    for rarity in RARITIES:
        stated = sum(getattr(odds, rarity) for odds in PLAIN_PACK) / 100
        assert drawn[rarity] / len(packs) == pytest.approx(stated, abs=0.08)


def test_a_deck_with_unpublished_cards_is_filled_up_with_its_others():
    cast = shipped_cast("oracion")
    deck = cast.decks[0]
    pool = {key: card for key, card in shipped_cards("oracion").items() if key != next(iter(deck.cards))}
    [filled] = road_of(cast=replace(cast, decks=[deck]), pool=pool).decks
    assert len(filled.card_ids) == len(deck.card_ids)
    assert set(filled.cards) == set(deck.cards) & set(pool)


def test_one_opponent_is_enough_for_a_road_and_none_is_not():
    cast = shipped_cast("amber")
    assert len(road_of("amber", cast=replace(cast, opponents=cast.opponents[:1])).stages) == STAGES
    with pytest.raises(NoRoadError):
        road_of("amber", cast=replace(cast, opponents=[]))


@each_game
def test_any_choices_keep_the_deck_legal_in_size_and_lead_to_an_end(game):
    results = set()
    for seed in range(40):
        road, run, random = road_of(game, seed % 4), Run(), Random(seed)
        while offered := choices(road, run):
            before = deepcopy(run)
            with pytest.raises(IllegalChoiceError):
                choose(road, run, "keep:no-such-card")
            assert run == before
            if offered == ["play"]:
                record(run, random.choice([1, 1, 1, 1, 0.5, 0]))
            else:
                choose(road, run, random.choice(offered))
            assert len(run.deck) in VOCABULARIES[game].deck_sizes
            assert 0 <= run.lives <= LIVES
        assert (run.wins == STAGES) != (run.lives == 0)
        results.add(run.result)
    assert results == {"cleared", "lost"}


@each_game
def test_simulate_plays_whole_journeys(game):
    arguments = f"--game {game} --journeys 1 --games 1 --bots random random"
    result = simulate(f"{arguments} --json")
    assert result == simulate(f"{arguments} --json")
    assert result["difficulties"]["1"]["games"] >= LIVES
    assert "Difficulty 1: random with random picks clears" in simulate(f"{arguments} --picks random")


def test_simulate_can_use_the_sites_own_opponents(cast):
    arguments = "--game oracion --journeys 1 --games 2 --json"
    assert simulate(f"{arguments} --site") == simulate(arguments)
