"""Bringing notes in, and downloading a Saga's pages as a vault."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_GET, require_POST

from games.common.arrivals import Choices
from games.engine import Title
from sagas.jobs import responses
from sagas.jobs.job import Ending, Progress, Upload
from sagas.screens import jinja
from sagas.seats import Sitting, gm_only, seated
from sagas.vault import exporting, reading, screens
from sagas.vault.importing import Import
from sagas.vault.planning import ImportPlan
from sagas.vault.tray import Tray
from sagas.views.downloads import download


@require_POST
@gm_only
def bring_notes(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    """The file is sent once for its preview and again to be brought in, so none is ever kept."""
    ticked = {name: name in request.POST for name in Choices.model_fields}
    choices = Choices(**ticked) if "confirmed" in request.POST else None
    return responses.upload(request, partial(_bring, sitting, choices), changes=sitting.saga)


@require_GET
@seated
def download_vault(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    response = download(sitting.state().the(Title).name, "zip", "application/zip")
    return responses.download(request, response, partial(exporting.write, sitting=sitting))


def _bring(sitting: Sitting, choices: Choices | None, progress: Progress, file: Upload) -> Ending:
    through = partial(progress.through, "Reading the notes")
    with reading.opened(file.name, file.path, through) as vault:
        progress.show("Comparing them with your pages", 0, 1)
        plan = ImportPlan(sitting, vault)
        if choices is None:
            html = jinja.macros("parts/bring.html").preview(screens.preview(plan))
        else:
            result = Import(sitting, plan, choices, progress).run(Tray(file.path.with_name("tray")))
            html = jinja.macros("parts/bring.html").report(screens.report(plan, choices, result))
    return Ending(html=sitting.addressed(html))
