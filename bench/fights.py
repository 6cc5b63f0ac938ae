"""An attack that lands, from the post to the last of six streams, all of them on the fight."""

import asyncio
import sys
from importlib import import_module
from statistics import median
from typing import Any, NamedTuple

from bench import moves, sagas
from bench.client import Inputs, Table, percentile
from games.engine import Outcome, Seat, Tap
from games.engine.chronicle.traces import Change
from games.testing import MemoryTable
from sagas.seats import seat_url

HITS = 100
FIGHTERS = {"hit": 8, "big_fight": 40}


class Hit(NamedTuple):
    saga: sagas.Saved
    path: str
    inputs: Inputs


def measure(games: list[str], seed: int) -> dict[str, Any]:
    hits = {(game, name): hit_in(game, seed, n) for game in games for name, n in FIGHTERS.items()}
    spare = sagas.save(sagas.demo(games[0], seed))
    sagas.gm_cookie()
    with (
        sagas.server() as haint,
        sagas.server(command=[sys.executable, "-m", "bench.floor"]) as floor,
    ):
        rows = asyncio.run(_each_game(haint.port, floor.port, hits, spare.id))
    keys = ("hit_p50_ms", "hit_p95_ms", "hit_over_floor", "big_fight_ms")
    return {key: max(row[key] for row in rows) for key in keys} | {"in_a_fight": rows}


def hit_in(game: str, seed: int, fighters: int) -> Hit:
    """Each game's `situations.a_hit` sets up a fight of this size, and ends on a player's hit."""
    taps: list[tuple[Seat, Tap]] = []

    class Watched(MemoryTable):
        def send(self, seat: Seat, tap: Tap) -> Outcome:
            taps.append((seat, tap))
            return super().send(seat, tap)

    table = Watched(game, seed)
    import_module(f"tests.games.{game}.situations").a_hit(table, fighters)
    (seat, tap), hit = taps[-1], table.last
    assert any(id.startswith("character") for id, _, _ in hit.changes), "it hurt nobody"
    table.memory.save(hit._replace(changes=[Change(id, now, was) for id, was, now in hit.changes]))
    saga = sagas.save(table)
    dice = {f"_die-{name}": [*map(str, faces)] for name, faces in tap.cup.rolled.items()}
    return Hit(saga, f"{seat_url(saga.id, seat.id)}moves/{tap.move.name}", {**tap.inputs, **dice})


async def _each_game(
    port: int, floor_port: int, hits: dict[tuple[str, str], Hit], spare: int
) -> list[dict[str, Any]]:
    floor = await moves.floor_table(floor_port, spare)
    rows: dict[str, dict[str, Any]] = {}
    for (game, name), hit in hits.items():
        ours, floors = await _timed(port, hit, floor)
        figures = {"big_fight_ms": median(ours)}
        if name == "hit":
            figures = {"hit_p50_ms": median(ours), "hit_p95_ms": percentile(ours, 95)}
            figures["hit_over_floor"] = median(ours) / median(floors)
        rows.setdefault(game, {"game": game}).update({k: round(v, 2) for k, v in figures.items()})
    floor.close()
    return list(rows.values())


async def _timed(port: int, hit: Hit, floor: Table) -> tuple[list[float], list[float]]:
    """The GM undoes each hit, untimed, so that the next one lands on the same fight."""
    table = await hit.saga.sit_down(port)
    table.path, table.inputs = hit.path, hit.inputs
    gm = await sagas.connect(port, hit.saga.gm_url)
    undoing = Table(gm, f"{hit.saga.gm_url}moves/undo", {}, table.streams)
    ours, floors = [], []
    for _ in range(moves.WARM_UP + HITS):
        ours.append(await moves.rested(table))
        floors.append(await moves.rested(floor))
        undoing.inputs = {"entry": [table.streams[0].newest]}
        await undoing.roll()
    table.close()
    undoing.close()
    return ours[moves.WARM_UP :], floors[moves.WARM_UP :]
