"""What a player's bar shows in either game."""

from datetime import timedelta
from typing import Any

from django.utils.translation import gettext

from games.tables.reader import Reader


def player_bar(reader: Reader, seat: int) -> dict[str, Any]:
    about = reader.game.seats[seat]
    return {
        "seat": seat,
        "name": gettext("You") if seat == reader.seat else reader.name(seat),
        "to_move": seat in reader.game.to_move,
        "clock": None if about.time_left is None else _clock_face(about.time_left),
        "deadline": about.deadline and str(round(about.deadline.timestamp() * 1000)),
    }


def _clock_face(left: timedelta) -> str:
    minutes, seconds = divmod(int(left.total_seconds()), 60)
    return f"{minutes}:{seconds:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
