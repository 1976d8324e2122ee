"""What either game shows of a player: a bar, a clock, and what is asked of them."""

from collections.abc import Sequence
from datetime import timedelta
from html import escape

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.tables.parts import render_part
from games.tables.reader import Reader
from games.tables.slots import Offer


def player_bar(reader: Reader, seat: int, standing: str, counts: Sequence[SafeString]) -> SafeString:
    """No template, since no two moves have the same bars and a template takes several times as long."""
    return format_html(
        '<div class="player{}"><h2>{}</h2>{}<span class="counts">{}</span>{}</div>',
        " to-move" * (seat in reader.game.to_move),
        reader.address(seat),
        standing,
        SafeString("".join(counts)),
        _clock(reader, seat),
    )


def count(label: str, number: int) -> SafeString:
    return SafeString(f"<span>{escape(label)} {number:d}</span>")


def pile_link(reader: Reader, seat: int, name: str, label: str, number: int) -> SafeString:
    url = escape(reader.pile_url(seat, name))
    return SafeString(f'<a id="{name}-{seat}" href="{url}" data-pile>{escape(label)} {number:d}</a>')


def decision(reader: Reader, prompt: str, offers: Sequence[Offer], detail: str = "") -> SafeString:
    hint_url = f"{reader.url}hint/" if reader.may_ask_for_hint else ""
    return render_part(
        reader, "table/decision", prompt=prompt, detail=detail, offers=tuple(offers), hint_url=hint_url
    )


def long_clock_faces() -> dict[str, str]:
    """static/js/table/clocks.js fills in the same ones."""
    return {
        # Translators: time left on a clock, in days and hours. Keep it short.
        "days": gettext("%(days)s d %(hours)s h"),
        # Translators: time left on a clock, in hours and minutes. Keep it short.
        "hours": gettext("%(hours)s h %(minutes)s min"),
    }


def _clock(reader: Reader, seat: int) -> str:
    about = reader.game.seats[seat]
    if about.time_left is None:
        return ""
    running = f' data-deadline="{round(about.deadline.timestamp() * 1000)}"' if about.deadline else ""
    return SafeString(
        f'<span class="clock" role="timer"{running}>{escape(_clock_face(about.time_left))}</span>'
    )


def _clock_face(left: timedelta) -> str:
    hours, minutes = divmod(left.seconds // 60, 60)
    if not left.days and not hours:
        return f"{minutes}:{left.seconds % 60:02}"
    face = long_clock_faces()["days" if left.days else "hours"]
    return face % {"days": left.days, "hours": hours, "minutes": minutes}
