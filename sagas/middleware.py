import logging
from collections.abc import Callable

from django.db import OperationalError
from django.http import HttpRequest, HttpResponse

from games.catalog import NotInstalled
from sagas.storage import sql
from sagas.views.errors import explain

TROUBLE = "the server's disk is full, or its database is down."
log = logging.getLogger(__name__)

Handler = Callable[[HttpRequest], HttpResponse]


class HealthCheck:
    """Answers `/health`, and says plainly when a request cannot be served."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        # Ahead of the host and HTTPS checks, which a local probe would fail.
        if request.path != "/health":
            return self.get_response(request)
        try:
            sql.fetch("SELECT id FROM sagas_saga LIMIT 1")
        except OperationalError as error:
            return _unavailable(request, error)
        return HttpResponse("ok\n", "text/plain", headers={"Cache-Control": "no-store"})

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, NotInstalled):
            text = f"{error} Nothing of the Saga is lost: install the game, and restart Haint."
            return explain(request, 503, "This Saga's game is missing", text)
        return _unavailable(request, error) if isinstance(error, OperationalError) else None


def secure_cookies(get_response: Handler) -> Handler:
    """Decided for each request, since a tunnel has HTTPS while the room beside it has not."""

    def respond(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        for cookie in response.cookies.values() if request.is_secure() else ():
            cookie["secure"] = True
        return response

    return respond


def _unavailable(request: HttpRequest, error: Exception) -> HttpResponse:
    log.error("The database failed: %s", error)
    outcome = "Not saved" if request.method == "POST" else "Haint cannot answer"
    return HttpResponse(f"{outcome}: {TROUBLE}", "text/plain", status=503)
