"""The heaviest things that one table can do within the limits."""

import asyncio
import json
import random
import re
import socket
from collections.abc import Awaitable, Callable, Iterator
from io import BytesIO
from typing import Any, NamedTuple
from uuid import uuid4

import httpx
from PIL import Image

from bench import growth, huge, jump, large, sagas
from bench.client import CSRF, Connection, Inputs
from games.engine import LONGEST_NOTE, REACH, Note
from sagas.archive import exports
from sagas.models import Saga, StoredEntry
from sagas.pictures.converting import TOO_HEAVY
from sagas.vault import reading
from tests.support.vaults import zipped

Work = Callable[[httpx.AsyncClient], Awaitable[object]]


class Load(NamedTuple):
    name: str
    saga: sagas.Saved
    work: Work
    # What the table's six screens show meanwhile.
    tab: str = ""


def of_the_rules(game: str, seed: int) -> Iterator[Load]:
    """These cost more in one game than in another."""
    reminded = jump.before_a_jump(game, seed, npcs=0, reminders=4990)
    yield Load("a jump over 4,990 reminders", reminded, _jump(reminded, jump.YEARS))
    peopled = jump.before_a_jump(game, seed + 1, npcs=huge.NPCS, reminders=0)
    yield Load("1,000 years over 5,000 NPCs", peopled, _jump(peopled, 1000))
    yield Load("undoing that jump", peopled, _undo(peopled, back=1))
    yield _undoing_500(game, seed + 2)


def of_files_and_notes(game: str, seed: int) -> Iterator[Load]:
    saga, source = sagas.save(sagas.demo(game, seed)), random.Random(seed)
    yield Load("pasting 100 tables", saga, _paste(saga, source))
    table = "|a|b|c|d|\n|-|-|-|-|\n" + "|*1*|2|3|4|\n" * LONGEST_NOTE
    for at, (name, text) in enumerate({"markup": _markup(source), "one table": table}.items()):
        yield _writing(f"the longest note, all {name}", game, seed + 1 + at, text[:LONGEST_NOTE])
    yield Load("8 previews of such notes at once", saga, _previews(saga, source))
    yield _edits(game, seed + 3)
    pictures = _largest_pictures()
    yield Load("the largest pictures", saga, _pictures(saga, pictures))

    grown = large.grown_from_demo(game, seed + 4)
    chronicle = list(large.long_chronicle(grown, seed + 4))
    long = sagas.save(grown, chronicle)
    del chronicle
    yield Load("four exports of the large Saga", long, _exports(long))
    exports.write_saga(file := BytesIO(), Saga.objects.get(pk=long.id))
    yield Load("importing the large Saga", saga, _job("/import", file.getvalue()))
    yield Load("three stalled downloads", long, _stalled(long))
    vault = _largest_vault(source, pictures)
    yield Load("the largest vault", saga, _job(f"{saga.gm_url}bring-notes", vault))


async def post(http: httpx.AsyncClient, url: str, inputs: Inputs, status: int = 204) -> str:
    answer = await http.post(url, data={**inputs, "_key": uuid4().hex})
    assert answer.status_code == status, (url, answer.status_code, answer.text[:1000])
    return answer.text


def browser(port: int) -> httpx.AsyncClient:
    """It is the GM's and every player's."""
    cookies = f"{sagas.gm_cookie()}; {sagas.cookie('')}; haint_csrf={CSRF}"
    return httpx.AsyncClient(
        base_url=f"http://127.0.0.1:{port}",
        headers={"Cookie": cookies, "X-CSRFToken": CSRF},
        timeout=600,
        trust_env=False,
    )


def _jump(saga: sagas.Saved, years: int) -> Work:
    inputs = {"amount": [f"{years}"], "unit": ["years"]}
    return lambda http: post(http, f"{saga.gm_url}moves/jump_ahead", inputs)


def _undo(saga: sagas.Saved, back: int) -> Work:
    """The entry with so many after it, and all of those that depend on it."""

    async def work(http: httpx.AsyncClient) -> None:
        entries = StoredEntry.objects.filter(saga=saga.id).order_by("-number")
        url, inputs = f"{saga.gm_url}moves/undo", {"entry": [entries[back].ref]}
        asked = await http.post(url, data=inputs)
        if asked.status_code != 204:
            [listed] = re.findall(r'name="along_with" value="(\w+)"', asked.text)
            await post(http, url, inputs | {"along_with": [listed]})

    return work


def _undoing_500(game: str, seed: int) -> Load:
    """Taps on a large sheet's counter, with a roll that reads the sheet after each."""
    sheet = growth.large_sheet(game, seed)
    roll, undo = sheet.saga.roll(), _undo(sheet.saga, back=REACH - 3)

    async def work(http: httpx.AsyncClient) -> None:
        for number in range(REACH // 2 - 1):
            await post(http, sheet.path, sheet.tap(number))
            await post(http, *roll)
        await undo(http)

    return Load("500 moves, and undoing the first", sheet.saga, work)


def _words(source: random.Random, count: int) -> str:
    return " ".join("".join(source.choices(huge.SYLLABLES, k=3)) for _ in range(count))


def _paste(saga: sagas.Saved, source: random.Random) -> Work:
    def table(number: int) -> str:
        rows = (f"{face}. {_words(source, 9)}" for face in range(1, 197))
        return "\n".join([f"# Table {number}", *rows])

    text = "\n\n".join(map(table, range(100)))
    return lambda http: post(http, f"{saga.gm_url}moves/add_tables", {"text": [text]})


def _markup(source: random.Random) -> str:
    marks = "*a*", "**b**", "`c`", "[[d]]", "==e==", "~~f~~", "[g](h)", "\n- i", "\n> j", "_k"
    return " ".join(source.choices(marks, k=LONGEST_NOTE // 4))[:LONGEST_NOTE]


def _writing(name: str, game: str, seed: int, text: str) -> Load:
    group: Any = sagas.demo(game, seed)
    note = group.put(Note(name="The long one"))
    saga = sagas.save(group)
    save = {"editor": "a", "number": 1, "head": 0, "middle": text, "tail": 0, "base": ""}

    async def work(http: httpx.AsyncClient) -> None:
        url = f"{saga.gm_url}text/{note.id}/notes"
        (await http.post(url, json=save | {"publish": True})).raise_for_status()

    return Load(name, saga, work, tab=f"about/{note.id}")


def _previews(saga: sagas.Saved, source: random.Random) -> Work:
    url = f"{saga.gm_url}preview/{saga.party[0].id}/notes"
    texts = [_markup(source) for _ in range(8)]

    async def work(http: httpx.AsyncClient) -> None:
        for answer in await asyncio.gather(*(http.post(url, content=text) for text in texts)):
            answer.raise_for_status()

    return work


def _edits(game: str, seed: int) -> Load:
    sheet = growth.large_sheet(game, seed, LONGEST_NOTE)

    async def work(http: httpx.AsyncClient) -> None:
        for number in range(700):
            named = {"record": [sheet.id], "field": ["name"], "value": [f"Name {number}"]}
            await post(http, f"{sheet.saga.gm_url}moves/edit", named)

    return Load("700 edits of the largest sheet", sheet.saga, work)


def _largest_pictures() -> dict[str, bytes]:
    """The most pixels of each sort. The last is past its limit, and must be refused cheaply."""
    sorts: dict[str, tuple[tuple[int, int], dict[str, Any]]] = {
        "plain.jpg": ((10_000, 10_000), {"format": "JPEG"}),
        "wide.png": ((16_000, 6250), {"format": "PNG", "compress_level": 1}),
        "progressive.jpg": ((5000, 5000), {"format": "JPEG", "progressive": True}),
        "lossy.webp": ((4120, 4120), {"format": "WEBP", "method": 0}),
        "lossless.webp": ((4120, 4120), {"format": "WEBP", "method": 0, "lossless": True}),
        "over.webp": ((7680, 7680), {"format": "WEBP", "method": 0}),
    }
    small, files = Image.effect_noise((200, 200), 60).convert("RGB"), {}
    for name, (size, options) in sorts.items():
        small.resize(size, Image.Resampling.NEAREST).save(file := BytesIO(), **options)
        files[name] = file.getvalue()
    return files


def _pictures(saga: sagas.Saved, pictures: dict[str, bytes]) -> Work:
    async def work(http: httpx.AsyncClient) -> None:
        for name, data in pictures.items():
            answer = await http.post(f"{saga.player_urls[0]}picture", files={"picture": data})
            assert answer.is_success != name.startswith("over"), (name, answer.text)

    return work


def _exports(saga: sagas.Saved) -> Work:
    async def export(http: httpx.AsyncClient, url: str) -> None:
        async with http.stream("GET", f"{url}export") as answer:
            async for _ in answer.raise_for_status().aiter_raw():
                pass

    return lambda http: asyncio.gather(*(export(http, url) for url in saga.screens[1:5]))


def _stalled(saga: sagas.Saved) -> Work:
    async def work(http: httpx.AsyncClient) -> None:
        port, phones = http.base_url.port or 0, [socket.socket() for _ in range(3)]
        for phone in phones:
            phone.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
            phone.connect(("127.0.0.1", port))
            phone.sendall(Connection(port, sagas.gm_cookie()).asking(f"{saga.gm_url}export"))
        await asyncio.sleep(10)
        for phone in phones:
            phone.close()

    return work


def _largest_vault(source: random.Random, pictures: dict[str, bytes]) -> bytes:
    notes, each = reading.MOST_NOTES, reading.MOST_TEXT // reading.MOST_NOTES - 50
    files = {
        f"Chapter {n % 40}/Note {n}.md": f"[[Note {n // 2}]] {_words(source, each // 8)}"[:each]
        for n in range(notes - 1)
    }
    shown = {"Pictures.md": " ".join(f"![[{name}]]" for name in pictures)}
    return bytes(zipped(files | shown | pictures))


def _job(url: str, file: bytes) -> Work:
    async def work(http: httpx.AsyncClient) -> None:
        answer = await http.post(url, files={"file": ("file.zip", file)}, data={"confirmed": "on"})
        ending = json.loads(answer.text.splitlines()[-1])["ending"]
        assert not ending["refusal"], ending
        assert TOO_HEAVY not in ending["html"], ending

    return work
