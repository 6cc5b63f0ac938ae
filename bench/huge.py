"""Every page, search and form of a Saga with 5,000 NPCs and 2,000 notes that link to each other."""

import asyncio
import random
from collections.abc import Sequence
from statistics import median
from typing import Any

from bench import pages, sagas
from bench.client import timed
from games.common import Group, tonight
from games.engine import Character, Note, Seat, Subject

NPCS = 5000
NOTES = 2000
# So many are rolled by the game, and the rest are copies of those under other names.
ROLLED = 40
TIMES = 3
PARAGRAPHS = 6
FOLDERS = 40
SYLLABLES = "al ben cor da el fen gar hol is jo ka lem mar ned or pru ros sam tul ver".split()  # noqa: SIM905


def measure(games: list[str], seed: int) -> dict[str, Any]:
    rows = []
    for game in games:
        saga, grown = save(game, seed)
        with sagas.server() as server:
            rows += asyncio.run(_pages(server.port, saga, grown))
    rows.sort(key=lambda row: -row["ms"])
    return {"huge_page_ms": rows[0]["ms"], "huge_pages": rows}


def save(game: str, seed: int) -> tuple[sagas.Saved, list[Subject]]:
    saga = sagas.save(sagas.demo(game, seed))
    grown = grow(sagas.demo(game, seed), NPCS, NOTES)
    sagas.put_rows(saga.id, (page.as_row() for page in grown))
    return saga, grown


def grow(group: Group, npcs: int, notes: int) -> list[Subject]:
    """Players know half of them. Every note links to the first, as to the name of a town."""
    source = group.source
    assert group.game.extra
    for _ in range(ROLLED):
        group.game.extra(group)
    rolled = group.saga.npcs(Character)[-ROLLED:]
    grown: list[Subject] = [Note(name="") for _ in range(notes)]
    grown += [source.choice(rolled).model_copy() for _ in range(npcs)]
    for number, page in enumerate(grown):
        page.id, page.rank = f"{page.family}-{number:014}", 10**9 + number
        page.name = f"{_word(source)} {_word(source)}"
        page.audience = [] if number % 2 else None
    words = _vocabulary(group)
    for page in grown[:notes]:
        page.folder = f"Chapter {source.randrange(FOLDERS)}"
        paragraphs = [_paragraph(source, words, grown) for _ in range(PARAGRAPHS)]
        page.notes = "\n\n".join([f"Near [[{grown[0].name}]].", *paragraphs])
    for page in grown[notes:]:
        page.gm_notes = _paragraph(source, words, grown)
    return grown


def _word(source: random.Random) -> str:
    return "".join(source.choices(SYLLABLES, k=3)).capitalize()


def _vocabulary(group: Group) -> list[str]:
    """The words of the game's rules, each as common as it is there."""
    files = [*sorted((group.game.folder / "rules").glob("*.md")), tonight.EXAMPLE]
    return [word for file in files for word in file.read_text("utf-8").split() if word.isalpha()]


def _paragraph(source: random.Random, words: list[str], grown: Sequence[Subject]) -> str:
    first, second = (" ".join(source.choices(words, k=25)) for _ in range(2))
    return f"{first} [[{source.choice(grown).name}]] **{source.choice(words)}** {second}."


def addresses(saga: sagas.Saved, grown: list[Subject]) -> dict[str, list[str]]:
    """What is opened each time. It is a new note or person, so that none has been drawn before."""
    found = {name: [url] * TIMES for name, url in pages.addresses(saga).items()}
    known = [page.id for page in grown if page.audience is None]
    for who, url in ("gm", saga.gm_url), ("player", saga.player_urls[0]):
        found[f"{who} the most linked note"] = [f"{url}about/{known[0]}"] * TIMES
        found[f"{who} a note"] = [f"{url}about/{id}" for id in known[1:][:TIMES]]
        found[f"{who} an NPC"] = [f"{url}about/{id}" for id in known[-TIMES:]]
    found["gm a note's editor"] = [f"{saga.gm_url}write/{id}?field=notes" for id in known[:TIMES]]
    gm, player = saga.group.seat_of(None), saga.group.seat_of(saga.party[0])
    for who, seat, url in ("gm", gm, saga.gm_url), ("player", player, saga.player_urls[0]):
        for name in _offering_pages(saga, seat):
            found[f"{who} the form of {name}"] = [f"{url}moves/{name}"] * TIMES
    return found


def _offering_pages(saga: sagas.Saved, seat: Seat) -> list[str]:
    """Each is opened with nothing fixed, so that it lists whoever can be chosen."""
    return [
        move.name
        for move in saga.group.game.moves.values()
        if move.open_to(seat)
        if any(one.is_a(Subject) and not one.ask.hidden for one in move.inputs.values())
    ]


async def _pages(port: int, saga: sagas.Saved, grown: list[Subject]) -> list[dict[str, Any]]:
    rows = []
    for name, urls in addresses(saga, grown).items():
        browser = await sagas.connect(port, urls[0])
        times = [await timed(browser.get(url), 200) for url in urls]
        browser.writer.close()
        figures = {"ms": round(median(times), 1), "queries": pages.queries("get", urls[0])}
        rows.append({"game": saga.group.game.package, "name": name, **figures})
    return rows
