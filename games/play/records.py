"""Keeps each player's wins, draws and losses."""

from collections.abc import Sequence

from django.db.models import F

from games.models import Game, Record, Seat

_COLUMNS: dict[float | None, str] = {1: "wins", 0.5: "draws", 0: "losses"}


def count_result(game: Game, seat: Seat, seats: Sequence[Seat]) -> None:
    if seat.user_id is None or not game.policy.counts:
        return
    level = max(other.computer for other in seats)  # All the computers of a game have the same.
    record, _ = Record.objects.get_or_create(
        user_id=seat.user_id, kind=game.kind, against_computer=bool(level), level=level
    )
    column = _COLUMNS[seat.score]
    Record.objects.filter(pk=record.pk).update(**{column: F(column) + 1})
