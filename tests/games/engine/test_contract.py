"""What must hold for every game, on seeded random play. A failure's name has its seed."""

import json
from collections import Counter
from itertools import islice
from random import Random

import pytest

from games.engine import RULES
from games.engine.chance import FastChance
from games.engine.protocol import SPECTATOR, IllegalMoveError, MalformedMoveError
from games.engine.storage import dump, load, load_events
from tests.games.random_play import field, moments

pytestmark = [pytest.mark.parametrize("game", RULES), pytest.mark.parametrize("seed", range(12))]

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


def test_games_end(game, seed):
    *_, last = islice(moments(game, seed), 5000)
    assert last.rules.outcome(last.table) is not None
    assert [last.rules.legal_moves(last.table, seat) for seat in (0, 1)] == [[], []]


def test_an_unfinished_game_gives_someone_a_move(game, seed):
    for rules, table, *_ in moments(game, seed):
        able = tuple(seat for seat in (0, 1) if rules.legal_moves(table, seat))
        assert able == rules.to_move(table)
        assert bool(able) == (rules.outcome(table) is None)


def test_no_card_appears_or_vanishes(game, seed):
    for _, table, decks, *_ in moments(game, seed):
        assert cards_in(json.loads(dump(table)), field(game).cards) == Counter(
            card.id for card in decks[0] + decks[1]
        )


def test_a_refused_move_changes_nothing(game, seed):
    seen = {"pass", "end", "keep", "play nothing"}
    for rules, table, _, _, random in moments(game, seed):
        before = dump(table)
        for seat in (0, 1):
            legal = rules.legal_moves(table, seat)
            seen.update(legal)
            near_misses = [f"{move} b9" for move in legal] + [f"{move} " for move in legal]
            for move in sorted(seen.difference(legal)) + near_misses:
                with pytest.raises(IllegalMoveError):
                    rules.apply(table, seat, move, FastChance(random))
            with pytest.raises(MalformedMoveError):
                rules.apply(table, seat, "dance", FastChance(random))
        assert dump(table) == before


def test_saving_loading_and_copying_change_nothing(game, seed):
    for rules, table, _, events, random in moments(game, seed):
        saved = dump(table)
        assert load_events(dump(events)) == events
        twins = [load(rules.Table, saved, field(game).cards), rules.copy(table)]
        for seat in rules.to_move(table)[:1]:
            move = random.choice(rules.legal_moves(table, seat))
            happened = [rules.apply(twin, seat, move, FastChance(Random(seed))) for twin in twins]
            assert happened[0] == happened[1]
        assert dump(twins[0]) == dump(twins[1])
        assert dump(table) == saved


def test_resampling_leaves_the_view_the_same(game, seed):
    catalogue = list(field(game).cards.values())
    differed = False
    for rules, table, decks, _, random in moments(game, seed):
        for seat in (0, 1):
            guess = rules.resample(rules.view(table, (seat,)), seat, decks[seat], catalogue, random)
            assert rules.view(guess, (seat,)) == rules.view(table, (seat,))
            assert rules.view(guess, SPECTATOR) == rules.view(table, SPECTATOR)
            differed |= rules.view(guess, (1 - seat,)) != rules.view(table, (1 - seat,))
    assert differed
