"""Keeps each player's wins, draws and losses."""

from collections.abc import Sequence

from django.db.models import F

from games.models import Game, Record, Seat

_COLUMNS: dict[float | None, str] = {1: "wins", 0.5: "draws", 0: "losses"}


def count_results(game: Game, seats: Sequence[Seat]) -> None:
    """Runs in the transaction that ends the game, and so exactly once."""
    # In the order of the users, so that two games between the same people cannot deadlock.
    for seat in sorted(seats, key=lambda seat: seat.user_id or 0):
        count_result(game, seat, seats[1 - seat.index])


def count_result(game: Game, seat: Seat, opponent: Seat) -> None:
    if seat.user_id is None or game.staff_only or game.guided:
        return
    record, _ = Record.objects.get_or_create(
        user_id=seat.user_id, kind=game.kind, against_computer=bool(opponent.computer)
    )
    column = _COLUMNS[seat.score]
    Record.objects.filter(pk=record.pk).update(**{column: F(column) + 1})
