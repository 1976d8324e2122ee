"""What a duel does to a Creature, which its chance to win does not always tell."""

from collections.abc import Sequence
from math import isclose
from typing import NamedTuple

from games.engine.oracion.duel import LOST, TIED, WON, settle, throw_of
from games.engine.oracion.odds import Odds, joint_odds
from games.engine.oracion.standing import listening
from games.engine.oracion.state import Player, Table, copy
from games.engine.oracion.uses import may_have_ward


class Fate(NamedTuple):
    survives: float  # The chance that it is alive after the duel.
    death_counts: bool  # False if it may die, but not towards losing the game.


def fate_of(table: Table, seat: int, odds: Odds) -> Fate | None:
    """Settles each result of the duel on a copy. Returns None if the Creature lives just when it wins."""
    circle = table.circle(table.players[seat])
    if not may_have_ward(circle[0]) and not _takes_its_rival_along(circle[-1]):
        return None
    if len(circle) > 2 and _takes_its_rival_along(circle[-1]) and _takes_its_rival_along(circle[-2]):
        return None  # A chain of deaths hangs on more rolls than are worked out here.
    survives, counted = 0.0, []
    for results, chance in _results(circle, odds):
        if chance:
            after = copy(table)
            settle(after, after.fighters(), results)
            survives += chance if after.players[seat].creature else 0
            counted += [
                event.amount for event in after.events if event.kind == "death" and event.seat == seat
            ]
    death_counts = any(counted) or not counted
    return None if death_counts and isclose(survives, odds.win) else Fate(survives, death_counts)


def _results(circle: Sequence[Player], odds: Odds) -> list[tuple[dict[int, int], float]]:
    """Each way that the duels at both ends of the first player can go, with its chance."""
    own, pursuer = circle[0], circle[-1]
    alone = ((WON, odds.win), (TIED, odds.tie), (LOST, odds.lose))
    if len(circle) == 2:
        return [({own.seat: result, pursuer.seat: -result}, chance) for result, chance in alone]
    if not pursuer.creature:
        return [({own.seat: result}, chance) for result, chance in alone]
    throws = (throw_of(*circle[index:], *circle[:index]) for index in (0, 1, -1))
    return [({own.seat: mine, pursuer.seat: theirs}, p) for (mine, theirs), p in joint_odds(*throws).items()]


def _takes_its_rival_along(player: Player) -> bool:
    return any(row.do == "destroy" for card in listening(player) for row in card.rows.get("death", ()))
