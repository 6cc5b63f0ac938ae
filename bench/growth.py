"""How much the database grows with each tap on a counter of a large sheet."""

import asyncio
from typing import Any, NamedTuple

from django.db import connection

from bench import sagas
from bench.client import Inputs, game_row, timed, worst
from games.common.editing import MOST_ITEMS, adjust
from games.engine import Character, Field, Play, Refusal, editable

TAPS = 2000
NOTES = 3
LONG = 20_000


class LargeSheet(NamedTuple):
    saga: sagas.Saved
    id: str
    counter: str

    @property
    def path(self) -> str:
        return f"{self.saga.gm_url}moves/{adjust.name}"

    def tap(self, number: int) -> Inputs:
        """Up and down in turn."""
        return {"record": [self.id], "field": [self.counter], "by": ["-1" if number % 2 else "1"]}


def measure(games: list[str], seed: int) -> dict[str, Any]:
    sheets = {game: large_sheet(game, seed) for game in games}
    sagas.gm_cookie()
    rows = []
    with sagas.server() as server:
        for game, sheet in sheets.items():
            before = _bytes_in_use()
            asyncio.run(_tap(server.port, sheet))
            rows.append(game_row(game, {"bytes_per_move": (_bytes_in_use() - before) / TAPS}))
    return worst(rows) | {"growth": rows}


def large_sheet(game: str, seed: int, longest: int = LONG) -> LargeSheet:
    """The first player's, with three long notes and 200 items. A page's notes get `longest`."""
    group: Any = sagas.demo(game, seed)
    id = group.saga.party(Character)[0].id

    def fill(play: Play) -> None:
        fields = [*editable(play.get(Character, id), play.viewer)]
        texts = [one for one in fields if one.spec.ask.markdown or one.spec.ask.long]
        for text in texts[:NOTES]:
            words = (f"word{group.source.randrange(5000)}" for _ in range(longest))
            text.set(" ".join(words)[: longest if text.spec.ask.markdown else LONG])
        for items in [one for one in fields if one.is_list and one.item_name][:1]:
            for number in range(len(items.value), MOST_ITEMS):
                items.value.append(items.spec.type(**{items.item_name: f"Keepsake {number}"}))

    group.arrange(fill)
    fields = editable(group.saga.get(Character, id), group.saga.viewer)
    counter = next(one.path for one in fields if _goes_up_and_down(group, id, one))
    return LargeSheet(sagas.save(group), id, counter)


def _goes_up_and_down(group: Any, id: str, field: Field) -> bool:
    if type(field.value) is not int:
        return False
    try:
        for by in 1, -1:
            group.make(adjust, record=id, field=field.path, by=by)
    except Refusal:
        return False
    return True


async def _tap(port: int, sheet: LargeSheet) -> None:
    gm = await sagas.connect(port, sheet.saga.gm_url)
    for number in range(TAPS):
        await timed(gm.post(sheet.path, sheet.tap(number)), 204)
    gm.writer.close()


def _bytes_in_use() -> int:
    """Free pages are left out, or one game's taps could hide in the room that another's left."""
    with connection.cursor() as cursor:
        pages, free, size = (
            cursor.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("page_count", "freelist_count", "page_size")
        )
    return int((pages - free) * size)
