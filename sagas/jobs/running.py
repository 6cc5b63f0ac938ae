"""The server's side of a job: starting its process, and following what that writes."""

import asyncio
import copyreg
import pickle
import subprocess
import sys
import threading
from collections.abc import AsyncGenerator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from games import catalog
from games.engine import Game
from sagas.jobs.job import INTERLUDE, OUTPUT, WORK, Abandoned, Job, do
from sagas.live.rooms import in_thread
from sagas.storage import waking

CHUNK = 64_000
LOOK_SECONDS = 0.05

# The automatic backup takes a turn in both at once.
LANES = {lane: ThreadPoolExecutor(1, f"jobs {lane}") for lane in ("in", "out")}
copyreg.pickle(Game, lambda game: (catalog.load, (game.package,)))


async def output_of(job: Job) -> AsyncGenerator[bytes, None]:
    """Closing this abandons the job. The output waits on disk, so no slow reader holds a lane."""
    with job.folder as folder:
        Path(folder, WORK).write_bytes(pickle.dumps(job.work))
        Path(folder, OUTPUT).touch()
        abandoned = threading.Event()
        queued = LANES[job.lane].submit(_run, job, abandoned)
        running = asyncio.wrap_future(queued)
        try:
            with Path(folder, OUTPUT).open("rb", buffering=0) as output:
                while not running.done():
                    if chunk := output.read(CHUNK):
                        yield chunk
                    else:
                        await asyncio.wait([running], timeout=LOOK_SECONDS)
                while chunk := output.read(CHUNK):
                    yield chunk
            running.result()
        finally:
            abandoned.set()
            queued.cancel()
            await asyncio.wait([running])
            if saga := job.changes:
                await in_thread(lambda: waking.wake(saga))


def _run(job: Job, abandoned: threading.Event) -> None:
    interlude = Path(job.folder.name, INTERLUDE)
    _run_process(job, abandoned)
    with suppress(Abandoned):
        while interlude.exists():
            do(interlude, abandoned)
            interlude.unlink()
            _run_process(job, abandoned)


def _run_process(job: Job, abandoned: threading.Event) -> None:
    command = [sys.executable, "-m", "sagas.jobs", job.folder.name]
    # Leaving this closes its input, which tells it to stop, as the death of the server would.
    with subprocess.Popen(command, stdin=subprocess.PIPE) as process:
        while process.poll() is None and not abandoned.wait(LOOK_SECONDS):
            pass
    if process.returncode and not abandoned.is_set():
        raise subprocess.CalledProcessError(process.returncode, command)
