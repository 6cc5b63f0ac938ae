"""Every page and every move, on a new Saga and on one of 100,000 entries and 500 characters."""

import asyncio
import random
from collections.abc import Awaitable, Callable, Iterator, Sequence
from datetime import timedelta
from functools import partial
from math import inf
from statistics import median
from typing import Any

from bench import huge, pages, sagas
from bench.client import Connection, timed
from bench.samples import Sample, Stage, sample_every_move
from games.common import Group, ties
from games.common.sessions import start_session
from games.engine import Character, Entry, Play
from games.engine.chronicle.traces import Trace
from games.testing.wandering import wander
from sagas.seats import seat_url

ENTRIES = 100_000
CHARACTERS = 500
SESSIONS = 200
YEARS = 40
FEW_TIMES = 3
# What comes near a budget is timed afresh this often, so that one slow answer cannot decide it.
MANY_TIMES = 15
NEAR_MS = 22
NEAR_RATIO = 1.25


def measure(games: list[str], seed: int) -> dict[str, Any]:
    found: dict[str, list[dict[str, Any]]] = {"pages": [], "moves": []}
    for game in games:
        new, grown = sagas.save(sagas.demo(game, seed)), grown_from_demo(game, seed)
        large = sagas.save(grown, long_chronicle(grown, seed))
        samples = sample_every_move(game)
        with sagas.server() as server:
            found["pages"] += asyncio.run(_pages(server.port, new, large))
            found["moves"] += asyncio.run(
                _moves(server.port, Stage(new, new), Stage(large, new), samples)
            )
    rows = [*found["pages"], *found["moves"]]
    return {
        **{
            name: sorted(listed, key=lambda row: -row["large_ms"]) for name, listed in found.items()
        },
        "slowest_page_ms": max(row["large_ms"] for row in found["pages"]),
        "large_over_new": max(row["ratio"] for row in rows if row["held_to_ratio"]),
    }


def grown_from_demo(game: str, seed: int) -> Group:
    """The demo, hundreds of sessions and characters later."""
    group: Any = sagas.demo(game, seed)
    npcs = huge.grow(sagas.demo(game, seed), CHARACTERS, 0)
    group.arrange(lambda play: [*map(play.add, npcs)])
    for _ in range(SESSIONS):
        group.make(start_session)

    def intermarry(play: Play) -> None:
        people = play.npcs(Character)
        for at, child in enumerate(people[1:], 1):
            elder = group.source.choice(people[max(0, at - 20) : at])
            kin = group.source.choice(["parent", "parent", "spouse", "none"])
            play.add(ties.Tie(first=elder.id, second=child.id, text="Bound for life", kin=kin))

    group.arrange(intermarry)
    return group  # type: ignore[no-any-return]


def long_chronicle(group: Group, seed: int) -> Iterator[tuple[Entry, Trace]]:
    """The entries of a few hours' random play, drawn again and again across the years."""
    played = sagas.demo(group.game.package, seed)
    wander(played, 800)
    pool, source = list(played.memory.entries.values()), random.Random(seed)
    for number in range(ENTRIES):
        entry, trace = source.choice(pool)
        ago = timedelta(days=365 * YEARS * (1 - number / ENTRIES))
        when = {"session": 1 + number * SESSIONS // ENTRIES, "at": group.game.starts - ago}
        yield entry.model_copy(update={"id": f"entry-{number:014}", **when}), trace


async def _pages(port: int, new: sagas.Saved, large: sagas.Saved) -> list[dict[str, Any]]:
    rows, everyday = [], pages.everyday(new)
    in_the_large = pages.addresses(large)
    for name, address in pages.addresses(new).items():
        urls = address, in_the_large[name]
        browser = await sagas.connect(port, address)
        requests = [partial(_page, browser, url) for url in urls]
        times = await _compared(requests, is_held=name in everyday, near_ms=NEAR_MS)
        rows.append(_row(new, name, times, [pages.queries("get", url) for url in urls]))
        browser.writer.close()
    return rows


async def _moves(
    port: int, new: Stage, large: Stage, samples: list[Sample]
) -> list[dict[str, Any]]:
    rows = []
    for sample in samples:
        browser = await sagas.connect(port, _address(new, sample))
        requests = [partial(_move, browser, stage, sample) for stage in (new, large)]
        times = await _compared(requests, is_held=sample.is_for_one_character)
        queries = []
        for stage in new, large:
            stage.set(sample)
            queries.append(pages.queries("post", _address(stage, sample), sample.as_posted()))
        rows.append(_row(new.saga, sample.tap.move.name, times, queries))
        browser.writer.close()
    return rows


async def _page(browser: Connection, url: str) -> float:
    return await timed(browser.get(url), 200)


async def _move(browser: Connection, stage: Stage, sample: Sample) -> float:
    stage.set(sample)
    return await timed(browser.post(_address(stage, sample), sample.as_posted()), 200, 204)


def _address(stage: Stage, sample: Sample) -> str:
    return f"{seat_url(stage.saga.id, sample.seat.id)}moves/{sample.tap.move.name}"


async def _compared(
    requests: Sequence[Callable[[], Awaitable[float]]], *, is_held: bool, near_ms: float = inf
) -> dict[str, Any]:
    """The new Saga and the large one in turn, so that both meet the same noise."""
    for rounds in FEW_TIMES, MANY_TIMES:
        times = [[await request() for request in requests] for _ in range(rounds)]
        new, large = map(median, zip(*times, strict=True))
        ratio = median(big / small for small, big in times)
        if large < near_ms and not (is_held and ratio > NEAR_RATIO):
            break
    figures = {"new_ms": round(new, 1), "large_ms": round(large, 1), "ratio": round(ratio, 2)}
    return figures | {"held_to_ratio": is_held}


def _row(saga: sagas.Saved, name: str, times: dict[str, Any], queries: list[int]) -> dict[str, Any]:
    counts = {"new_queries": queries[0], "large_queries": queries[1]}
    return {"game": saga.group.game.package, "name": name, **times, **counts}
