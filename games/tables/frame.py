"""The `#table` element, around each game's board."""

import logging
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from django.template.loader import render_to_string
from django.utils import translation
from django.utils.safestring import SafeString, mark_safe

from games.engine.protocol import Outcome, result_name
from games.models import Game, Move
from games.snapshot import Snapshot
from games.tables.log import render_log
from games.tables.protocol import PRESENTERS
from games.tables.reader import Reader
from games.tables.result import result
from games.tables.slots import render_row

_MOVES_IN_A_PUSH = 4  # A page that has missed more starts its log afresh, after a link to the rest.

logger = logging.getLogger(__name__)


def render_table(reader: Reader) -> SafeString:
    game = reader.game
    context: dict[str, Any] = {
        "reader": reader,
        "own": None if reader.seat is None else game.seats[reader.seat],
    }
    if game.status == Game.Status.OVER:
        context |= {"result": result(reader), "result_name": result_name(Outcome(game.winner, game.reason))}
    if game.position:
        try:
            presenter = PRESENTERS[game.kind]
            board = {
                "scene": presenter.scene(reader, reader.events(game.recent[-1])),
                **presenter.board(reader),
            }
            return mark_safe(render_to_string(f"games/{game.kind}/board.html", context | board))
        except Exception:  # H6: without a board a player can still concede, and see the result.
            logger.exception("The board of game %s cannot be shown", game.id)
    return mark_safe(render_to_string("games/table/no_board.html", context))


@lru_cache(maxsize=64)
def table_for(game: Snapshot, seat: int | None, language: str | None) -> SafeString:
    """Cached, since a page's socket asks for the table that the page has just shown."""
    with translation.override(language):
        return render_table(Reader(game, seat))


@lru_cache(maxsize=64)  # A player gets it twice: as the answer to the move, and by socket.
def push_for(game: Snapshot, seat: int | None, language: str | None) -> str:
    """The table and the latest log lines. It holds nothing personal, so one serves a whole audience."""
    with translation.override(language):
        latest = list(enumerate(game.recent, game.move_count + 1 - len(game.recent)))[-_MOVES_IN_A_PUSH:]
        return f'{table_for(game, seat, language)}<ol id="log">{render_log(Reader(game, seat), latest)}</ol>'


def render_pile(reader: Reader, seat: int, name: str) -> SafeString | None:
    """None if there is no such pile."""
    if not reader.game.position or seat not in range(len(reader.game.seats)):
        return None
    if not (pile := PRESENTERS[reader.game.kind].piles(reader, seat).get(name)):
        return None
    title, cards = pile
    context = {
        "title": title,
        "owner": reader.name(seat),
        "cards": render_row(reader, f"pile-{name}-{seat}", cards),
    }
    return mark_safe(render_to_string("games/table/pile.html", context))


def review(reader: Reader, moves: Sequence[Move]) -> dict[str, Any]:
    return {"result": result(reader), **PRESENTERS[reader.game.kind].review(reader, moves)}


def describe_hint(reader: Reader, move: str) -> str:
    return translation.gettext("Hint: %(move)s") % {
        "move": PRESENTERS[reader.game.kind].describe_move(reader, move)
    }
