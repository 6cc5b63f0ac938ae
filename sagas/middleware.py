from collections.abc import Callable

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse

from sagas import sql

Handler = Callable[[HttpRequest], HttpResponse]


def health(get_response: Handler) -> Handler:
    """Answers `/health` before the host and HTTPS checks, which a local probe would fail."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path != "/health":
            return get_response(request)
        try:
            sql.fetch("SELECT id FROM sagas_saga LIMIT 1")
        except DatabaseError:
            return HttpResponse("The database is not answering.\n", "text/plain", status=503)
        return HttpResponse("ok\n", "text/plain")

    return middleware
