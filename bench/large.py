"""Every page and every move, on a new Saga and on one of 100,000 entries and 500 characters."""

import asyncio
import random
from collections.abc import Iterator
from datetime import timedelta
from statistics import median
from time import perf_counter
from typing import Any

from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext

from bench import sagas
from bench.client import Connection
from bench.samples import Sample, Stage, sample_every_move
from games.common import Group, ties, timekeeping
from games.common.sessions import start_session
from games.engine import GM_SEAT, Character, Entry, Event, Play, Prompt, Scene
from games.engine.chronicle.traces import Trace
from games.testing.table import rows_of
from games.testing.wandering import wander
from sagas.screens.tabs import SHARED
from sagas.seats import seat_url

ENTRIES = 100_000
CHARACTERS = 500
SESSIONS = 200
YEARS = 40
PAGE_TIMES = 15
MOVE_TIMES = 9


def measure(games: list[str], seed: int) -> dict[str, Any]:
    found: dict[str, list[dict[str, Any]]] = {"pages": [], "moves": []}
    jumps = []
    for game in games:
        new, grown = sagas.save(sagas.demo(game, seed)), _grown(game, seed)
        large = sagas.save(grown, _long_chronicle(grown, seed))
        samples = sample_every_move(game)
        with sagas.server() as server:
            found["pages"] += asyncio.run(_pages(server.port, new, large))
            jumps.append(asyncio.run(_jump(server.port, large)))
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
        "jump_ms": max(jumps),
    }


def _grown(game: str, seed: int) -> Group:
    """The demo, hundreds of sessions and characters later."""
    group: Any = sagas.demo(game, seed)
    for _ in range(CHARACTERS):
        group.game.extra(group)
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


def _long_chronicle(group: Group, seed: int) -> Iterator[tuple[Entry, Trace]]:
    """The entries of a few hours' random play, drawn again and again across the years."""
    played = sagas.demo(group.game.package, seed)
    wander(played, 1500)
    pool, source = list(played.memory.entries.values()), random.Random(seed)
    for number in range(ENTRIES):
        entry, trace = source.choice(pool)
        ago = timedelta(days=365 * YEARS * (1 - number / ENTRIES))
        when = {"session": 1 + number * SESSIONS // ENTRIES, "at": group.game.starts - ago}
        yield entry.model_copy(update={"id": f"entry-{number:014}", **when}), trace


def _addresses(saga: sagas.Saved) -> dict[str, tuple[str, bool]]:
    """{name: (address, whether it is a sheet or a GM screen)}"""
    game, sheet = saga.group.game, saga.party[0].id
    found: dict[str, tuple[str, bool]] = {}
    for who, url, tabs in (
        ("gm", saga.gm_url, game.gm_tabs),
        ("player", saga.player_urls[0], game.player_tabs),
    ):
        paths = {"": "", **{tab.name: tab.name for tab in tabs}}
        paths |= {name: name for name, tab in SHARED.items() if who == "gm" or not tab.gm_only}
        del paths["display"]
        paths |= {name: f"{name}/{sheet}" for name in ("sheet", "edit", "about")}
        paths |= {
            f"search {q}": f"search?{q}" for q in ("q=the", "q=xyzzy", "q=s+t", "session=session-1")
        }
        paths |= {"search person": f"search?person={sheet}", "find": "find?q=e"}
        main = next(tab.name for tab in tabs if tab.when is None)
        found |= {
            f"{who} {n or 'main'}": (url + p, n in {"", "sheet", main}) for n, p in paths.items()
        }
    return found


async def _pages(port: int, new: sagas.Saved, large: sagas.Saved) -> list[dict[str, Any]]:
    rows = []
    for (name, (small_url, held)), (large_url, _) in zip(
        _addresses(new).items(), _addresses(large).values(), strict=True
    ):
        browser = await sagas.connect(port, small_url)
        times = [
            [await _timed(browser.get(url), 200) for url in (small_url, large_url)]
            for _ in range(PAGE_TIMES)
        ]
        queries = [_queries("get", url) for url in (small_url, large_url)]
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
            queries.append(_queries("post", url, inputs))
        rows.append(
            _row(new.saga, sample.tap.move.name, times, queries, sample.is_for_one_character)
        )
        browser.writer.close()
    return rows


async def _staged(browser: Connection, stage: Stage, sample: Sample, url: str) -> float:
    stage.set(sample)
    return await _timed(browser.post(url, sample.as_posted()), 200, 204)


async def _jump(port: int, large: sagas.Saved) -> float:
    """With nothing pending that would stop it short."""
    stage, group = Stage(large, large), large.group
    pending = (Event.family, Prompt.family, Scene.family)
    rows = {id: row for id, row in rows_of(group.memory).items() if not id.startswith(pending)}
    browser, times = await sagas.connect(port, large.gm_url), []
    url = f"{seat_url(large.id, GM_SEAT)}moves/{timekeeping.jump_ahead.name}"
    for _ in range(5):
        stage.set_rows(rows)
        times.append(await _timed(browser.post(url, {"amount": ["12"], "unit": ["years"]}), 204))
    browser.writer.close()
    return median(times)


async def _timed(request: Any, *expected: int) -> float:
    start = perf_counter()
    status = await request
    assert status in expected, status
    return (perf_counter() - start) * 1000


def _queries(method: str, url: str, *data: Any) -> int:
    """Counted in this process, on the same database, and rolled back."""
    client = Client()
    client.cookies.load(sagas.cookie(url))
    with transaction.atomic():
        with CaptureQueriesContext(connection) as made:
            getattr(client, method)(url, *data)
        transaction.set_rollback(True)
    return len(made)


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
