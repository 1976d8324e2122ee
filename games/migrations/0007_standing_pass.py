from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0006_remove_game_flags")]

    operations = [
        migrations.AddField("seat", "standing_pass", models.BooleanField(default=False)),
        migrations.AddField("seat", "private_changes", models.PositiveIntegerField(default=0)),
    ]
