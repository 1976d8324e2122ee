import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0003_keep_reported_lines")]

    operations = [
        migrations.CreateModel(
            name="Archive",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="games.game",
                    ),
                ),
                ("moves", models.BinaryField()),
            ],
        ),
        migrations.AddField("game", "mode", models.CharField(default="casual", max_length=20)),
        migrations.AddField("seat", "place", models.PositiveSmallIntegerField(null=True)),
        migrations.AlterField("game", "format", models.PositiveSmallIntegerField(default=2)),
    ]
