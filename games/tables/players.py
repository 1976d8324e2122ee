"""What either game shows of a player: a bar, a clock, and what is asked of them."""

from collections.abc import Sequence, Sized
from datetime import timedelta
from typing import Any

from django.utils.html import conditional_escape
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.tables.parts import as_html, render_part
from games.tables.reader import Reader
from games.tables.slots import Offer


def player_bar(reader: Reader, seat: int, **context: Any) -> SafeString:
    """The context is for templates/games/<game>/player.html."""
    about = reader.game.seats[seat]
    return render_part(
        reader,
        f"{reader.game.kind}/player",
        seat=seat,
        name=as_html(reader.address(seat)),
        to_move=seat in reader.game.to_move,
        clock=about.time_left is not None and as_html(_clock_face(about.time_left)),
        deadline=about.deadline and as_html(round(about.deadline.timestamp() * 1000)),
        **context,
    )


def pile(reader: Reader, seat: int, name: str, cards: Sized) -> dict[str, SafeString]:
    """What a bar needs for a pile that opens."""
    return {name: as_html(len(cards)), f"{name}_url": as_html(reader.pile_url(seat, name))}


def decision(reader: Reader, prompt: str, offers: Sequence[Offer], detail: str = "") -> SafeString:
    return render_part(
        reader,
        "table/decision",
        prompt=conditional_escape(prompt),
        detail=as_html(detail),
        choices=SafeString("".join([render_part(reader, "table/choice", offer=offer) for offer in offers])),
        hint_url=reader.may_ask_for_hint and as_html(f"{reader.url}hint/"),
    )


def long_clock_faces() -> dict[str, str]:
    """static/js/table/clocks.js fills in the same ones."""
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
