import msgspec
import pytest

from games.engine import amber
from games.engine.amber.parts import Part, parts
from games.engine.amber.state import Boosts
from games.engine.protocol import SPECTATOR
from tests.games.engine.amber.tables import Stacked, after, ally, event
from tests.games.random_play import field, moments


def test_the_parts_add_up_and_each_gift_names_its_card():
    reasons = set()
    for seed in range(25):
        for moment in moments("amber", seed):
            view = amber.view(moment.table, SPECTATOR)
            for player, explained in zip(view.players, parts(view), strict=True):
                for place, found in zip(player.field, explained, strict=True):
                    reasons.update(part.reason for part in found)
                    assert all(part.card or part.reason in ("wounds", "never-below-0") for part in found)
                    if place.stats:
                        assert sum(part.strength for part in found) == place.stats.strength
                        assert sum(part.life for part in found) == place.stats.life - place.wounds
    assert reasons >= {"printed", "standing", "lasting", "never-below-0", "wounds"}


@pytest.mark.parametrize("seed", range(6))
def test_h2_the_parts_are_the_same_whatever_a_threat_is(seed):
    allies = [card for card in field("amber").cards.values() if card.kind == "ally" and card.rows]
    for moment in moments("amber", seed):
        other = amber.copy(moment.table)
        for player in other.players:
            for threat in player.threats():
                threat.card = moment.random.choice(allies)
        assert parts(amber.view(other, (0, 1))) == parts(amber.view(moment.table, SPECTATOR))


def test_a_gift_for_the_phase_is_listed_until_the_combat_ends():
    squire, wall = ally("squire", 1, 3), ally("wall", 0, 9)
    rally = event("rally", "phase-strength", "all-own-allies", 2)
    table = after([[squire, rally, wall], [wall] * 3], "play squire", "play wall", "play rally")
    printed = Part("printed", squire, 1, 3)
    assert parts(amber.view(table, SPECTATOR))[0][0] == (printed, Part("this-phase", rally, 2, 0))
    amber.apply(table, 1, "play wall", Stacked())
    assert parts(amber.view(table, SPECTATOR))[0][0] == (printed,)


def test_a_position_stored_without_gifts_still_adds_up():
    squire = ally("squire", 1, 3)
    table = after([[squire] * 2] * 2, "play squire")
    table.players[0].field[0].boosts = msgspec.json.decode(
        '{"life": 2, "phase_strength": -3}', type=Boosts, dec_hook=lambda *_: squire
    )
    assert parts(amber.view(table, SPECTATOR))[0][0][1:] == (
        Part("lasting", None, 0, 2),
        Part("this-phase", None, -3, 0),
        Part("never-below-0", None, 2, 0),
    )
