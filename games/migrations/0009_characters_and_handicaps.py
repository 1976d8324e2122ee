from typing import Any

from django.db import migrations, models
from django.db.models import Count, F, Q


def split_records_by_level(apps: Any, schema_editor: Any) -> None:
    """Count the games against `easy` and `hard` from their seats. The rest of a record is against `normal`."""
    records, seats = apps.get_model("games", "Record").objects, apps.get_model("games", "Seat").objects
    records.filter(against_computer=True).update(level="normal")
    counted = seats.filter(user__isnull=False, score__isnull=False, game__mode="casual")
    scores = {"wins": 1, "draws": 0.5, "losses": 0}
    for level in ("easy", "hard"):
        for row in (
            counted.filter(game__seats__computer=level)
            .values("user_id", kind=F("game__kind"))
            .annotate(**{name: Count("pk", filter=Q(score=score)) for name, score in scores.items()})
        ):
            whole = records.filter(user=row["user_id"], kind=row["kind"], level="normal")
            if whole.update(**{name: F(name) - row[name] for name in scores}):
                records.create(against_computer=True, level=level, **row)
    records.filter(level="normal", wins=0, draws=0, losses=0).delete()


class Migration(migrations.Migration):
    dependencies = [("games", "0008_first_move_wait")]

    operations = [
        migrations.AddField("seat", "character_names", models.JSONField(default=dict)),
        migrations.AddField("seat", "portrait", models.CharField(blank=True, max_length=100)),
        migrations.AddField("seat", "in_play", models.JSONField(default=list)),
        migrations.AddField("seat", "behind", models.PositiveSmallIntegerField(default=0)),
        migrations.RemoveConstraint("record", "one_record_a_game"),
        migrations.AddField("record", "level", models.CharField(blank=True, max_length=10)),
        migrations.AddConstraint(
            "record",
            models.UniqueConstraint(
                fields=("user", "kind", "against_computer", "level"), name="one_record_a_level"
            ),
        ),
        migrations.RunPython(split_records_by_level),
    ]
