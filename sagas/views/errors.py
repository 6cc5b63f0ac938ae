from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.engine import Refusal
from sagas.screens.refusals import refusal_html
from sagas.seats import Sitting


def explain(request: HttpRequest, status: int, title: str, text: str) -> HttpResponse:
    return render(request, "pages/error.html", {"title": title, "text": text}, status=status)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    text = "If you play here, ask your GM for the Saga's link and pick your seat again."
    return explain(request, 404, "There is nothing here for you", text)


def broken(request: HttpRequest) -> HttpResponse:
    return explain(request, 500, "Something broke", "The server's log has the details.")


def stale(request: HttpRequest, reason: str = "") -> HttpResponse:
    text = "Go back, reload the page and try again. Haint needs cookies to be allowed."
    return explain(request, 403, "That page had gone stale", text)


def refuse(sitting: Sitting, refusal: Refusal, status: int = 200) -> HttpResponse:
    """The reason, shown where the tap was."""
    return HttpResponse(sitting.addressed(refusal_html(sitting.game, refusal)), status=status)
