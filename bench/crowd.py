"""One process with one table, and then with a club's worth."""

import asyncio
import random
import resource
from typing import Any

import psutil

from bench import sagas
from bench.client import Table, percentile

TABLES = 200
MOVES_A_SECOND = 40
SECONDS = 25
MB = 1_000_000


def measure(games: list[str], seed: int) -> dict[str, Any]:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(8192, most_files), most_files))
    saved = [sagas.save(sagas.demo(games[n % len(games)], seed + n)) for n in range(TABLES)]
    sagas.gm_cookie()
    with sagas.server() as server:
        return asyncio.run(_play(server.port, psutil.Process(server.process.pid), saved, seed))


async def _play(
    port: int, process: psutil.Process, saved: list[sagas.Saved], seed: int
) -> dict[str, Any]:
    tables = [await saved[0].sit_down(port)]
    for _ in range(50):
        await tables[0].roll()
    idle = process.memory_info().rss
    tables += [await saga.sit_down(port) for saga in saved[1:]]

    source, rolls = random.Random(seed), []
    turns = {table: asyncio.Lock() for table in tables}

    async def roll(table: Table, after: float) -> float:
        await asyncio.sleep(after)
        async with turns[table]:
            return await table.roll()

    for _ in range(MOVES_A_SECOND * SECONDS):
        rolls.append(roll(source.choice(tables), source.uniform(0, SECONDS)))
    times = await asyncio.gather(*rolls)
    crowded = process.memory_info().rss
    for table in tables:
        table.close()
    return {"idle_mb": idle / MB, "crowd_mb": crowded / MB, "crowd_p95_ms": percentile(times, 95)}
