"""A saved roll, from the post to the last of six streams, beside the floor."""

import asyncio
import sys
from statistics import median
from typing import Any

from bench import sagas
from bench.client import Connection, Stream, Table, game_row, percentile, worst

ROLLS = 150
WARM_UP = 10
# A table is never hammered. The pause also lets each server finish with the last roll.
PAUSE = 0.005


def measure(games: list[str], seed: int) -> dict[str, Any]:
    saved = {game: sagas.save(sagas.demo(game, seed)) for game in games}
    spare = sagas.save(sagas.demo(games[0], seed))
    sagas.gm_cookie()
    with (
        sagas.server() as haint,
        sagas.server(command=[sys.executable, "-m", "bench.floor"]) as floor,
    ):
        rows = asyncio.run(_each_game(haint.port, floor.port, saved, spare.id))
    return worst(rows) | {"a_plain_roll": rows}


async def _each_game(
    port: int, floor_port: int, saved: dict[str, sagas.Saved], spare: int
) -> list[dict[str, Any]]:
    floor = await floor_table(floor_port, spare)
    rows = []
    for game, saga in saved.items():
        table = await saga.sit_down(port)
        # Turn and turn about, so that both meet the same noise.
        pairs = [(await rested(table), await rested(floor)) for _ in range(WARM_UP + ROLLS)]
        ours, floors = zip(*pairs[WARM_UP:], strict=True)
        figures = {
            "move_p50_ms": median(ours),
            "move_p95_ms": percentile(ours, 95),
            "floor_p50_ms": median(floors),
            "move_over_floor": median(ours) / median(floors),
        }
        rows.append(game_row(game, figures))
        table.close()
    floor.close()
    return rows


async def floor_table(port: int, spare: int) -> Table:
    roller, *listeners = [await Connection(port, sagas.gm_cookie()).open() for _ in range(7)]
    return Table(roller, f"/roll/{spare}", {}, [await Stream(c).open("/stream") for c in listeners])


async def rested(table: Table) -> float:
    await asyncio.sleep(PAUSE)
    return await table.roll()
