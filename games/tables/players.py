"""What the bar of a player shows in either game."""

from datetime import timedelta
from typing import Any

from django.utils.translation import gettext

from games.tables.reader import Reader


def player_bar(reader: Reader, seat: int) -> dict[str, Any]:
    """Returns the context of templates/games/table/player.jinja. Each game adds `standing` and `counts`."""
    about = reader.game.seats[seat]
    return {
        "seat": seat,
        "name": reader.address(seat),
        "avatar": about.avatar,
        "to_move": seat in reader.game.to_move,
        "clock": "" if about.time_left is None else _clock_face(about.time_left),
        "seconds_left": about.time_left and int(about.time_left.total_seconds()),
        "deadline": about.deadline and round(about.deadline.timestamp() * 1000),
    }


def long_clock_faces() -> dict[str, str]:
    """Returns the formats of a clock above an hour, which static/js/table/clocks.js fills in too."""
    return {
        # Translators: time left on a clock, in days and hours. Keep it short.
        "days": gettext("%(days)s d %(hours)s h"),
        # Translators: time left on a clock, in hours and minutes. Keep it short.
        "hours": gettext("%(hours)s h %(minutes)s min"),
    }


def _clock_face(left: timedelta) -> str:
    hours, minutes = divmod(left.seconds // 60, 60)
    if not left.days and not hours:
        return f"{minutes}:{left.seconds % 60:02}"
    face = long_clock_faces()["days" if left.days else "hours"]
    return face % {"days": left.days, "hours": hours, "minutes": minutes}
