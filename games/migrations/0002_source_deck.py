from typing import Any

from django.db import migrations, models


def withdraw_rematch_offers(apps: Any, schema_editor: Any) -> None:
    """An offer that was made without a lease would never end."""
    apps.get_model("games", "Seat").objects.filter(wants_rematch=True, game__rematch=None).update(
        wants_rematch=False
    )


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="challenge",
            name="source_deck",
            field=models.CharField(blank=True, max_length=16),
        ),
        migrations.AddField(
            model_name="seat",
            name="source_deck",
            field=models.CharField(blank=True, max_length=16),
        ),
        migrations.RunPython(withdraw_rematch_offers, migrations.RunPython.noop),
    ]
