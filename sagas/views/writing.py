"""What the editor asks of the server. A text is named by its record and its field."""

import json
from collections.abc import Callable
from functools import wraps

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from games.common import writing
from games.engine import LONGEST_NOTE, Record, Refusal, digest, notes
from sagas.screens import completing, prose
from sagas.seats import Sitting, View, seated
from sagas.storage import drafts, versions

LONGEST_ID = 100


def about_a_text(view: Callable[..., HttpResponse]) -> View:
    @wraps(view)
    def checked(request: HttpRequest, sitting: Sitting, id: str, field: str) -> HttpResponse:
        text = writing.text_id(id, field)
        if not writing.write_text.open_to(sitting.seat) or len(text) > LONGEST_ID:
            raise Http404
        return view(request, sitting, text)

    return seated(checked)


@require_http_methods(["GET", "POST"])
@about_a_text
def open_or_save(request: HttpRequest, sitting: Sitting, text: str) -> HttpResponse:
    if request.method == "GET":
        _, typed = _opened(sitting, text)
        return JsonResponse({"text": typed, "was": digest(typed)})
    try:
        # Pydantic's own parser refuses half of a surrogate pair, which a save may start with.
        sent = drafts.Save.model_validate(json.loads(request.body))
    except (ValueError, RecursionError):
        return _refused("That save cannot be read.", 400)
    try:
        draft = drafts.save(sitting.game, sitting.saga, sitting.seat, text, sent)
        if sent.publish:
            drafts.publish(sitting.game, sitting.saga, sitting.seat, draft)
    except drafts.NeedsWhole:
        return _refused("Send the whole text.", 409)
    except Refusal as refusal:
        return _refused(refusal.reason, 422)
    others = [one.by for one in versions.drafts(sitting.saga, text) if one.id != draft.id]
    return JsonResponse({"others": sorted(set(others)) if sitting.is_gm else []})


@require_GET
@about_a_text
def show_versions(request: HttpRequest, sitting: Sitting, text: str) -> HttpResponse:
    """The list of them, or with `?id=` the text of one."""
    _opened(sitting, text)
    kept = {one.id: one for one in versions.of(sitting.saga, text, sitting.seat)}
    if "id" not in request.GET:
        listed = [
            {"id": one.id, "by": one.by, "saved": one.saved, "length": len(one.text)}
            for one in kept.values()
        ]
        return JsonResponse({"versions": listed})
    if version := kept.get(request.GET.get("id", "")):
        return JsonResponse({"text": version.text})
    raise Http404


@require_POST
@about_a_text
def preview(request: HttpRequest, sitting: Sitting, text: str) -> HttpResponse:
    record, _ = _opened(sitting, text)
    typed = writing.cleaned(request.body.decode(errors="replace")[:LONGEST_NOTE])
    return HttpResponse(sitting.addressed(prose.markdown(notes(sitting.state(), typed, record))))


@require_GET
@seated
def complete(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    found = completing.choices(sitting.state(), request.GET.get("q", ""))
    return JsonResponse({"choices": [choice._asdict() for choice in found]})


def _opened(sitting: Sitting, text: str) -> tuple[Record, str]:
    found = drafts.opened(sitting.game, sitting.saga, sitting.seat, text)
    if found is None:
        raise Http404
    return found


def _refused(reason: str, status: int) -> HttpResponse:
    return HttpResponse(reason, "text/plain; charset=utf-8", status)
