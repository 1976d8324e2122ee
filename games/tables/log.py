from collections.abc import Sequence

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext

from games.engine.events import Event
from games.tables.errors import LogErrors
from games.tables.parts import as_html, render_part
from games.tables.protocol import PRESENTERS
from games.tables.reader import Reader


def render_log(reader: Reader, moves: Sequence[tuple[int, str]]) -> SafeString:
    """List items for these numbered moves, after a link to any earlier ones."""
    items = [f'<li data-number="{number}">{_lines(reader, events)}</li>' for number, events in moves]
    if moves and (first := moves[0][0]) and not reader.looks_back:
        items.insert(0, render_part(reader, "table/earlier", url=as_html(f"{reader.url}log/{first}/")))
    return mark_safe("".join(items))


def _lines(reader: Reader, events: str) -> str:
    return "".join(_line(reader, event) for event in reader.events(events))


def _line(reader: Reader, event: Event) -> str:
    with LogErrors("log", reader.game.id):
        return PRESENTERS[reader.game.kind].log_line(reader, event)
    return format_html('<p class="muted">{}</p>', gettext("Something happened here that cannot be shown."))
