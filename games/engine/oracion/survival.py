"""What a duel does to a Creature, which its chance to win does not always tell."""

from math import isclose
from typing import NamedTuple

from games.engine.oracion.duel import settle
from games.engine.oracion.odds import Odds
from games.engine.oracion.standing import in_play, listening
from games.engine.oracion.state import Player, Table, copy


class Fate(NamedTuple):
    survives: float  # The chance that it is alive after the duel.
    death_counts: bool  # False if it may die, but not towards losing the game.


def fate_of(table: Table, seat: int, odds: Odds) -> Fate | None:
    """Settles each result of the duel on a copy. Returns None if the Creature lives just when it wins."""
    enemy = table.opponent(table.players[seat])
    if not _may_differ(table.players[seat], enemy):
        return None
    survives, counted = 0.0, []
    for winner, chance in ((seat, odds.win), (None, odds.tie), (enemy.seat, odds.lose)):
        if chance:
            after = copy(table)
            settle(after, None if winner is None else after.players[winner])
            survives += chance if after.players[seat].creature else 0
            counted += [
                event.amount for event in after.events if event.kind == "death" and event.seat == seat
            ]
    death_counts = any(counted) or not counted
    return None if death_counts and isclose(survives, odds.win) else Fate(survives, death_counts)


def _may_differ(own: Player, enemy: Player) -> bool:
    """Looks for a card that spares a loser, or that lets a loser take the winner with it."""
    rows = [effect.row for effect in own.this_round]
    for card in in_play(own):
        rows += card.rows.get("always", ())
    for card in listening(enemy):
        rows += card.rows.get("death", ())
    return any(row.do in ("prevent-death", "uncounted-death", "destroy") for row in rows)
