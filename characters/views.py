from hashlib import sha256
from uuid import uuid4

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_GET, require_http_methods

from characters import portraits
from games.common.pages import set_portrait
from games.engine import Character, LedgerLine, Refusal, Subject, Tap
from sagas.models import Portrait
from sagas.seats import Sitting, seated
from sagas.storage import moves
from sagas.views.downloads import spreadsheet
from sagas.views.errors import refuse


@require_http_methods(["GET", "POST"])
@seated
def show_or_set_portrait(request: HttpRequest, sitting: Sitting, id: str) -> HttpResponse:
    state = sitting.state()
    subject = state.find(Subject, id)
    if subject and request.method == "GET":
        portrait = get_object_or_404(Portrait, saga=sitting.saga, ref=subject.portrait)
        # The address changes with the picture.
        cached = {"Cache-Control": "private, max-age=31536000, immutable"}
        return HttpResponse(bytes(portrait.image), "image/webp", headers=cached)
    if subject is None or not set_portrait.offered(state, {"subject": subject}):
        raise Http404
    try:
        _set_portrait(request, sitting, subject)
    except Refusal as refusal:
        return refuse(sitting, refusal)
    return HttpResponse(status=204)


@require_GET
@seated
def download_ledger(request: HttpRequest, sitting: Sitting, id: str) -> HttpResponse:
    state = sitting.state()
    character = state.find(Character, id)
    if character is None or not state.viewer.acts_for(character):
        raise Http404
    rows = [
        (f"{line.at:%Y-%m-%d %H:%M}", character.name, line.reason, line.amount, line.balance)
        for line in state.all(LedgerLine, owner=character.id)
    ]
    headings = ("Date", "Character", "Reason", "Amount", "Balance")
    return spreadsheet(f"{character.name} ledger", [headings, *rows])


def _set_portrait(request: HttpRequest, sitting: Sitting, subject: Subject) -> None:
    upload = request.FILES.get("picture")
    if upload is None:
        raise Refusal("Choose a picture first.")
    image = portraits.shrink(upload, upload.size or 0)
    ref = f"portrait-{sha256(image).hexdigest()[:24]}"
    tap = Tap(set_portrait, {"subject": [subject.id], "portrait": [ref]}, key=uuid4().hex)
    with transaction.atomic():
        Portrait.objects.get_or_create(saga_id=sitting.saga, ref=ref, defaults={"image": image})
        moves.make(sitting.saga, sitting.seat, tap)
