"""Every page and every move, on a new Saga and on one of 100,000 entries and 500 characters."""

import asyncio
import random
from collections.abc import Iterator
from datetime import timedelta
from statistics import median
from typing import Any

from bench import pages, sagas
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
PAGE_TIMES = 9
MOVE_TIMES = 5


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
    for _ in range(CHARACTERS):
        sagas.add_someone(group)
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
    wander(played, 1500)
    pool, source = list(played.memory.entries.values()), random.Random(seed)
    for number in range(ENTRIES):
        entry, trace = source.choice(pool)
        ago = timedelta(days=365 * YEARS * (1 - number / ENTRIES))
        when = {"session": 1 + number * SESSIONS // ENTRIES, "at": group.game.starts - ago}
        yield entry.model_copy(update={"id": f"entry-{number:014}", **when}), trace


async def _pages(port: int, new: sagas.Saved, large: sagas.Saved) -> list[dict[str, Any]]:
    rows = []
    in_the_large = pages.addresses(large)
    for name, small_url in pages.addresses(new).items():
        large_url, held = in_the_large[name], name in pages.everyday(new)
        browser = await sagas.connect(port, small_url)
        times = [
            [await timed(browser.get(url), 200) for url in (small_url, large_url)]
            for _ in range(PAGE_TIMES)
        ]
        queries = [pages.queries("get", url) for url in (small_url, large_url)]
        rows.append(_row(new, name, times, queries, held))
        browser.writer.close()
    return rows


async def _moves(
    port: int, new: Stage, large: Stage, samples: list[Sample]
) -> list[dict[str, Any]]:
    rows = []
    for sample in samples:
        urls = [
            f"{seat_url(s.saga.id, sample.seat.id)}moves/{sample.tap.move.name}"
            for s in (new, large)
        ]
        browser, times, queries = await sagas.connect(port, urls[0]), [], []
        inputs = sample.as_posted()
        for _ in range(MOVE_TIMES):
            times.append(
                [
                    await _staged(browser, s, sample, url)
                    for s, url in zip((new, large), urls, strict=True)
                ]
            )
        for stage, url in zip((new, large), urls, strict=True):
            stage.set(sample)
            queries.append(pages.queries("post", url, inputs))
        rows.append(
            _row(new.saga, sample.tap.move.name, times, queries, sample.is_for_one_character)
        )
        browser.writer.close()
    return rows


async def _staged(browser: Connection, stage: Stage, sample: Sample, url: str) -> float:
    stage.set(sample)
    return await timed(browser.post(url, sample.as_posted()), 200, 204)


def _row(
    saga: sagas.Saved, name: str, times: list[list[float]], queries: list[int], held: bool
) -> dict[str, Any]:
    new, large = (median(column) for column in zip(*times, strict=True))
    return {
        "game": saga.group.game.package,
        "name": name,
        "new_ms": round(new, 1),
        "large_ms": round(large, 1),
        "ratio": round(median(big / small for small, big in times), 2),
        "new_queries": queries[0],
        "large_queries": queries[1],
        "held_to_ratio": held,
    }
