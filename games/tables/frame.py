"""The `#table` element, around each game's board."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from django.template.loader import render_to_string
from django.utils import translation
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.engine.protocol import result_name
from games.models import Game
from games.play.history import StoredMove
from games.play.snapshot import Snapshot
from games.tables.errors import LogErrors
from games.tables.log import render_log
from games.tables.protocol import PRESENTERS
from games.tables.reader import Reader
from games.tables.rendering import render
from games.tables.result import result
from games.tables.scene import Beat
from games.tables.slots import slots_for

_MOVES_IN_A_PUSH = 4  # A page that has missed more starts its log afresh, after a link to the rest.


def render_table(reader: Reader) -> SafeString:
    game = reader.game
    end_screen, outcome = _ending(reader) if game.status == Game.Status.OVER else ("", "")
    return render(
        "table/frame",
        reader=reader,
        game=game,
        result=result_name(game.outcome),
        to_move=reader.is_to_move,
        own=reader.own_seat,
        coach=_coach(reader) if game.policy.has_script and not reader.looks_back else "",
        end_screen=end_screen,
        board=_board(reader, outcome),
        scene=_scene(reader),
    )


def _ending(reader: Reader) -> tuple[str, str]:
    """Renders the end screen, which a replay does without, and the line that stays on the board."""
    with LogErrors("result", reader.game.id):
        context = result(reader)
        screen = "" if reader.looks_back else _render_page_part("table/result", reader, result=context)
        return screen, _render_page_part("table/outcome", reader, result=context)
    return "", format_html(
        '<p class="outcome prompt" tabindex="-1">{}</p>', translation.gettext("The game is over.")
    )


def _coach(reader: Reader) -> str:
    with LogErrors("lesson", reader.game.id):
        return _render_page_part("lessons/coach", reader)
    return ""


def _board(reader: Reader, ending: str) -> SafeString:
    game = reader.game
    if game.position:
        with LogErrors("board", game.id):
            return render(
                f"{game.kind}/board", reader=reader, result=ending, **PRESENTERS[game.kind].board(reader)
            )
    return _render_page_part("table/no_board", reader, result=ending, own=reader.own_seat)


def _scene(reader: Reader) -> list[Beat]:
    game = reader.game
    if game.position:
        with LogErrors("scene", game.id):
            return PRESENTERS[game.kind].scene(reader, reader.events(game.recent[-1]))
    return []


def _render_page_part(template: str, reader: Reader, **context: Any) -> SafeString:
    """Renders a part that is seldom pushed, and so is a Django template like the rest of the site."""
    return SafeString(render_to_string(f"games/{template}.html", {"reader": reader, **context}))


@lru_cache(maxsize=64)  # The mover gets the same HTML twice: in the response, and by socket.
def push_for(game: Snapshot, seat: int | None, language: str | None, follows: int | None = None, /) -> str:
    """Renders the table and the latest log lines. Nothing in them is personal, so spectators share them."""
    with translation.override(language):
        reader = Reader(game, seat, follows)
        latest = list(enumerate(game.recent, game.move_count + 1 - len(game.recent)))[-_MOVES_IN_A_PUSH:]
        return f'{render_table(reader)}<ol id="log">{render_log(reader, latest)}</ol>'


def render_pile(reader: Reader, seat: int, name: str) -> SafeString | None:
    """Renders an open pile, or returns None if there is no such pile."""
    if not reader.game.position or seat not in range(len(reader.game.seats)):
        return None
    with LogErrors("pile", reader.game.id):
        if not (pile := PRESENTERS[reader.game.kind].piles(reader, seat).get(name)):
            return None
        title, cards = pile
        slots = slots_for(reader, f"pile-{name}-{seat}", cards)
        return _render_page_part("table/pile", reader, title=title, owner=reader.name(seat), cards=slots)
    return _render_page_part("table/unavailable", reader)


def review(reader: Reader, moves: Sequence[StoredMove]) -> dict[str, Any]:
    with LogErrors("review", reader.game.id):
        return {"result": result(reader), **PRESENTERS[reader.game.kind].review(reader, moves)}
    return {"result": {"headline": translation.gettext("The game is over.")}, "unavailable": True}
