from itertools import takewhile
from random import Random

from games.engine import amber
from games.engine.amber.forecast import Fate, forecast
from games.engine.chance import FastChance
from games.engine.protocol import ALL_SEEING, SPECTATOR
from tests.games.engine.amber.tables import after, ally
from tests.games.random_play import moments


def life_gained(event):
    lost = event.kind == "lose-life" or (event.kind == "blow" and event.card is None)
    return event.amount * ((event.kind == "gain-life") - lost)


def last_decisions_of_phases():
    for seed in range(40):
        for _, table, *_ in moments("amber", seed):
            if table.step == "cabal" and table.turn != table.first:
                yield table


# A forecast knows no roll, and speaks only of the Allies that stand on the Field now.
UNFORESEEN = {"roll", "create", "to-field", "to-cabal", "yield"}


def test_the_forecast_is_what_the_combat_then_does():
    blows_checked = 0
    for table in last_decisions_of_phases():
        expected = forecast(amber.view(table, ALL_SEEING))
        events = amber.apply(later := amber.copy(table), table.turn, "end", FastChance(Random(0)))
        events = list(takewhile(lambda event: event.kind not in ("phase", "bout"), events))
        if later.step == "arrive" or any(event.kind in UNFORESEEN for event in events):
            continue
        for seat, fates in enumerate(expected.fates):
            own = [event for event in events if event.seat == seat]
            blows = [event for event in events if event.kind == "blow" and event.seat != seat]
            assert [(fate.blow, fate.strikes_player) for fate in fates if fate.blow is not None] == [
                (blow.amount, blow.card is None) for blow in sorted(blows, key=lambda blow: blow.place)
            ]
            assert sum(fate.arrives for fate in fates) == sum(event.kind == "arrive" for event in own)
            assert sum(fate.destroyed for fate in fates) == sum(event.kind == "destroyed" for event in own)
            assert expected.life[seat] == table.players[seat].life + sum(map(life_gained, own))
            blows_checked += len(blows)
    assert blows_checked > 100


def test_a_hidden_threat_arrives_only_in_its_owners_forecast():
    table = after(
        [[ally("knight", 3, 3)] * 2] * 2, "cabal knight", "end", "cabal knight", "end", "play knight"
    )
    own, public = (forecast(amber.view(table, viewer)) for viewer in ((0,), SPECTATOR))
    assert (own.fates[0], own.life) == ([Fate(True, 3, True, False)], [16, 13])
    assert (public.fates[0], public.life) == ([Fate(False, None, False, False)], [16, 16])


def test_the_forecast_includes_the_second_players_empty_deck():
    table = after([[ally("knight", 3, 3)], []])
    assert forecast(amber.view(table, SPECTATOR)).life == [16, 15]
