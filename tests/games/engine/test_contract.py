"""What must hold for every game, on seeded random play. A failure's name has its seed."""

import json
from collections import Counter
from itertools import islice, permutations
from random import Random

import pytest

from games.engine import RULES
from games.engine.chance import FastChance
from games.engine.guessing import UNKNOWN
from games.engine.protocol import SPECTATOR, IllegalMoveError, MalformedMoveError
from games.engine.storage import dump, load, load_events
from tests.games.hiding import disguised
from tests.games.random_play import field, moments

TABLES = [(game, seats) for game, rules in RULES.items() for seats in rules.SEATS]
SEEDS = [*range(4), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(4, 12))]
pytestmark = [pytest.mark.parametrize(("game", "seats"), TABLES), pytest.mark.parametrize("seed", SEEDS)]

# These keys mention cards without holding them.
REFERENCES = (
    "deck_list",
    "this_round",
    "next_round",
    "boosts",
    "outcome",
    "step",
    "actions",
    "shown",
    "uses",
    "used",
    "delayed",
)


def cards_in(value, ids):
    if isinstance(value, dict):
        is_copy = value.get("token")  # It names the card that it is a copy of.
        value = [
            each for key, each in value.items() if key not in REFERENCES and (key != "card" or not is_copy)
        ]
    if isinstance(value, list):
        return sum((cards_in(inner, ids) for inner in value), Counter())
    return Counter([value] if value in ids else [])


def test_games_end(game, seats, seed):
    *_, last = islice(moments(game, seed, seats), 5000)
    assert last.rules.outcome(last.table) is not None
    assert [last.rules.legal_moves(last.table, seat) for seat in range(seats)] == [[]] * seats


def test_an_unfinished_game_gives_someone_a_move(game, seats, seed):
    for rules, table, *_ in moments(game, seed, seats):
        able = tuple(seat for seat in range(seats) if rules.legal_moves(table, seat))
        assert able == rules.to_move(table)
        assert bool(able) == (rules.outcome(table) is None)


def test_no_card_appears_or_vanishes(game, seats, seed):
    for _, table, decks, *_ in moments(game, seed, seats):
        assert cards_in(json.loads(dump(table)), field(game).cards) == Counter(
            card.id for deck in decks for card in deck
        )


def test_a_refused_move_changes_nothing(game, seats, seed):
    seen = {"pass", "end", "keep", "play nothing"}
    for rules, table, _, _, random in moments(game, seed, seats):
        before = dump(table)
        for seat in range(seats):
            legal = rules.legal_moves(table, seat)
            seen.update(legal)
            near_misses = [f"{move} b9" for move in legal] + [f"{move} " for move in legal]
            for move in sorted(seen.difference(legal)) + near_misses:
                with pytest.raises(IllegalMoveError):
                    rules.apply(table, seat, move, FastChance(random))
            with pytest.raises(MalformedMoveError):
                rules.apply(table, seat, "dance", FastChance(random))
        assert dump(table) == before


def test_saving_loading_and_copying_change_nothing(game, seats, seed):
    for rules, table, _, events, random in moments(game, seed, seats):
        saved = dump(table)
        assert load_events(dump(events)) == events
        twins = [load(rules.Table, saved, field(game).cards), rules.copy(table)]
        for seat in rules.to_move(table)[:1]:
            move = random.choice(rules.legal_moves(table, seat))
            happened = [rules.apply(twin, seat, move, FastChance(Random(seed))) for twin in twins]
            assert happened[0] == happened[1]
        assert dump(twins[0]) == dump(twins[1])
        assert dump(table) == saved


def test_resampling_leaves_the_view_the_same(game, seats, seed):
    catalogue = list(field(game).cards.values())
    differed = set()
    for rules, table, decks, _, random in moments(game, seed, seats):
        for seat in range(seats):
            guess = rules.resample(rules.view(table, (seat,)), seat, decks[seat], catalogue, random)
            assert rules.view(guess, (seat,)) == rules.view(table, (seat,))
            assert rules.view(guess, SPECTATOR) == rules.view(table, SPECTATOR)
            differed |= {
                (seat, other)
                for other in range(seats)
                if rules.view(guess, (other,)) != rules.view(table, (other,))
            }
    assert differed == set(permutations(range(seats), 2))


def test_h1_h2_h3_nothing_that_is_hidden_from_a_seat_changes_its_view_or_who_is_asked(game, seats, seed):
    cards = field(game).cards
    for rules, table, _, events, _ in moments(game, seed, seats):
        for seat in (*range(seats), None):
            viewer = SPECTATOR if seat is None else (seat,)
            other = load(rules.Table, disguised(dump(table), seat, lambda _: "?"), cards | {"?": UNKNOWN})
            if seat is not None and getattr(rules.view(table, viewer).players[seat], "searchable", ()):
                other.players[seat].deck = table.players[seat].deck[
                    ::-1
                ]  # A search shows cards, but no order.
            assert rules.view(other, viewer) == rules.view(table, viewer)
            assert rules.to_move(other) == rules.to_move(table)
            for event in events:
                told = event.seen_by(viewer)
                assert told.secret is None
                assert told.card is None or not event.secret or event.seat == seat


def test_places_count_those_who_outlasted_each_player(game, seats, seed):
    left_at = {}
    for number, (rules, table, _, events, _) in enumerate(moments(game, seed, seats)):
        left_at |= {event.seat: event.amount for event in events if event.kind == "out"}
        assert not set(rules.to_move(table)) & set(left_at), number
    places = rules.outcome(table).places
    assert all(places[seat] == place for seat, place in left_at.items())
    assert list(places) == [1 + sum(other < place for other in places) for place in places]
