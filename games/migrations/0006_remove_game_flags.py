from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0005_storage_format_2")]

    operations = [
        migrations.RemoveField("game", name) for name in ("guided", "rated", "staff_only", "winner")
    ]
