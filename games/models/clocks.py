"""The time controls on offer."""

from datetime import timedelta
from typing import NamedTuple

from django.utils.translation import gettext, ngettext


class Clock(NamedTuple):
    time: timedelta
    increment: timedelta | None  # Without one, each move has the whole time again.

    def __str__(self) -> str:
        if self.increment is None:
            return ngettext("%(days)s day a move", "%(days)s days a move", self.time.days) % {
                "days": self.time.days
            }
        numbers = {"minutes": self.time.seconds // 60, "seconds": self.increment.seconds}
        return gettext("%(minutes)s min + %(seconds)s s a move") % numbers

    def after_move(self, left: timedelta) -> timedelta:
        return self.time if self.increment is None else max(left, timedelta()) + self.increment


NO_CLOCK = "none"
CLOCKS = {
    "3+5": Clock(timedelta(minutes=3), timedelta(seconds=5)),
    "10+10": Clock(timedelta(minutes=10), timedelta(seconds=10)),
    "1d": Clock(timedelta(days=1), None),
    "3d": Clock(timedelta(days=3), None),
}
SLOW_CLOCKS = ("1d", "3d")  # Their players need not be present.


def clock_name(slug: str) -> str:
    return str(CLOCKS[slug]) if slug in CLOCKS else gettext("No clock")


def clock_choices() -> list[tuple[str, str]]:
    return [(slug, clock_name(slug)) for slug in (NO_CLOCK, *CLOCKS)]


def length_of(time: timedelta) -> str:
    if time.days:
        return ngettext("%(count)d day", "%(count)d days", time.days) % {"count": time.days}
    minutes = time.seconds // 60
    return ngettext("%(count)d minute", "%(count)d minutes", minutes) % {"count": minutes}
