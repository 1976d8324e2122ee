from collections.abc import Sequence

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext

from games.engine.events import Event
from games.tables.errors import LogErrors
from games.tables.protocol import PRESENTERS
from games.tables.reader import Reader
from games.tables.rendering import render


def render_log(reader: Reader, moves: Sequence[tuple[int, str]]) -> SafeString:
    """Renders a list item for each numbered move, after a link to any earlier ones."""
    first = moves[0][0] if moves else 0
    return render(
        "table/log",
        earlier=f"{reader.url}log/{first}/" if first and not reader.looks_back else "",
        moves=[(number, _lines(reader, events)) for number, events in moves],
    )


def _lines(reader: Reader, events: str) -> SafeString:
    return mark_safe("".join(_line(reader, event) for event in reader.events(events)))


def _line(reader: Reader, event: Event) -> str:
    with LogErrors("log", reader.game.id):
        return PRESENTERS[reader.game.kind].log_line(reader, event)
    return format_html('<p class="muted">{}</p>', gettext("Something happened here that cannot be shown."))
