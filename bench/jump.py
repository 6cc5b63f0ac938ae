"""A 12-year jump over 500 characters and 500 reminders."""

import asyncio
from datetime import timedelta
from statistics import median
from typing import Any

from bench import huge, sagas
from bench.client import game_row, timed, worst
from games.common import timekeeping
from games.engine import Event, Prompt, Record, Scene
from games.testing.table import rows_of

YEARS = 12
CHARACTERS = REMINDERS = 500
TIMES = 5


def measure(games: list[str], seed: int) -> dict[str, Any]:
    waiting = {
        game: [before_a_jump(game, seed + n, CHARACTERS, REMINDERS) for n in range(1 + TIMES)]
        for game in games
    }
    sagas.gm_cookie()
    with sagas.server() as server:
        times = {game: asyncio.run(_jumps(server.port, waiting[game])) for game in games}
    # The first of each game also loads that game.
    rows = [game_row(game, {"jump_ms": median(times[game][1:])}) for game in games]
    return worst(rows) | {"jumps": rows}


def before_a_jump(game: str, seed: int, npcs: int, reminders: int) -> sagas.Saved:
    """The demo, with nothing pending that would stop the jump short."""
    group: Any = sagas.demo(game, seed)
    for id in rows_of(group.memory):
        if id.startswith((Event.family, Prompt.family, Scene.family)):
            del group.memory.families[id.partition("-")[0]][id]
    saga, now = sagas.save(group), group.saga.now
    added: list[Record] = [*huge.grow(sagas.demo(game, seed), npcs, 0)] if npcs else []
    for number in range(reminders):
        due = now + timedelta(days=group.source.uniform(1, 365 * YEARS - 1))
        id, title = f"{Event.family}-{number:014}", f"The debt falls due, number {number}"
        added.append(timekeeping.Reminder(id=id, rank=10**9 + number, title=title, due=due))
    sagas.put_rows(saga.id, (record.as_row() for record in added))
    return saga


async def _jumps(port: int, waiting: list[sagas.Saved]) -> list[float]:
    times = []
    for saga in waiting:
        gm = await sagas.connect(port, saga.gm_url)
        url = f"{saga.gm_url}moves/{timekeeping.jump_ahead.name}"
        times.append(await timed(gm.post(url, {"amount": [f"{YEARS}"], "unit": ["years"]}), 204))
        gm.writer.close()
    return times
