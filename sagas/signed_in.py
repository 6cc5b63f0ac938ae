"""Whose account a request comes from.

Django's check costs as much as a roll, and a GM's screen needs it at each tap and heartbeat. What
it found holds for as long as the session lasts and the account keeps its password.
"""

from django.contrib.auth.models import User
from django.db import connection
from django.http import HttpRequest
from django.utils import timezone

from sagas.storage import sql

MOST_SESSIONS = 1000

# For a session's key: its account, and that account's hashed password when Django last checked.
_checked: dict[str, tuple[int, str]] = {}


def account_of(request: HttpRequest) -> int | None:
    key = request.session.session_key or ""
    if (checked := _checked.get(key)) and _still_holds(key, *checked):
        return checked[0]
    if not (isinstance(request.user, User) and key):
        return request.user.pk
    if len(_checked) >= MOST_SESSIONS:
        _checked.clear()
    _checked[key] = request.user.pk, request.user.password
    return request.user.pk


def _still_holds(key: str, account: int, password: str) -> bool:
    found = sql.fetch(
        "SELECT 1 FROM django_session, auth_user WHERE session_key = %s AND expire_date > %s"
        " AND id = %s AND password = %s AND is_active",
        *(key, connection.ops.adapt_datetimefield_value(timezone.now()), account, password),
    )
    return bool(found)
