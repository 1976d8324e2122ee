from collections.abc import Sequence

from django.utils.safestring import SafeString, mark_safe

from cards.memo import Memo
from games.tables.parts import as_html, render_part
from games.tables.protocol import PRESENTERS
from games.tables.reader import Reader

# A push repeats the latest moves, so each is worded once.
_worded: Memo[tuple[object, ...], str] = Memo(10_000)


def render_log(reader: Reader, moves: Sequence[tuple[int, str]]) -> SafeString:
    """List items for these numbered moves, after a link to any earlier ones."""
    items = [f'<li data-number="{number}">{_lines(reader, events)}</li>' for number, events in moves]
    if moves and (first := moves[0][0]) and not reader.looks_back:
        items.insert(0, render_part(reader, "table/earlier", url=as_html(f"{reader.url}log/{first}/")))
    return mark_safe("".join(items))


def _lines(reader: Reader, events: str) -> str:
    key = (reader.game.id, reader.seat, tuple(reader.viewer), reader.language, reader.names, events)
    if (lines := _worded.get(key)) is None:
        presenter = PRESENTERS[reader.game.kind]
        lines = _worded[key] = "".join(presenter.log_line(reader, event) for event in reader.events(events))
    return lines
