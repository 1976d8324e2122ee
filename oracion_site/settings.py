"""Settings. Everything that differs between sites comes from the environment: see docs/hosting.md."""

from datetime import timedelta
from pathlib import Path
from typing import Any

import django_stubs_ext
import fontpkg_alegreya_sans
import fontpkg_cinzel
from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured

from oracion_site.server import environment
from oracion_site.server.data_folder import open_data_folder, secret_key
from oracion_site.server.static_files import static_version

# Lets Django's classes take type parameters at run time, as in ModelAdmin[Card].
django_stubs_ext.monkeypatch()

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside this package; a checkout has them beside it.
ASSETS_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent
DATA_DIR = open_data_folder()

SECRET_KEY = environment.text("ORACION_SECRET_KEY") or secret_key(DATA_DIR)
DEBUG = environment.switch("ORACION_DEBUG", False)
RATE_LIMITS = environment.switch("ORACION_RATE_LIMITS", True)
COMPUTER_PACE = environment.number("ORACION_COMPUTER_PACE", 1, most=100)  # Multiplies the computer's pauses.
LARGEST_REQUEST = 10 * 2**20  # With a file. Without one it is Django's DATA_UPLOAD_MAX_MEMORY_SIZE.

NAMED_HOSTS = environment.hosts("ORACION_HOSTS")
ALLOWED_HOSTS = NAMED_HOSTS or ["localhost", "127.0.0.1", "[::1]"]  # `serve` adds where it listens.
TRUSTED_PROXIES = environment.networks("ORACION_PROXIES")
if TRUSTED_PROXIES:  # `RequestCheckMiddleware` drops this header when anyone else sends it.
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
if environment.switch("ORACION_HTTPS", False):
    if not (NAMED_HOSTS and TRUSTED_PROXIES):
        raise ImproperlyConfigured(
            "ORACION_HTTPS needs the site's name in ORACION_HOSTS and the proxy's address in ORACION_PROXIES."
        )
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = True
    # Joining browsers' HSTS preload list takes months to undo, so that is left to the host's proxy.
    SILENCED_SYSTEM_CHECKS = ["security.W021"]

INSTALLED_APPS = [
    "oracion_site",
    "oracion_site.accounts",
    "games",
    "games.coach",
    "games.journeys",
    "games.clubs",
    "games.tournaments",
    "games.people",
    "cards",
    "oracion_site.admin_site.apps.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "django_htmx",
    "django_tasks",
    "django_tasks_db",
]

MIDDLEWARE = [
    "oracion_site.middleware.RequestCheckMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "oracion_site.web.time_zones.time_zone_middleware",
    "oracion_site.middleware.SizeLimitMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "oracion_site.accounts.middleware.LoginMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "axes.middleware.AxesMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "oracion_site.middleware.ErrorMiddleware",
]

ROOT_URLCONF = "oracion_site.urls"
ASGI_APPLICATION = "oracion_site.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

DATABASES: dict[str, dict[str, Any]] = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "oracion.sqlite3",
        "CONN_MAX_AGE": None,  # The threads last, and so may their connections.
        # With less than all three, concurrent moves fail with "database is locked".
        "OPTIONS": {
            "init_command": "PRAGMA journal_mode=WAL",
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        },
    }
}
if _postgresql := environment.database("DATABASE_URL"):
    DATABASES["default"] = _postgresql | {
        "ENGINE": "oracion_site.server.backends.postgresql",
        "CONN_MAX_AGE": 0,  # Under ASGI each request would keep a connection. The pool shares them.
        "OPTIONS": {
            # So that a server which vanishes without a goodbye is noticed.
            "connect_timeout": 5,
            "keepalives_idle": 5,
            "keepalives_interval": 2,
            "tcp_user_timeout": 10_000,
            **_postgresql.get("OPTIONS", {}),
            "pool": {"min_size": 2, "max_size": 10, "timeout": 10},
        },
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CHANNEL_LAYERS: dict[str, dict[str, Any]] = {
    "default": {
        "BACKEND": "oracion_site.server.backends.channel_layer.OneProcessChannelLayer",
        # A process has one channel, which lasts as long as it does.
        "CONFIG": {"capacity": 10_000, "expiry": 3600},
    }
}
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 50_000},
    },
    # The links that every page repeats. They are kept in the process, so that an upgrade forgets them.
    "template_fragments": {
        "BACKEND": f"django.core.cache.backends.{'dummy.DummyCache' if DEBUG else 'locmem.LocMemCache'}",
        "LOCATION": "fragments",
    },
}
if REDIS_URL := environment.redis("REDIS_URL"):
    CHANNEL_LAYERS["default"] = {
        # The other layer of channels-redis drops idle connections.
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {
            "hosts": [{"address": REDIS_URL, "socket_connect_timeout": 2}],
            # Messages ignore Redis's database numbers, and two sites must not hear each other.
            "prefix": f"oracion{environment.redis_database(REDIS_URL)}",
        },
    }
    CACHES["default"] = {
        "BACKEND": "oracion_site.server.backends.cache.FallbackRedisCache",
        "LOCATION": REDIS_URL,
    }
# Only a lone process caches logins. A shared cache can miss a logout, or bring one back from its disk.
SESSION_ENGINE = f"django.contrib.sessions.backends.{'db' if REDIS_URL or _postgresql else 'cached_db'}"
TASKS = {"default": {"BACKEND": "django_tasks_db.DatabaseBackend"}}

GAME_MODES = {
    "casual": "games.modes.Policy",
    "rated": "games.players.mode.RatedPolicy",
    "practice": "games.coach.mode.PracticePolicy",
    "lesson": "games.lessons.mode.LessonPolicy",
    "trial": "games.lab.mode.TrialPolicy",
    "journey": "games.journeys.mode.JourneyPolicy",
    "daily-journey": "games.journeys.mode.DailyJourneyPolicy",
    "tournament": "games.tournaments.mode.TournamentPolicy",
    "rated-tournament": "games.tournaments.mode.RatedTournamentPolicy",
}

AUTH_USER_MODEL = "accounts.User"
# A guest has nothing but the session cookie. `LoginMiddleware` renews both.
SESSION_COOKIE_AGE = LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
LOGIN_URL = "accounts:login"
LOGIN_REDIRECT_URL = "games:home"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "oracion_site.accounts.backends.Backend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{rule}Validator"}
    for rule in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
PASSWORD_RESET_TIMEOUT = 60 * 60

AXES_ENABLED = RATE_LIMITS
# Both together, so that one pupil cannot lock out a class, nor a stranger somebody else's account.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_USERNAME_CALLABLE = "oracion_site.accounts.logins.throttled_name"
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_LOCKOUT_TEMPLATE = "accounts/locked.html"
AXES_DISABLE_ACCESS_LOG = True

_mail_server = environment.mail_server("EMAIL_URL")
vars().update(_mail_server)
EMAIL_ENABLED = bool(_mail_server)
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = environment.sender("DEFAULT_FROM_EMAIL", "oracion@localhost")

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("cs", "Čeština"), ("fr", "Français")]
LOCALE_PATHS = [DATA_DIR / "locale"]  # Compiled at start-up: see docs/contributing.md.
TIME_ZONE = "UTC"

_STATIC_PACKAGES = ("django", "django-htmx", "fontpkg-alegreya-sans", "fontpkg-cinzel")
STATIC_URL = f"/static/{static_version(ASSETS_DIR / 'static', _STATIC_PACKAGES)}/"
STATICFILES_DIRS = [
    ASSETS_DIR / "static",
    ("fonts", fontpkg_cinzel.ROOT / "files"),
    ("fonts", fontpkg_alegreya_sans.ROOT / "files"),
]
WHITENOISE_USE_FINDERS = True  # Spares every site a collectstatic step.
WHITENOISE_IMMUTABLE_FILE_TEST = "^$" if DEBUG else "^/static/"
MEDIA_ROOT = DATA_DIR / "uploads"

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "filters": {"outages": {"()": "oracion_site.server.logs.OutageFilter"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["outages"]}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        # In an outage these would report every try. We report it once.
        "channels_redis.pubsub": {"level": "CRITICAL"},
        "psycopg.pool": {"level": "ERROR"},
    },
}
