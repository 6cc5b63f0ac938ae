"""Moves over HTTP. A saved move gets 204, and the streams show it. Anything else gets HTML."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_http_methods

from games.cup import NeedsDice
from games.moves import Move
from games.refusals import BadInputs, Forbidden, Refusal
from sagas import moves
from sagas.screens.forms import MoveForm
from sagas.screens.screen import Screen
from sagas.seats import Sitting, seated
from sagas.views.errors import refuse
from sagas.views.taps import Sent


@require_http_methods(["GET", "POST"])
@seated
def make(request: HttpRequest, sitting: Sitting, name: str) -> HttpResponse:
    move = sitting.game.moves.get(name)
    if move is None:
        raise Http404
    screen = Screen(request, sitting)
    try:
        if not move.open_to(sitting.seat):
            raise Forbidden(f"That move is for {sitting.game.gm}.")
        sent = Sent(request, move)
        if request.method == "GET" or "_preview" in request.GET:
            return _show_form(screen, move, sent, sent.unreadable)
        try:
            return _make(screen, sent)
        except Forbidden:
            raise
        except Refusal as refusal:
            return _answer_refusal(screen, move, sent, refusal)
    except Forbidden as forbidden:
        return refuse(request, sitting, forbidden, status=403)


def _make(screen: Screen, sent: Sent) -> HttpResponse:
    response = HttpResponse(status=204)
    try:
        outcome = moves.make(screen.sitting.saga, screen.sitting.seat, sent.tap())
    except moves.Repeated:
        return response
    if outcome.turn_to:
        response["Haint-Turn-To"] = screen.link(*outcome.turn_to)
    return response


def _answer_refusal(screen: Screen, move: Move[...], sent: Sent, refusal: Refusal) -> HttpResponse:
    if isinstance(refusal, NeedsDice):
        return HttpResponse(screen.render("moves/dice.html", need=refusal, move=move, sent=sent))
    open_inputs = isinstance(refusal, BadInputs) and refusal.errors.keys() - sent.fixed.keys()
    if sent.place:
        return _show_form(screen, move, sent, refusal)
    if open_inputs:
        return _show_form(screen, move, sent, refusal if sent.typed else None)
    return HttpResponse(screen.render("moves/refusal.html", refusal=refusal, sent=sent))


def _show_form(screen: Screen, move: Move[...], sent: Sent, why: Refusal | None) -> HttpResponse:
    place = sent.place or "dialog"
    form = MoveForm(screen, move, sent.fixed, sent.typed, place, why, is_reply=True)
    opens = not sent.place or (sent.faces and sent.place == "dialog")
    return HttpResponse(screen.render("moves/reply.html", f=form, opens=opens))
