"""A user's journeys and album, for the download of their data. A road has packs to come, and is left out."""

from typing import Any

from games.journeys.album import found_cards
from games.journeys.models import Journey


def journey_data(user_id: int) -> dict[str, Any]:
    journeys = Journey.objects.of(user_id).for_listing().prefetch_related("legs").order_by("started_at")
    return {"journeys": list(map(_journey, journeys.iterator(500))), "album": found_cards(user_id)}


def _journey(journey: Journey) -> dict[str, Any]:
    return {
        "id": journey.pk,
        "kind": journey.game,
        "difficulty": journey.difficulty,
        "day": journey.day,
        "scored": journey.is_scored,
        "started": journey.started_at,
        "updated": journey.updated_at,
        "result": journey.result,
        "lives": journey.run.lives,
        "scores": journey.run.scores,
        "deck": journey.run.counts,
        "games": sorted(leg.game_id for leg in journey.legs.all()),
    }
