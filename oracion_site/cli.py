"""The `oracion` command, which is also `manage.py`."""

import io
import os
import sqlite3
import sys

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError, OperationalError, ProgrammingError

from oracion_site.server.logs import one_line

# These find the database ready, even in a data folder that was never served.
_NEED_THE_DATABASE = {
    "axes_list_attempts",
    "axes_reset",
    "changepassword",
    "clear_guests",
    "clearsessions",
    "createsuperuser",
    "dumpdata",
    "export_cards",
    "import_cards",
    "loaddata",
    "shell",
}
_INTERRUPTED = 130


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "oracion_site.settings")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Card names have accents, and a pipe may have none.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        settings.INSTALLED_APPS  # noqa: B018 (Django would hide a wrong setting behind some later error.)
        if _NEED_THE_DATABASE.intersection(sys.argv[1:2]) and not {"-h", "--help"}.intersection(sys.argv):
            _prepare()
        execute_from_command_line(sys.argv)
    except ImproperlyConfigured as error:
        sys.exit(f"Error: {error}")
    except (DatabaseError, sqlite3.Error) as error:
        kinds = (DatabaseError, OperationalError, ProgrammingError, sqlite3.OperationalError)
        if "--traceback" in sys.argv or type(error) not in kinds:
            raise
        default = settings.DATABASES["default"]
        which = default["NAME"] if "sqlite" in str(default["ENGINE"]) else "in DATABASE_URL"
        sys.exit(f"Error: cannot use the database {which}: {one_line(error)}")
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)


def _prepare() -> None:
    django.setup()
    from oracion_site.server.preparation import prepare

    prepare(only_if_behind=True)
