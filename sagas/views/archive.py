"""Exporting, importing, archiving and deleting Sagas, and copying a table between them."""

from functools import partial
from typing import cast
from uuid import uuid4

from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from games.common import own_tables
from games.engine import GM_SEAT, Refusal, Tap, Title
from sagas import seats
from sagas.archive import exports, imports
from sagas.jobs import responses
from sagas.jobs.job import Ending, Progress, Upload
from sagas.models import Saga
from sagas.screens import jinja
from sagas.screens.refusals import Retry, refusal_html
from sagas.seats import Sitting, gm_only, seat_url, seated
from sagas.storage import moves
from sagas.views.downloads import download
from sagas.views.errors import refuse


@require_GET
@seated
def export(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    name = sitting.state().the(Title).name
    if sitting.is_gm:
        response = download(name, "haint", "application/octet-stream")
        write = partial(exports.write_saga, saga=Saga.objects.get(pk=sitting.saga))
    else:
        response = download(name, "json", "application/json")
        write = partial(exports.write_seat, sitting=sitting)
    return responses.download(request, response, write)


@require_http_methods(["GET", "POST"])
@login_required
def import_saga(request: HttpRequest) -> HttpResponse:
    if request.method == "GET":
        return render(request, "pages/import.html")
    return responses.upload(request, partial(_import_for, cast("int", request.user.pk)))


def _import_for(gm: int, progress: Progress, upload: Upload) -> Ending:
    show = partial(progress.show, "Bringing in the Saga")
    with upload.path.open("rb") as file:
        saga = imports.import_saga(file, User.objects.get(pk=gm), show)
    return Ending(go=f"{seat_url(saga.pk, GM_SEAT)}invite")


@require_POST
@gm_only
def shelve(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    saga, way = Saga.objects.filter(pk=sitting.saga), request.POST.get("as")
    if way == "deleted":
        if not sitting.is_owner:
            return refuse(sitting, Refusal("Only its owner can delete a Saga."))
        saga.update(deleted=timezone.now())
        return HttpResponse(headers={"HX-Redirect": "/"})
    saga.update(archived=way == "archived")
    return HttpResponse(status=204, headers={"Haint-Turn-To": f"{sitting.url}keep"})


@require_POST
@login_required
def bring_back(request: HttpRequest, saga: int) -> HttpResponse:
    kept = get_object_or_404(Saga, pk=saga, gm=request.user.pk)
    Saga.objects.filter(pk=kept.pk).update(deleted=None, archived=False)
    return redirect("home")


@require_POST
@gm_only
def copy_table(request: HttpRequest, sitting: Sitting, key: str) -> HttpResponse:
    """Over the same built-in table if the other Saga has it, and otherwise as a new one."""
    table, to = own_tables.find(sitting.state(), key), request.POST.get("to", "")
    other = seats.as_gm(request, int(to)) if to.isdecimal() and len(to) < 19 else None
    if table is None or other is None:
        raise Http404
    inputs = {"table": [key], "name": [table.name], "text": [own_tables.as_text(table)]}
    replaces = other.game is sitting.game and key in other.game.tables
    move = own_tables.save_table if replaces else own_tables.add_tables
    name = other.state().the(Title).name
    if replaces and own_tables.is_replaced(other.state(), key) and "replace" not in request.POST:
        asking = Refusal(f"{name} has its own version of {table.name}.")
        retry = Retry("Replace it", request.path, (("to", to), ("replace", "on")))
        return HttpResponse(sitting.addressed(refusal_html(sitting.game, asking, retry)))
    try:
        moves.make(other.saga, other.seat, Tap(move, inputs, request.POST.get("_key", uuid4().hex)))
    except moves.Repeated:
        pass
    except Refusal as refusal:
        return refuse(sitting, refusal)
    return HttpResponse(jinja.render("screen/copied.html", {"table": table.name, "saga": name}))
