"""Taking pictures in, and serving each to the seats that may see it."""

from pathlib import PurePath
from typing import cast, get_args

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_GET, require_POST

from games.common.pictures import add_picture, set_portrait
from games.engine import (
    PictureSize,
    Record,
    Refusal,
    Subject,
    holds_picture,
)
from sagas.pictures import storing
from sagas.seats import Sitting, gm_only, seated
from sagas.storage import moves
from sagas.views.errors import refuse

HEADERS = {
    # The address changes with the picture.
    "Cache-Control": "private, max-age=31536000, immutable",
    # It is compressed already, and this keeps the gzip middleware from trying.
    "Content-Encoding": "identity",
}


@require_GET
@seated
def show(request: HttpRequest, sitting: Sitting, holder: str, ref: str, size: str) -> HttpResponse:
    if size not in get_args(PictureSize) or not (sitting.is_gm or _sees(sitting, holder, ref)):
        raise Http404
    image = storing.fetch(sitting.saga, ref, cast("PictureSize", size))
    if image is None:
        raise Http404
    return HttpResponse(image.data, image.type, headers=HEADERS)


@require_POST
@seated
def upload(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    """For a picture that is about to go in someone's notes."""
    if not set_portrait.open_to(sitting.seat):
        raise Http404
    try:
        return JsonResponse({"picture": _stored(request, sitting)})
    except Refusal as refusal:
        return HttpResponse(refusal.reason, "text/plain; charset=utf-8", status=400)


@require_POST
@seated
def upload_portrait(request: HttpRequest, sitting: Sitting, id: str) -> HttpResponse:
    state = sitting.state()
    subject = state.find(Subject, id)
    if subject is None or not set_portrait.offered(state, {"subject": subject}):
        raise Http404
    try:
        tap = moves.new_tap(set_portrait, subject=subject, portrait=_stored(request, sitting))
        moves.make(sitting.saga, sitting.seat, tap)
    except Refusal as refusal:
        return refuse(sitting, refusal)
    return HttpResponse(status=204)


@require_POST
@gm_only
def upload_page(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    """A map or handout, on a new page that is named after the file."""
    name = PurePath(str(request.FILES.get("picture", ""))).stem.replace("_", " ").strip()
    try:
        tap = moves.new_tap(
            add_picture, name=name or "A picture", portrait=_stored(request, sitting)
        )
        moves.make(sitting.saga, sitting.seat, tap)
    except Refusal as refusal:
        return refuse(sitting, refusal)
    return HttpResponse(status=204)


def _sees(sitting: Sitting, holder: str, ref: str) -> bool:
    record = sitting.state().find(Record, holder)
    return record is not None and holds_picture(record, ref)


def _stored(request: HttpRequest, sitting: Sitting) -> str:
    file = request.FILES.get("picture")
    if file is None:
        raise Refusal("Choose a picture first.")
    return storing.store(sitting.saga, file)
