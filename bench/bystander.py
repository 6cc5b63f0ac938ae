"""One table's rolls, and the server's memory, while another table does the heaviest things."""

import asyncio
import secrets
import time
from collections.abc import Iterable
from contextlib import suppress
from statistics import median
from string import ascii_lowercase
from typing import Any

import httpx
import psutil

from bench import loads, sagas
from bench.client import Table
from games.engine import MB

PAUSE = 0.05
LOOK_SECONDS = 0.01
LOOKS_BETWEEN_HEADCOUNTS = 10


def measure(games: list[str], seed: int) -> dict[str, Any]:
    quiet = sagas.save(sagas.demo(games[0], seed - 1))
    sagas.gm_cookie()
    files = _each(quiet, loads.of_files_and_notes(games[seed % len(games)], seed))
    rules = [row for game in games for row in _each(quiet, loads.of_the_rules(game, seed))]
    rows = sorted(files + rules, key=lambda row: -row["wait_ms"])
    return {
        "bystander_ms": rows[0]["wait_ms"],
        "peak_mb": max(row["peak_mb"] for row in files),
        "loads": rows,
    }


def _each(quiet: sagas.Saved, heavy: Iterable[loads.Load]) -> list[dict[str, Any]]:
    """One after another on the same server, which keeps whatever memory the last one left it."""
    ready = list(heavy)
    with sagas.server() as server:
        return [asyncio.run(_beside(server, quiet, load)) for load in ready]


async def _beside(server: Any, quiet: sagas.Saved, load: loads.Load) -> dict[str, Any]:
    table = await quiet.sit_down(server.port)
    last_words = "Finished" + "".join(secrets.choice(ascii_lowercase) for _ in range(12))
    await table.roll()
    async with loads.browser(server.port) as http:
        urls = [f"{url}stream/{load.tab}" for url in load.saga.screens]
        streams = [await http.send(http.build_request("GET", url), stream=True) for url in urls]
        drawn = asyncio.gather(*(_until(stream, last_words) for stream in streams))

        async def work() -> float:
            start = time.monotonic()
            await load.work(http)
            took = time.monotonic() - start
            # Once every screen has this, all that the work changed has been drawn.
            await loads.post(http, f"{load.saga.gm_url}moves/say", {"text": [last_words]})
            await drawn
            return took

        working = asyncio.create_task(work())
        process = psutil.Process(server.process.pid)
        seconds, waits, peak = await asyncio.gather(
            working, _rolls(table, working), asyncio.to_thread(_peak, process, working)
        )
    table.close()
    return {
        "game": load.saga.group.game.package,
        "name": load.name,
        "seconds": round(seconds, 1),
        "wait_ms": round(max(waits)),
        "median_ms": round(median(waits)),
        "peak_mb": round(peak / MB),
        "left_mb": round(process.memory_info().rss / MB),
    }


async def _until(stream: httpx.Response, words: str) -> None:
    heard = b""
    async for chunk in stream.raise_for_status().aiter_raw():
        heard = heard[-len(words) :] + chunk
        if words.encode() in heard:
            return
    raise AssertionError(f"{stream.url} was dropped")


async def _rolls(table: Table, working: asyncio.Task[float]) -> list[float]:
    waits = [await table.roll()]
    while not working.done():
        await asyncio.sleep(PAUSE)
        waits.append(await table.roll())
    return waits


def _peak(server: psutil.Process, working: asyncio.Task[float]) -> int:
    """Of the resident memory of the server and all its children, summed."""
    peak = 0
    while not working.done():
        family = [server, *server.children(recursive=True)]
        for _ in range(LOOKS_BETWEEN_HEADCOUNTS):
            peak = max(peak, sum(map(_resident, family)))
            time.sleep(LOOK_SECONDS)
    return peak


def _resident(process: psutil.Process) -> int:
    with suppress(psutil.NoSuchProcess):
        return process.memory_info().rss
    return 0
