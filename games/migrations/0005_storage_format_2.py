from typing import Any

from django.db import migrations

from games.migrations._stored_games import upgrade_games


def give_places(kind: str, move: dict[str, Any]) -> None:
    if outcome := move["position"].get("outcome"):
        outcome["places"] = [1 if outcome["winner"] in (None, seat) else 2 for seat in (0, 1)]


def upgrade(apps: Any, schema_editor: Any) -> None:
    games, seats = (apps.get_model("games", name).objects for name in ("Game", "Seat"))
    for column, mode in ("rated", "rated"), ("guided", "lesson"), ("staff_only", "trial"):
        games.filter(**{column: True}).update(mode=mode)
    seats.filter(score__gt=0).update(place=1)
    seats.filter(score=0).update(place=2)
    upgrade_games(apps, 2, give_places)


class Migration(migrations.Migration):
    dependencies = [("games", "0004_modes_and_archives")]

    operations = [migrations.RunPython(upgrade)]
