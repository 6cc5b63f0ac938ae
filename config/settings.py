"""Settings, from the environment variables that docs/hosting.md lists."""

import os
import secrets
from pathlib import Path
from urllib.parse import urlsplit

import platformdirs
from csp.constants import NONE, SELF

from config.databases import database
from games import catalog

# A wheel carries the templates and static files inside this package.
HERE = Path(__file__).parent
ASSETS = HERE if (HERE / "templates").is_dir() else HERE.parent

DATA = Path(os.environ.get("HAINT_DATA") or platformdirs.user_data_dir("haint", False)).absolute()
DATA.mkdir(mode=0o700, parents=True, exist_ok=True)


def _kept_secret(path: Path) -> str:
    if not path.exists() or not path.stat().st_size:
        path.touch(mode=0o600)
        path.write_text(secrets.token_urlsafe(50))
    return path.read_text().strip()


SECRET_KEY = os.environ.get("HAINT_SECRET_KEY") or _kept_secret(DATA / "secret-key")
DEBUG = os.environ.get("HAINT_DEBUG") == "1"

# On a LAN the address changes from week to week, so any is served until one is named.
PUBLIC_URL = os.environ.get("HAINT_URL", "").rstrip("/")
ALLOWED_HOSTS = [urlsplit(PUBLIC_URL).hostname or "*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
# `haint serve` sets these two from its options.
LISTENING = ("127.0.0.1", 8000)
TUNNEL_URL = ""
HTTPS = PUBLIC_URL.startswith("https:")
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = HTTPS
# HSTS is for this host alone: its other subdomains are not Haint's to bind.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
YEAR = 365 * 24 * 60 * 60
SECURE_HSTS_SECONDS = YEAR if HTTPS else 0
# Browsers ignore this header over plain HTTP, and log an error to say so.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None
SESSION_COOKIE_AGE = YEAR
SESSION_COOKIE_NAME = "haint_session"
CSRF_COOKIE_NAME = "haint_csrf"
CSRF_FAILURE_VIEW = "sagas.views.errors.stale"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

DATABASES = {"default": database(os.environ.get("DATABASE_URL", ""), DATA)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "crispy_forms",
    "sagas",
    "characters",
]
MIDDLEWARE = [
    "sagas.middleware.HealthCheck",
    "sagas.middleware.secure_cookies",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "config.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [ASSETS / "templates"],
        "OPTIONS": {"environment": "sagas.screens.jinja.environment"},
    },
    # For the crispy template pack, which hands each field to the same controls.
    {"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True},
]
CRISPY_ALLOWED_TEMPLATE_PACKS = CRISPY_TEMPLATE_PACK = "haint"

STATIC_URL = "/static/"
STATIC_ROOT = DATA / "static"
STATICFILES_DIRS = [
    ASSETS / "static",
    *((name, at / "static") for name, at in catalog.folders().items() if (at / "static").is_dir()),
]
STORAGES = {"staticfiles": {"BACKEND": "config.bundles.Storage"}}

LOGIN_URL = "sign_in"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
DATA_UPLOAD_MAX_MEMORY_SIZE = 10_000_000
DATA_UPLOAD_MAX_NUMBER_FIELDS = 2000
DATA_UPLOAD_MAX_NUMBER_FILES = 2

MOVES_A_MINUTE = int(os.environ.get("HAINT_MOVES_A_MINUTE", 600))
# Only tests change this: to a stand-in on loopback, or to nothing.
DISCORD = os.environ.get("HAINT_TEST_DISCORD", "https://discord.com")

USE_I18N = False
TIME_ZONE = "UTC"
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"()": "config.logs.WithoutSeats"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        # Below this they log each address, and Discord's is a secret.
        "httpx": {"level": "WARNING"},
        "httpcore": {"level": "WARNING"},
    },
}
