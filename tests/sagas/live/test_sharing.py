"""Screens share their panels, and skip those that a move did not touch. No seat may notice."""

import pytest

from games.testing import MemoryTable, wander
from sagas.live.canvas import Canvas
from sagas.live.reading import Changed
from sagas.live.snapshot import Snapshot
from sagas.screens import frame
from sagas.screens.screen import SeatScreen
from sagas.storage.chronicle import News, stirred_by
from sagas.testing import screen_of
from tests.support.games import GAMES, situations


def canvas_for(table, seat, path):
    like = screen_of(table.game, table.memory, seat, path)
    return Canvas(
        frame.REGIONS,
        lambda store, outlook: SeatScreen(like.request, like.sitting, like.address, store, outlook),
    )


def shown_on(canvas):
    return {id: shown.digest for id, shown in canvas._shown.items()}


@pytest.mark.slow
@pytest.mark.parametrize("package", GAMES)
def test_a_screen_kept_up_beside_others_is_as_if_drawn_afresh_and_alone(package):
    table = MemoryTable(package, 3)
    situations(package).a_hit(table)
    seats = [table.seat_of(None), *table.saga.players[:3], table.saga.players[0]]
    someones = f"sheet/{table.saga.party(table.game.sheet)[0].id}"
    places = [(seat, path) for path in ("", "sheet", someones, "calendar") for seat in seats]
    canvases = [canvas_for(table, *place) for place in places]
    first = Snapshot(table.memory)
    for canvas in canvases:
        canvas.draw(first)

    def keep_up(table):
        news = [News(0, table.last.entry, stirred_by(table.last))]
        snapshot = Snapshot(table.memory)
        for canvas, place in zip(canvases, places, strict=True):
            canvas.update(snapshot, Changed(news))
            alone = canvas_for(table, *place)
            alone.draw(Snapshot(table.memory))
            assert shown_on(canvas) == shown_on(alone), (table.last.entry.move, place)

    assert wander(table, 150, after_each=keep_up, leaving_out={"rename_seat", "remove_seat"})
