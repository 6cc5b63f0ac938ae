"""The server's side of a job: starting its process, and following what that writes."""

import asyncio
import copyreg
import pickle
import subprocess
import sys
from collections import defaultdict
from collections.abc import AsyncGenerator
from pathlib import Path

from games import catalog
from games.engine import Game
from sagas.jobs.job import OUTPUT, WORK, Job
from sagas.live.rooms import in_thread
from sagas.storage import waking

CHUNK = 64_000
LOOK_SECONDS = 0.05

_lanes: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
copyreg.pickle(Game, lambda game: (catalog.load, (game.package,)))


async def output_of(job: Job) -> AsyncGenerator[bytes, None]:
    """Closing this abandons the job. The output waits on disk, so no slow reader holds a lane."""
    with job.folder as folder:
        Path(folder, WORK).write_bytes(pickle.dumps(job.work))
        Path(folder, OUTPUT).touch()
        running = asyncio.create_task(_run(job))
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
            running.cancel()
            await asyncio.wait([running])


async def _run(job: Job) -> None:
    # Not asyncio's own subprocesses, which some of Windows' event loops do not have.
    command = [sys.executable, "-m", "sagas.jobs", job.folder.name]
    async with _lanes[job.lane]:
        process = subprocess.Popen(command, stdin=subprocess.PIPE)
        assert process.stdin
        try:
            await _ended(process)
        finally:
            # This tells it to stop, as the death of the server would.
            process.stdin.close()
            await _ended(process)
            if saga := job.changes:
                await in_thread(lambda: waking.wake(saga))
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)


async def _ended(process: subprocess.Popen[bytes]) -> None:
    while process.poll() is None:
        await asyncio.sleep(LOOK_SECONDS)
