from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext

from games.engine.events import Event
from games.tables.errors import LogErrors
from games.tables.protocol import PRESENTERS
from games.tables.reader import Reader
from games.tables.rendering import render


@dataclass(frozen=True)
class _Audience:
    """Readers with equal keys get the same words for a move."""

    key: Hashable
    reader: Reader = field(compare=False)


def render_log(reader: Reader, moves: Sequence[tuple[int, str]]) -> SafeString:
    """Renders a list item for each numbered move, after a link to any earlier ones."""
    key = reader.game.id, reader.seat, tuple(reader.viewer), reader.language, reader.names
    first = moves[0][0] if moves else 0
    return render(
        "table/log",
        earlier=f"{reader.url}log/{first}/" if first and not reader.looks_back else "",
        moves=[(number, _lines(_Audience(key, reader), events)) for number, events in moves],
    )


@lru_cache(maxsize=1024)  # Each push repeats the latest moves.
def _lines(audience: _Audience, events: str) -> SafeString:
    reader = audience.reader
    return mark_safe("".join(_line(reader, event) for event in reader.events(events)))


def _line(reader: Reader, event: Event) -> str:
    with LogErrors("log", reader.game.id):
        return PRESENTERS[reader.game.kind].log_line(reader, event)
    return format_html('<p class="muted">{}</p>', gettext("Something happened here that cannot be shown."))
