from collections.abc import Sequence

from django.utils.safestring import SafeString, mark_safe

from games.tables.parts import as_html, render_part
from games.tables.protocol import PRESENTERS
from games.tables.reader import Reader

_MOST_CACHED = 10_000

# A push repeats the latest moves, so each is worded once.
_worded: dict[tuple[object, ...], str] = {}


def render_log(reader: Reader, moves: Sequence[tuple[int, str]]) -> SafeString:
    """List items for these numbered moves, after a link to any earlier ones."""
    items = [f'<li data-number="{number}">{_lines(reader, events)}</li>' for number, events in moves]
    if moves and (first := moves[0][0]) and not reader.looks_back:
        items.insert(0, render_part(reader, "table/earlier", url=as_html(f"{reader.url}log/{first}/")))
    return mark_safe("".join(items))


def _lines(reader: Reader, events: str) -> str:
    key = (reader.game.id, reader.seat, tuple(reader.viewer), reader.language, reader.names, events)
    if (lines := _worded.get(key)) is None:
        if len(_worded) >= _MOST_CACHED:
            _worded.clear()
        presenter = PRESENTERS[reader.game.kind]
        lines = _worded[key] = "".join(presenter.log_line(reader, event) for event in reader.events(events))
    return lines
