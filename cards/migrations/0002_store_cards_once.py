"""Drops the columns and the table that repeated what the document of a card's newest version holds."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("cards", "0001_initial"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="card",
            name="attach",
        ),
        migrations.RemoveField(
            model_name="card",
            name="cost",
        ),
        migrations.RemoveField(
            model_name="card",
            name="dice",
        ),
        migrations.RemoveField(
            model_name="card",
            name="element",
        ),
        migrations.RemoveField(
            model_name="card",
            name="fits",
        ),
        migrations.RemoveField(
            model_name="card",
            name="flavour_cs",
        ),
        migrations.RemoveField(
            model_name="card",
            name="flavour_en",
        ),
        migrations.RemoveField(
            model_name="card",
            name="flavour_fr",
        ),
        migrations.RemoveField(
            model_name="card",
            name="kind",
        ),
        migrations.RemoveField(
            model_name="card",
            name="level",
        ),
        migrations.RemoveField(
            model_name="card",
            name="life",
        ),
        migrations.RemoveField(
            model_name="card",
            name="picture",
        ),
        migrations.RemoveField(
            model_name="card",
            name="rarity",
        ),
        migrations.RemoveField(
            model_name="card",
            name="strength",
        ),
        migrations.RemoveField(
            model_name="card",
            name="traits",
        ),
        migrations.RemoveField(
            model_name="card",
            name="upload",
        ),
        migrations.DeleteModel(
            name="Ability",
        ),
    ]
