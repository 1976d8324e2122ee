"""Games with random cards from the whole vocabulary. A failure's name has its seed."""

from collections import Counter
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from cards.spec.amber import AMBER
from games.engine import amber
from games.engine.amber.forecast import forecast
from games.engine.amber.parts import parts
from games.engine.card import Card
from games.engine.chance import FastChance
from games.engine.fair import FairChance, seed_hash
from games.engine.protocol import ALL_SEEING, SPECTATOR
from games.engine.storage import dump, load
from games.game_files import document
from games.game_files.checking import check
from tests.cards.strategies import random_card
from tests.games.game_files.outsider import confirms

KINDS = ("ally",) * 5 + ("evolution", "artefact", "event") * 2
MOST_MOVES_IN_A_TURN = 100
MOST_EVENTS_IN_A_TURN = 2000
SEED = "0" * 64

pytestmark = pytest.mark.parametrize("seed", range(40))


def random_deck(random):
    """Its cards are cheap and quick, so that they all come into play."""
    specs = [random_card(AMBER, random, kind, f"card-{index}") for index, kind in enumerate(KINDS)]
    return [
        Card(replace(spec, cost=spec.cost % 3, level=spec.level and spec.level % 3)) for spec in specs
    ] * 2


def game(seed, chance=None):
    """Yields the live table, the deck, the last move and its events."""
    random = Random(seed)
    deck, chance = random_deck(random), chance or FastChance(random)
    table, events = amber.start([deck, deck], chance)
    yield table, deck, "", events
    while not table.outcome:
        move = random.choice(amber.legal_moves(table, table.turn))
        yield table, deck, move, amber.apply(table, table.turn, move, chance)


def test_the_game_ends_and_each_turn_is_bounded(seed):
    moves, happenings, turn = Counter(), Counter(), None
    for table, _, _, events in game(seed):
        for event in events:
            turn = object() if event.kind == "phase" else turn
            happenings[turn] += 1
        moves[turn, table.turn] += 1
        assert moves[turn, table.turn] <= MOST_MOVES_IN_A_TURN
        legal = amber.legal_moves(table, table.turn)
        assert len(set(legal)) == len(legal)
        assert not table.reactions
    assert max(happenings.values()) <= MOST_EVENTS_IN_A_TURN


def test_only_copies_add_cards_and_none_vanishes(seed):
    for table, deck, _, events in game(seed):
        for event in events:
            if event.kind == "bout":
                expected = Counter(card.id for card in deck * 2)
            elif event.kind == "copy":
                expected[event.card] += 1
        found = []
        for each in table.players:
            found += [*each.deck, *each.ohr, *each.cabal, *each.returning, *each.artefacts, *each.graveyard]
            found += [*each.watching, each.drawn, *(place.card for place in each.field if not place.token)]
            found += [evolution.card for place in each.field for evolution in place.evolutions]
        assert Counter(card.id for card in found if card) == expected


def test_a_stored_position_plays_on_like_the_live_one(seed):
    random = Random(seed)
    deck = random_deck(random)
    table, _ = amber.start([deck, deck], FastChance(random))
    while not table.outcome:
        stored = load(amber.Table, dump(table), {card.id: card for card in deck})
        moves = amber.legal_moves(table, table.turn)
        assert amber.legal_moves(stored, stored.turn) == moves
        move = random.choice(moves)
        live, loaded = (
            amber.apply(each, each.turn, move, FastChance(Random(seed))) for each in (table, stored)
        )
        assert (live, dump(table)) == (loaded, dump(stored))


def test_a_view_is_the_same_whatever_is_hidden_from_it(seed):
    random = Random(seed)
    for table, deck, _, _ in game(seed):
        for seat in (0, 1):
            view = amber.view(table, (seat,))
            guess = amber.resample(view, seat, deck, deck, random)
            assert amber.view(guess, (seat,)) == view
            assert amber.view(guess, SPECTATOR) == amber.view(table, SPECTATOR)
        assert not any(player.searchable or player.costs for player in amber.view(table, SPECTATOR).players)


def test_an_event_names_no_threat_that_stays_hidden(seed):
    """Each Threat is swapped for a twin with an id of its own, which then must not be seen."""
    twins = []
    for table, _, _, events in game(seed):
        seen = dump([amber.view(table, SPECTATOR), [event.seen_by(SPECTATOR) for event in events]])
        for place in (place for player in table.players for place in player.field if not place.public_id):
            if place in twins:
                assert f'"{place.card.id}"' not in seen
            else:
                twins.append(place)
                place.card = Card(replace(place.card.spec, id=f"twin-{len(twins)}"))


def test_the_forecast_and_the_parts_can_be_worked_out(seed):
    for table, *_ in game(seed):
        view = amber.view(table, (table.turn,))
        if not table.outcome:
            assert [len(fates) for fates in forecast(view).fates] == [
                len(each.field) for each in view.players
            ]
        for player, explained in zip(view.players, parts(view), strict=True):
            for place, its in zip(player.field, explained, strict=True):
                if place.stats:
                    assert sum(part.strength for part in its) == place.stats.strength
                    assert sum(part.life for part in its) == place.stats.life - place.wounds


def test_its_chance_can_be_checked(seed):
    chance, moves = FairChance(SEED, (f"{seed:02x}", "")), []
    for number, (_, deck, move, events) in enumerate(game(seed, chance)):
        shown = [event.seen_by(ALL_SEEING) for event in events]
        moves.append({"number": number, "seat": None, "move": move, "draws": chance.draws, "events": shown})
        seats = [
            {"name": "", "randomness": each, "deck": [card.id for card in deck]}
            for each in (f"{seed:02x}", "")
        ]
        chance.draws = []
    heading = {
        "format": document.FORMAT,
        "version": 2,
        "id": "x",
        "game": "amber",
        "finished": "",
        "winner": None,
    }
    stream = {"seed": SEED, "seed_hash": seed_hash(SEED), "stream_length": chance.at, "opening_hand": 0}
    file = dump({**heading, **stream, "reason": "life", "seats": seats, "moves": moves})
    check(msgspec.json.decode(file, type=document.GameFile))
    assert confirms(msgspec.json.decode(file))
