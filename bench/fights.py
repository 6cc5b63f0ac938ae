"""An attack that lands, from the post to the last of six streams, all of them on the fight."""

import asyncio
import sys
from importlib import import_module
from statistics import median
from typing import Any, NamedTuple

from bench import moves, sagas
from bench.client import Inputs, Table, game_row, percentile, timed, worst
from games.common import tonight
from games.engine import Character, Outcome, Seat, Tap, family_of
from games.engine.chronicle.traces import Change
from games.testing import MemoryTable
from sagas.seats import seat_url

HITS = 60
HITS_IN_A_BIG_FIGHT = 20
FIGHTERS = 8
BIG_FIGHT = 40


class Hit(NamedTuple):
    saga: sagas.Saved
    path: str
    inputs: Inputs
    # The ids of the characters that it changes.
    changes: list[str]

    @property
    def seat_url(self) -> str:
        return self.path.partition("moves/")[0]


def measure(games: list[str], seed: int) -> dict[str, Any]:
    hits = {game: (hit_in(game, seed), hit_in(game, seed, BIG_FIGHT)) for game in games}
    spare = sagas.save(sagas.demo(games[0], seed))
    sagas.gm_cookie()
    with (
        sagas.server() as haint,
        sagas.server(command=[sys.executable, "-m", "bench.floor"]) as floor,
    ):
        rows = asyncio.run(_each_game(haint.port, floor.port, hits, spare.id))
    return worst(rows) | {"in_a_fight": rows}


def hit_in(game: str, seed: int, fighters: int = FIGHTERS) -> Hit:
    """Each game's `situations.a_hit` sets up a fight of this size, and ends on a player's hit."""
    taps: list[tuple[Seat, Tap]] = []

    class Watched(MemoryTable):
        def send(self, seat: Seat, tap: Tap) -> Outcome:
            taps.append((seat, tap))
            return super().send(seat, tap)

    table = Watched(game, seed)
    import_module(f"tests.games.{game}.situations").a_hit(table, fighters)
    (seat, tap), hit = taps[-1], table.last
    changes = [id for id, _, _ in hit.changes if family_of(id) == Character.family]
    assert changes, "it hurt nobody"
    table.memory.save(hit._replace(changes=[Change(id, now, was) for id, was, now in hit.changes]))
    if not tonight.pinned(table.saga):
        table.make(tonight.start_plan)
    saga = sagas.save(table)
    dice = {f"_die-{name}": [*map(str, faces)] for name, faces in tap.cup.rolled.items()}
    path = f"{seat_url(saga.id, seat.id)}moves/{tap.move.name}"
    return Hit(saga, path, {**tap.inputs, **dice}, changes)


async def _each_game(
    port: int, floor_port: int, hits: dict[str, tuple[Hit, Hit]], spare: int
) -> list[dict[str, Any]]:
    floor = await moves.floor_table(floor_port, spare)
    rows = []
    for game, (usual, big) in hits.items():
        ours, cards, floors = await _timed(port, usual, floor, HITS)
        in_a_big_fight, _, _ = await _timed(port, big, floor, HITS_IN_A_BIG_FIGHT)
        figures = {
            "hit_p50_ms": median(ours),
            "hit_p95_ms": percentile(ours, 95),
            "hit_over_floor": median(ours) / median(floors),
            "big_fight_ms": median(in_a_big_fight),
            "card_ms": median(cards),
        }
        rows.append(game_row(game, figures))
    floor.close()
    return rows


async def _timed(port: int, hit: Hit, floor: Table, hits: int) -> list[tuple[float, ...]]:
    """The times of the hits, of their cards and of the floor.

    The GM undoes each hit, untimed, so that the next one lands on the same fight. Whoever it
    changed is then renamed, or the next would find its sheets and its drawings in the caches.
    """
    table = await hit.saga.sit_down(port)
    table.path, table.inputs = hit.path, hit.inputs
    gm = await sagas.connect(port, hit.saga.gm_url)
    undoing = Table(gm, f"{hit.saga.gm_url}moves/undo", {}, table.streams)
    times = []
    renaming = Table(gm, f"{hit.saga.gm_url}moves/edit", {}, table.streams)
    for number in range(moves.WARM_UP + hits):
        ours, entry = await moves.rested(table), table.streams[0].newest
        card = await timed(table.roller.get(f"{hit.seat_url}roll/{entry}"), 200)
        times.append((ours, card, await moves.rested(floor)))
        undoing.inputs = {"entry": [entry]}
        await undoing.roll()
        for at, id in enumerate(hit.changes):
            renaming.inputs = {"record": [id], "field": ["name"], "value": [f"No. {number}-{at}"]}
            await renaming.roll()
    table.close()
    undoing.close()
    return list(zip(*times[moves.WARM_UP :], strict=True))
