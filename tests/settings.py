"""The site's own settings, kept away from the data and services of whoever runs the tests.

With ORACION_TESTS_ON=postgresql the tests' database is in a private PostgreSQL.
"""

import atexit
import os
import tempfile
from contextlib import ExitStack

from tests.server import without_site_settings
from tests.services import PostgreSQL

_until_exit = ExitStack()
atexit.register(_until_exit.close)

for _name in os.environ.keys() - without_site_settings(os.environ):
    del os.environ[_name]
os.environ["ORACION_DATA_DIR"] = _until_exit.enter_context(
    tempfile.TemporaryDirectory(prefix="oracion-tests-", ignore_cleanup_errors=True)
)
if os.environ.get("ORACION_TESTS_ON") == "postgresql":
    os.environ["DATABASE_URL"] = _until_exit.enter_context(PostgreSQL()).url()

from oracion_site.settings import *  # noqa: F403
from oracion_site.settings import DATA_DIR, DATABASES

if not os.environ.pop("DATABASE_URL", None):
    # A file, since threads cannot wait for each other's locks on an in-memory database.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
RATE_LIMITS = AXES_ENABLED = False
WHITENOISE_AUTOREFRESH = True  # Otherwise each test client lists every static file before its first request.
