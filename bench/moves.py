"""A saved roll, from the post to the last of six streams, beside the floor."""

import asyncio
import sys
from statistics import median
from typing import Any

from bench import sagas
from bench.client import Connection, Stream, Table, percentile

ROLLS = 300
WARM_UP = 20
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
    keys = ("move_p50_ms", "move_p95_ms", "move_over_floor", "redraw_p50_ms")
    return {key: max(row[key] for row in rows) for key in keys} | {"by_game": rows}


async def _each_game(
    port: int, floor_port: int, saved: dict[str, sagas.Saved], spare: int
) -> list[dict[str, Any]]:
    roller, *listeners = [await Connection(floor_port, sagas.gm_cookie()).open() for _ in range(7)]
    floor = Table(
        roller, f"/roll/{spare}", {}, [await Stream(c).open("/stream") for c in listeners]
    )
    rows = []
    for game, saga in saved.items():
        table = await saga.sit_down(port)
        # Turn and turn about, so that both meet the same noise.
        pairs = [(await _rested(table), await _rested(floor)) for _ in range(WARM_UP + ROLLS)]
        ours, floors = zip(*pairs[WARM_UP:], strict=True)
        figures = {
            "move_p50_ms": median(ours),
            "move_p95_ms": percentile(ours, 95),
            "floor_p50_ms": median(floors),
            "move_over_floor": median(ours) / median(floors),
            "redraw_p50_ms": median(await _redraws(table, saga)),
        }
        rows.append({"game": game} | {key: round(value, 2) for key, value in figures.items()})
        table.close()
    floor.close()
    return rows


async def _redraws(table: Table, saga: sagas.Saved) -> list[float]:
    """The worst case of a one-character move: a change that every screen showing them must draw."""
    table.path, times = f"{saga.player_urls[0]}moves/edit?record={saga.party[0].id}&field=name", []
    for number in range(ROLLS // 5):
        table.inputs = {"value": [f"Name {number}"]}
        times.append(await _rested(table))
    return times


async def _rested(table: Table) -> float:
    await asyncio.sleep(PAUSE)
    return await table.roll()
