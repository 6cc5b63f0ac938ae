"""How much the database grows with each tap on a counter of a large sheet."""

import asyncio
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.db import connection

from bench import sagas
from bench.client import Inputs, game_row, timed, worst
from games.any_game.model import sheet as designed
from games.any_game.model.design import Design, Sort
from games.any_game.sheets.changes import step_number
from games.common import Group
from games.common.editing import MOST_ITEMS, adjust
from games.engine import Character, Move, Play, Refusal, editable

TAPS = 2000
NOTES = 3
LONG = 20_000


class LargeSheet(NamedTuple):
    saga: sagas.Saved
    id: str
    # The address of a counter's buttons.
    path: str

    def tap(self, number: int) -> Inputs:
        """Down and up in turn."""
        return {"by": ["1" if number % 2 else "-1"]}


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
        sheet = play.get(Character, id)
        if isinstance(sheet, designed.Sheet):
            _fill_designed(play, sheet)
        fields = [*editable(sheet, play.viewer)]
        texts = [one for one in fields if one.spec.ask.markdown or one.spec.ask.long]
        for text in texts[:NOTES]:
            words = (f"word{group.source.randrange(5000)}" for _ in range(longest))
            text.set(" ".join(words)[: longest if text.spec.ask.markdown else LONG])
        for items in [one for one in fields if one.is_list and one.item_name][:1]:
            for number in range(len(items.value), MOST_ITEMS):
                items.value.append(items.spec.type(**{items.item_name: f"Keepsake {number}"}))

    group.arrange(fill)
    move, inputs = next(one for one in _counters(group, id) if _goes_down_and_up(group, *one))
    saga = sagas.save(group)
    return LargeSheet(saga, id, f"{saga.gm_url}moves/{move.name}?{urlencode(inputs)}")


def _fill_designed(play: Play, sheet: designed.Sheet) -> None:
    fields = {field.sort: field for field in play.the(Design).in_use}
    items = "\n".join(f"Keepsake {number}" for number in range(MOST_ITEMS))
    for sort, text in (Sort.LIST, items), (Sort.TEXT, "word " * (LONG // 5)):
        if value := sheet.value(fields[sort]):
            value.text = text


def _counters(group: Group, id: str) -> list[tuple[Move[...], dict[str, str]]]:
    sheet = group.saga.get(Character, id)
    if isinstance(sheet, designed.Sheet):
        return [(step_number, {"sheet": id, "field": value.id}) for value in sheet.values]
    numbers = (one for one in editable(sheet, group.saga.viewer) if type(one.value) is int)
    return [(adjust, {"record": id, "field": one.path}) for one in numbers]


def _goes_down_and_up(group: Any, move: Move[...], inputs: dict[str, str]) -> bool:
    try:
        for by in -1, 1:
            group.make(move, by=by, **inputs)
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
