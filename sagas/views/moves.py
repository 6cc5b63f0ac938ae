"""Moves over HTTP. A saved move gets 204, and the streams show it. Anything else gets HTML."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_GET, require_http_methods

from games.engine import GM_SEAT, Refusal, link, referee
from games.engine.dice.cup import NeedsDice
from games.engine.refusals import BadInputs, Forbidden
from sagas.screens import jinja
from sagas.screens.drawing import whole
from sagas.screens.forms import MoveForm
from sagas.screens.marks import MarkedHtml
from sagas.screens.refusals import Retry, refusal_html
from sagas.screens.screen import SeatScreen
from sagas.seats import Sitting, seated
from sagas.storage import chronicle, moves
from sagas.views import throttle
from sagas.views.errors import refuse
from sagas.views.taps import Sent

MOST_ASKED_AFTER = 20


@require_http_methods(["GET", "POST"])
@seated
def make(request: HttpRequest, sitting: Sitting, name: str) -> HttpResponse:
    move = sitting.game.moves.get(name)
    if move is None:
        raise Http404
    try:
        if not move.open_to(sitting.seat):
            raise Forbidden(f"That move is for {sitting.state().wording.gm}.")
        sent = Sent(request, move)
        if request.method == "GET" or "_preview" in request.GET:
            return HttpResponse(sitting.addressed(_form(sitting, sent, sent.unreadable)))
        # Nobody is ever kept from pausing.
        if not move.anonymous and throttle.is_flooding(sitting):
            return refuse(sitting, Refusal("That is too many moves. Wait a minute."), status=429)
        try:
            return _make(sitting, sent)
        except Forbidden:
            raise
        except Refusal as refusal:
            return HttpResponse(sitting.addressed(_answer(sitting, sent, refusal)))
    except Forbidden as forbidden:
        return refuse(sitting, forbidden, status=403)


@require_GET
@seated
def landed(request: HttpRequest, sitting: Sitting) -> JsonResponse:
    """Which of these taps were saved, for a screen that never got their answers."""

    def was_saved(key: str) -> bool:
        ids = (referee.entry_id(seat, key) for seat in (sitting.seat.id, GM_SEAT))
        return any(chronicle.find(sitting.saga, id) for id in ids)

    keys = request.GET.getlist("key")[:MOST_ASKED_AFTER]
    return JsonResponse({key: was_saved(key) for key in keys})


def _make(sitting: Sitting, sent: Sent) -> HttpResponse:
    response = HttpResponse(status=204)
    try:
        outcome = moves.make(sitting.saga, sitting.seat, sent.tap())
    except moves.Repeated:
        return response
    if outcome.turn_to:
        response["Haint-Turn-To"] = sitting.addressed(link(*outcome.turn_to))
    return response


def _answer(sitting: Sitting, sent: Sent, refusal: Refusal) -> str:
    address = sent.request.get_full_path()
    if isinstance(refusal, NeedsDice):
        context = {"need": refusal, "address": address, "sent": sent}
        return jinja.render("moves/dice.html", context)
    if sent.placement:
        return _form(sitting, sent, refusal)
    if isinstance(refusal, BadInputs) and refusal.errors.keys() - sent.fixed.keys():
        return _form(sitting, sent, refusal if sent.typed else None)
    retry = None
    if refusal.retry_label:
        retry = Retry(refusal.retry_label, address, (*sent.carried(), *refusal.retry.items()))
    elif refusal.waivable and sitting.is_gm:
        retry = Retry("Waive the rule", address, (*sent.carried(), ("_waive", "on")))
    return refusal_html(sitting.game, refusal, retry)


def _form(sitting: Sitting, sent: Sent, why: Refusal | None) -> str:
    screen, placement = SeatScreen(sent.request, sitting), sent.placement or "dialog"
    form = MoveForm(screen, sent.move, sent.fixed, sent.typed, placement, why, secret=sent.secret)
    opens = not sent.placement or (sent.faces and sent.placement == "dialog")
    html = jinja.render("moves/reply.html", {"f": form, "opens": opens})
    return MarkedHtml(str(html), form.slots).filled(lambda slot: whole(slot, screen))
