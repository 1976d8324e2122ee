from typing import Any

from django.db import migrations


def wipe(apps: Any, schema_editor: Any) -> None:
    """Empty the forms that django-axes has stored, since they may hold passwords."""
    apps.get_model("axes", "AccessAttempt").objects.update(get_data="", post_data="")


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial"), ("axes", "0010_accessattemptexpiration")]

    operations = [migrations.RunPython(wipe, migrations.RunPython.noop)]
