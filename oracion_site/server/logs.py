import logging
import math

from oracion_site.web.outages import is_outage

_SECONDS_BETWEEN_LINES = 10


def one_line(error: object) -> str:
    return str(error).strip().partition("\n")[0]


class OutageFilter(logging.Filter):
    """Logs one short line now and then during an outage, in which everything fails for the same reason."""

    _said_at = -math.inf

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        if not is_outage(error):
            return getattr(record, "status_code", None) != 503
        if record.created - self._said_at < _SECONDS_BETWEEN_LINES:
            return False
        self._said_at = record.created
        record.msg, record.args, record.exc_info = "The database is away: %s", (one_line(error),), None
        return True
