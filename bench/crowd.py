"""One process with one table, and then with a club's worth, half of them in a fight."""

import asyncio
import random
import resource
from collections.abc import AsyncIterator
from itertools import count
from typing import Any

import psutil

from bench import fights, sagas
from bench.client import Table, game_row, percentile, timed
from games.engine import MB

TABLES = 200
MOVES_A_SECOND = 40
SECONDS = 25
IDLE_ROLLS = 50
# Makes a table's next move when it is asked to, and gives the time that it took.
Moves = AsyncIterator[float]


def measure(games: list[str], seed: int) -> dict[str, Any]:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(8192, most_files), most_files))
    pairs = [(games[n % len(games)], seed + 2 * n) for n in range(TABLES // 2)]
    calm = [sagas.save(sagas.demo(game, own)) for game, own in pairs]
    fighting = [fights.hit_in(game, own + 1) for game, own in pairs]
    sagas.gm_cookie()
    alone = []
    for game, saga in zip(games, calm, strict=False):
        with sagas.server() as server:
            alone.append(game_row(game, {"idle_mb": asyncio.run(_idle(server, saga))}))
    with sagas.server() as server:
        crowd = asyncio.run(_crowd(server, calm, fighting, seed))
    return {"idle_mb": max(row["idle_mb"] for row in alone), "one_table": alone, **crowd}


async def _idle(server: Any, saga: sagas.Saved) -> float:
    table = await _arrive(server.port, saga)
    moves = _rolls(table)
    for _ in range(IDLE_ROLLS):
        await anext(moves)
    resident = _resident(server)
    table.close()
    return resident


async def _crowd(
    server: Any, calm: list[sagas.Saved], fighting: list[fights.Hit], seed: int
) -> dict[str, float]:
    rolling = [await _arrive(server.port, saga) for saga in calm]
    hitting = [await _arrive(server.port, hit.saga) for hit in fighting]
    tables = [*map(_rolls, rolling), *map(_fight, hitting, fighting)]
    source, turns = random.Random(seed), {moves: asyncio.Lock() for moves in tables}

    async def move(moves: Moves, after: float) -> float:
        await asyncio.sleep(after)
        async with turns[moves]:
            return await anext(moves)

    moments = (source.uniform(0, SECONDS) for _ in range(MOVES_A_SECOND * SECONDS))
    times = await asyncio.gather(*(move(source.choice(tables), after) for after in moments))
    resident = _resident(server)
    for table in *rolling, *hitting:
        table.close()
    return {
        "crowd_mb": resident,
        "crowd_p50_ms": percentile(times, 50),
        "crowd_p95_ms": percentile(times, 95),
    }


async def _arrive(port: int, saga: sagas.Saved) -> Table:
    for url in saga.screens[:2]:
        browser = await sagas.connect(port, url)
        await timed(browser.get(url), 200)
        browser.writer.close()
    return await saga.sit_down(port)


async def _rolls(table: Table) -> Moves:
    while True:
        yield await _with_its_card(table)


async def _fight(table: Table, hit: fights.Hit) -> Moves:
    """A hit, the GM's undo of it so that the next can land, and a new name for a character."""
    table.path, table.inputs = hit.path, hit.inputs
    url, sheet = hit.saga.gm_url, hit.saga.party[0]
    gm = await sagas.connect(table.roller.port, url)
    for number in count():
        yield await _with_its_card(table)
        undone = {"entry": [table.streams[0].newest]}
        yield await Table(gm, f"{url}moves/undo", undone, table.streams).roll()
        named = {"record": [sheet.id], "field": ["name"], "value": [f"{sheet} {number}"]}
        yield await Table(gm, f"{url}moves/edit", named, table.streams).roll()


async def _with_its_card(table: Table) -> float:
    """The phone that rolled goes on to fetch the roll's card, untimed."""
    took, seat = await table.roll(), table.path.partition("moves/")[0]
    await timed(table.roller.get(f"{seat}roll/{table.streams[0].newest}"), 200)
    return took


def _resident(server: Any) -> float:
    return psutil.Process(server.process.pid).memory_info().rss / MB
