from typing import Any

from django.forms import model_to_dict

from games.people.follows import followed_by
from games.people.models import Preferences, Presence


def people_data(user_id: int) -> dict[str, Any]:
    """Return this app's part of a user's data. Who follows them is other people's data."""
    return {
        "follows": [str(user) for user in followed_by(user_id)],
        "preferences": model_to_dict(Preferences.of(user_id), exclude=["id", "user"]),
        "online_until": Presence.objects.filter(user=user_id).values_list("until", flat=True).first(),
    }
