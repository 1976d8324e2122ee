from collections.abc import Hashable, Sequence
from threading import Lock

from cachetools import LRUCache, cached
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


def _wording(reader: Reader, events: str) -> Hashable:
    """All that the words of a move depend on."""
    return reader.game.id, reader.seat, tuple(reader.viewer), reader.language, reader.names, events


# Each push repeats the latest moves, so this holds four for each view of some hundreds of games.
@cached(LRUCache(8192), key=_wording, lock=Lock())
def _lines(reader: Reader, events: str) -> SafeString:
    return mark_safe("".join(_line(reader, event) for event in reader.events(events)))


def _line(reader: Reader, event: Event) -> str:
    with LogErrors("log", reader.game.id):
        return PRESENTERS[reader.game.kind].log_line(reader, event)
    return format_html('<p class="muted">{}</p>', gettext("Something happened here that cannot be shown."))
