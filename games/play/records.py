"""Keeps each player's wins, draws and losses, and their places among more than two."""

from collections.abc import Sequence

from django.db.models import F

from games.models import Game, Placing, Record, Seat

_COLUMNS: dict[float | None, str] = {1: "wins", 0.5: "draws", 0: "losses"}


def count_result(game: Game, seat: Seat, seats: Sequence[Seat]) -> None:
    if seat.user_id is None or not game.policy.counts:
        return
    if len(seats) > 2:
        placing, _ = Placing.objects.get_or_create(
            user_id=seat.user_id, kind=game.kind, players=len(seats), place=seat.place or 0
        )
        Placing.objects.filter(pk=placing.pk).update(games=F("games") + 1)
        return
    level = max(other.computer for other in seats)
    record, _ = Record.objects.get_or_create(
        user_id=seat.user_id, kind=game.kind, against_computer=bool(level), level=level
    )
    column = _COLUMNS[seat.score]
    Record.objects.filter(pk=record.pk).update(**{column: F(column) + 1})
