"""H6: a part of a table that cannot be shown must not take the rest of the page, and Concede, with it."""

import logging
from types import TracebackType

from oracion_site.web.outages import is_outage

logger = logging.getLogger(__name__)


class LogErrors:
    """Logs an exception and suppresses it, so that the code after the block can stand in for the part.

    An outage is let through, since it will pass and the stand-in would stay in the caches.
    """

    def __init__(self, part: str, game_id: str) -> None:
        self._part, self._game_id = part, game_id

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> bool:
        if not isinstance(error, Exception) or is_outage(error):
            return False
        logger.error("The %s of game %s cannot be shown", self._part, self._game_id, exc_info=error)
        return True
