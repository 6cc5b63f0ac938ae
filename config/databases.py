"""Django's settings for the database, with a mistake in them said plainly."""

import sqlite3
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

# The first with RETURNING, which every move uses. Django accepts older ones.
OLDEST_SQLITE = (3, 35)
BAD_URL = (
    "DATABASE_URL must look like postgres://user:password@host/name. In the password, write"
    " / as %2F, # as %23 and ? as %3F. Or leave the password out, and set PGPASSWORD."
)


def database(url: str, data: Path) -> dict[str, Any]:
    sqlite = {"ENGINE": "django.db.backends.sqlite3", "NAME": data / "haint.sqlite3"}
    found = _parsed(url) if url else sqlite
    return _sqlite(found) if found["ENGINE"] == sqlite["ENGINE"] else _postgresql(found)


def _parsed(url: str) -> dict[str, Any]:
    try:
        parts, found = urlsplit(url), dict(dj_database_url.parse(url))
    except ValueError:
        # Without its cause, which may quote the password.
        raise ImproperlyConfigured(BAD_URL) from None
    # A password that starts with digits reads as a port, and the rest of it as what follows one.
    if parts.netloc and "@" in (parts.path or parts.query) + parts.fragment:
        raise ImproperlyConfigured(BAD_URL)
    return found


def _sqlite(found: dict[str, Any]) -> dict[str, Any]:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        has, needs = (".".join(map(str, v)) for v in (sqlite3.sqlite_version_info, OLDEST_SQLITE))
        raise ImproperlyConfigured(
            f"this Python has SQLite {has}, and Haint needs {needs} or later."
            " Install Haint with a newer Python, or set DATABASE_URL to use PostgreSQL."
        )
    options = {
        # Each thread has a page cache of its own, which the system's makes needless.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA cache_size=-256",
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
    }
    return found | {"CONN_MAX_AGE": None, "OPTIONS": options}


def _postgresql(found: dict[str, Any]) -> dict[str, Any]:
    # More than the workers and the streams can hold, so that `/health` always gets one.
    pool = {"min_size": 2, "max_size": 16, "timeout": 5}
    options = found.get("OPTIONS", {}) | {"pool": pool}
    return found | {"CONN_HEALTH_CHECKS": True, "OPTIONS": options}
