"""The site's own settings, kept away from the data folder of whoever runs the tests."""

import atexit
import os
import shutil
import tempfile

os.environ["ORACION_DATA_DIR"] = tempfile.mkdtemp(prefix="oracion-tests-")
atexit.register(shutil.rmtree, os.environ["ORACION_DATA_DIR"], ignore_errors=True)

from oracion_site.settings import *  # noqa: F403
from oracion_site.settings import DATA_DIR, DATABASES

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, since threads cannot wait for each other's locks on an in-memory database.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
RATE_LIMITS = AXES_ENABLED = False
