"""The beats in which moves play out."""

from random import Random
from typing import get_args

import pytest

from games.engine import RULES
from games.engine.events import AmberEventKind, Event, Throw
from games.play.pace import SECONDS_TO_SHOW
from games.play.snapshot import read_snapshot
from games.tables import Reader
from games.tables.oracion.dice_race import duration, landings
from games.tables.protocol import PRESENTERS
from tests.games.sitting import make_move, soup, start_game
from tests.games.tables.shown import Stage

pytestmark = pytest.mark.usefixtures("shipped")


@pytest.fixture
def beats_of():
    """Returns what seat 0 is shown of some events. A kind of card stands for some card of it."""

    def beats_of(game, *events):
        stage = Stage(game)
        ids = {card.kind: card.id for card in stage.cards.values()}
        events = [Event(kind, seat, ids.get(card), **more) for kind, seat, card, more in events]
        return PRESENTERS[game].scene(Reader(stage.game, 0), events)

    return beats_of


def roll(seat, *dice, bonus=0):
    total = max(sum(face for _, face, note in dice if note != "rerolled") + bonus, 0)
    return Event("roll", seat, amount=total, throw=Throw(bonus=bonus), dice=dice)


def test_each_oracion_moment_has_its_beat(beats_of):
    beats = beats_of(
        "oracion",
        ("deploy", 1, None, {}),
        ("reveal", 1, "creature", {}),
        ("play", 0, "creature", {"word": "creature"}),
        ("play", 1, "tool", {"word": "tool"}),
        ("play", 0, "building", {"word": "building"}),
        ("survive", 0, "creature", {}),
        ("death", 1, "creature", {}),
        ("draw", 0, "action", {}),
    )
    assert [(beat.effect, beat.source, beat.spot) for beat in beats] == [
        ("travel", "hand-1", "creature-1"),
        ("reveal", "", "creature-1"),
        ("evolve", "hand-0", "creature-0"),
        ("spotlight", "hand-1", "tools-1"),
        ("travel", "hand-1", "tools-1"),
        ("travel", "hand-0", "buildings-0"),
        ("survive", "", "creature-0"),
        ("death", "discard-1", "creature-1"),
        ("travel", "deck-0", "hand-0"),
    ]
    assert all(beat.label for beat in beats if beat.effect != "travel")
    assert soup(beats[0].content).span.attrs == {"class": ["card", "card-back"]}


def test_each_amber_moment_has_its_beat(beats_of):
    beats = beats_of(
        "amber",
        ("threat", 1, None, {"place": 2}),
        ("play", 0, "evolution", {}),
        ("attach", 1, "ally", {"place": 0}),
        ("arrive", 1, "ally", {"place": 2}),
        ("blow", 0, "ally", {"place": 2, "amount": 3}),
        ("blow", 1, None, {"place": 1, "amount": 2}),
        ("gain-life", 0, None, {"amount": 2}),
        ("destroyed", 0, "ally", {"place": 2}),
        ("draw", 1, None, {}),
    )
    assert [(beat.effect, beat.source, beat.spot, beat.label) for beat in beats] == [
        ("travel", "drawn cabal-1", "field-1/2", ""),
        ("travel", "drawn cabal-0", "field-1/0", ""),
        ("arrive", "", "field-1/2", "Arrives"),
        ("blow", "field-1/2", "field-0/2", "−3"),
        ("blow", "field-0/1", "life-1", "−2"),
        ("gain", "", "life-0", "+2"),
        ("death", "graveyard-0", "field-0/2", "Dies"),
        ("travel", "deck-1", "drawn", ""),
    ]


@pytest.mark.parametrize("count", [0, 1, 2, 3, 7, 60])
def test_a_duel_and_its_deaths_take_at_most_three_seconds(count):
    rolls = [roll(seat, *[(6, 3, "")] * count) for seat in (0, 1)]
    deaths = [Event("death", seat) for seat in (0, 1)]
    beats = PRESENTERS["oracion"].scene(Reader(Stage("oracion").game, 0), rolls + deaths)
    assert [beat.effect for beat in beats] == ["duel", "death", "death"]
    assert sum(beat.seconds for beat in beats) <= 3
    times = [die.at for die in landings(rolls)]
    assert times == sorted(set(times))
    assert all(time < duration(landings(rolls)) for time in times)


def test_dice_land_in_turns_with_running_totals_and_a_reroll_or_extra_roll_follows_its_die():
    near = roll(0, (10, 1, "rerolled"), (10, 7, ""), (6, 2, ""), bonus=3)
    far = roll(1, (6, 6, ""), (6, 4, "extra"))
    assert [(die.side, die.face, die.follows, die.total) for die in landings([near, far])] == [
        (0, 2, False, 5),
        (0, 1, False, 5),
        (0, 7, True, 12),
        (1, 6, False, 6),
        (1, 4, True, 10),
    ]


@pytest.mark.parametrize(
    ("face", "bonus", "deciding"), [(4, 0, [False, True]), (19, 0, [True, False]), (4, 9, [False, False])]
)
def test_the_die_that_settles_the_duel_is_the_one_that_is_held(face, bonus, deciding):
    dice = landings([roll(0, (20, face, ""), bonus=bonus), roll(1, (6, 5, ""))])
    assert [die.decides for die in dice] == deciding


def test_every_kind_of_amber_event_can_be_played_out(beats_of):
    events = [(kind, 0, "event", {"place": 0}) for kind in get_args(AmberEventKind) if kind != "bout"]
    assert {"gain", "loss", "blow"} <= {beat.effect for beat in beats_of("amber", *events)}


def test_a_total_ends_at_zero_or_more():
    assert landings([roll(0, (6, 1, ""), bonus=-4), roll(1)])[-1].total == 0


@pytest.mark.parametrize("kind", RULES)
def test_no_scene_outlasts_the_time_that_the_clock_allows_for_it(kind):
    game, random = start_game(kind), Random(1)
    while game.status == "playing" and game.move_count < 40:
        make_move(game, random)
        for seat in (0, 1, None):
            reader = Reader(read_snapshot(game.pk), seat)
            events = reader.events(reader.game.recent[-1])
            allowed = sum(SECONDS_TO_SHOW.get(event.kind, 0) for event in events)
            assert sum(beat.seconds for beat in PRESENTERS[kind].scene(reader, events)) <= allowed + 1e-9
