"""How a view answers with a job."""

from collections.abc import Callable
from functools import partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from django.core.files.storage import FileSystemStorage
from django.http import HttpRequest, HttpResponse

from sagas.jobs.job import UPLOAD, Ending, Interlude, Job, Progress, Upload, reporting

# The key, in an ASGI scope, of the list in which a view leaves its job for `config.replies`.
JOBS = "haint.jobs"
MOST_AT_ONCE = 5
TOO_MANY = f"You have {MOST_AT_ONCE} of these under way already. Wait for one to finish."

# The folder of each job that may still be under way, and who asked for it at which address.
_askers: dict[str, tuple[str, object]] = {}


def download(
    request: HttpRequest, response: HttpResponse, write: Callable[[IO[bytes]], None]
) -> HttpResponse:
    """`response` gives the headers, and `write` the file."""
    return _answer(request, response, Job(write, "out", _folder()))


def upload(
    request: HttpRequest, work: Callable[[Progress, Upload], Ending], changes: int | None = None
) -> HttpResponse:
    """For the form in `parts/job.html`."""
    response = HttpResponse(content_type="application/jsonl", headers={"X-Accel-Buffering": "no"})
    sent = request.FILES.get("file")
    if sent is None:
        Progress(output := BytesIO()).end(Ending(refusal="Choose a file first."))
        response.write(output.getvalue())
        return response
    folder = _folder()
    FileSystemStorage(folder.name).save(UPLOAD, sent)
    file = Upload(sent.name or "", Path(folder.name, UPLOAD))
    return _answer(request, response, Job(partial(reporting, work, file), "in", folder, changes))


def _folder() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="haint-job-", ignore_cleanup_errors=True)


def _has_room_for(job: Job, asker: tuple[str, object]) -> bool:
    """Or one seat could fill the disk with stalled downloads, and keep all others waiting."""
    for folder in [*_askers]:
        if not Path(folder).exists():
            _askers.pop(folder, None)
    _askers[job.folder.name] = asker
    return [*_askers.values()].count(asker) <= MOST_AT_ONCE


def _answer(request: HttpRequest, response: HttpResponse, job: Job) -> HttpResponse:
    if not _has_room_for(job, asker=(request.path, request.user.pk)):
        job.folder.cleanup()
        return HttpResponse(TOO_MANY, "text/plain; charset=utf-8", status=429)
    if scope := request.META.get("asgi.scope"):
        scope[JOBS].append(job)
        return response
    # Django's test client has no event loop to hand the job to.
    with job.folder:
        _do_here(job, output := BytesIO())
    response.write(output.getvalue())
    return response


def _do_here(job: Job, output: IO[bytes]) -> None:
    try:
        job.work(output)
    except Interlude as interlude:
        interlude.work(output)
        _do_here(job, output)
