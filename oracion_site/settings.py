"""Settings. Everything that differs between sites comes from the environment: see docs/hosting.md."""

from datetime import timedelta
from pathlib import Path

import django_stubs_ext
import environ
import fontpkg_alegreya_sans
import fontpkg_cinzel
from csp.constants import NONE, SELF

from oracion_site.data_folder import open_data_folder, secret_key

# Lets Django's classes take type parameters at run time, as in ModelAdmin[Card].
django_stubs_ext.monkeypatch()

env = environ.Env()

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside this package; a checkout has them beside it.
ASSETS_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent
DATA_DIR = open_data_folder()

SECRET_KEY = env.str("ORACION_SECRET_KEY", "") or secret_key(DATA_DIR)
DEBUG = env.bool("ORACION_DEBUG", False)
ALLOWED_HOSTS = env.list("ORACION_HOSTS", default=["localhost", "127.0.0.1", "[::1]"])

RATE_LIMITS = env.bool("ORACION_RATE_LIMITS", True)
COMPUTER_PACE = env.float("ORACION_COMPUTER_PACE", 1.0)  # Multiplies the computer's pauses.

INSTALLED_APPS = [
    "oracion_site",
    "oracion_site.accounts",
    "games",
    "cards",
    "django.contrib.admin",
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
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "oracion_site.accounts.middleware.guest_on_demand",
    "django.contrib.messages.middleware.MessageMiddleware",
    "axes.middleware.AxesMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "oracion_site.middleware.Refusals",
    # Last, and synchronous: the whole chain then runs in one thread instead of changing at each step.
    "whitenoise.middleware.WhiteNoiseMiddleware",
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

DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "oracion.sqlite3",
        # With less than all three, concurrent moves fail with "database is locked".
        "OPTIONS": {
            "init_command": "PRAGMA journal_mode=WAL",
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        },
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
CHANNEL_LAYERS = {
    "default": {
        "BACKEND": "channels.layers.InMemoryChannelLayer",
        # A process has one channel, which takes all its news for as long as it runs.
        "CONFIG": {"capacity": 10_000, "expiry": 3600, "group_expiry": 10**9},
    }
}
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 50_000},
    }
}
SESSION_ENGINE = "django.contrib.sessions.backends.cached_db"
TASKS = {"default": {"BACKEND": "django_tasks_db.DatabaseBackend"}}

AUTH_USER_MODEL = "accounts.User"
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60  # A guest has nothing but this cookie.
LOGIN_URL = "accounts:login"
LOGIN_REDIRECT_URL = "games:home"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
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
# It stores the form of a failed attempt, but for these fields and "password".
AXES_SENSITIVE_PARAMETERS = [
    "username",
    "ip_address",
    "email",
    "old_password",
    "new_password1",
    "new_password2",
]

EMAIL_ENABLED = bool(env.str("EMAIL_URL", ""))
if EMAIL_ENABLED:
    vars().update(env.email_url("EMAIL_URL"))
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env.str("DEFAULT_FROM_EMAIL", "oracion@localhost")

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("cs", "Čeština"), ("fr", "Français")]
LOCALE_PATHS = [DATA_DIR / "locale"]  # Compiled at start-up: see docs/translations.md.
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATICFILES_DIRS = [
    ASSETS_DIR / "static",
    ("fonts", fontpkg_cinzel.ROOT / "files"),
    ("fonts", fontpkg_alegreya_sans.ROOT / "files"),
]
WHITENOISE_USE_FINDERS = True  # Spares every site a collectstatic step.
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
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
