"""The site's settings, with one more address: an empty view behind the same middleware."""

from oracion_site.settings import *  # noqa: F403

ROOT_URLCONF = "tests.benchmarks.speed.urls"
