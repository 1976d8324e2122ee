"""The daily journey's day, its scoreboard, and its result as a line of text."""

from datetime import date

from django.db.models import Exists, OuterRef, Q, QuerySet, Window
from django.db.models.functions import Rank
from django.utils import timezone
from django.utils.translation import gettext

from games.journeys.models import Journey
from games.journeys.models.journey import JourneyQuerySet
from games.journeys.rules.difficulty import STAGES

_MARKS = {1: "🟩", 0.5: "➖", 0: "❌"}


def today() -> date:
    """Return the day in UTC, whatever the reader's time zone, since everybody shares it."""
    return timezone.now().date()


def scoreboard(game: str, day: date) -> QuerySet[Journey]:
    """Return the first attempts of accounts, each with its `place`. Equal results share one."""
    best_first = ("-wins", "defeats")
    attempts = _scored(game, day).for_listing().select_related("user")
    return attempts.annotate(place=Window(Rank(), order_by=best_first)).order_by(*best_first, "updated_at")


def place_of(journey: Journey) -> int | None:
    if not (journey.day and journey.is_scored) or journey.user.is_guest:
        return None
    better = Q(wins__gt=journey.wins) | Q(wins=journey.wins, defeats__lt=journey.defeats)
    return _scored(journey.game, journey.day).filter(better).count() + 1


def result_line(journey: Journey, address: str) -> str:
    """Return a daily journey's result, which names no card and so spoils nothing."""
    title = gettext("%(game)s daily journey") % {"game": journey.get_game_display()}
    marks = "".join(_MARKS[score] for score in journey.run.scores)
    again = "" if journey.is_scored else gettext("(not my first attempt)")
    return " ".join(
        filter(None, [title, str(journey.day), f"{journey.wins}/{STAGES}", marks, again, address])
    )


def keep_scored_attempts(guest_id: int, account_id: int) -> None:
    """Before a guest is merged: on a day when both set out, the account's attempt is the one that counts."""
    same_day = Journey.objects.of(account_id).filter(game=OuterRef("game"), day=OuterRef("day"))
    Journey.objects.of(guest_id).filter(Exists(same_day)).update(is_scored=False)


def _scored(game: str, day: date) -> JourneyQuerySet:
    return Journey.objects.filter(
        game=game, day=day, is_scored=True, user__is_guest=False, user__is_active=True
    )
