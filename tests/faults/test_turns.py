import asyncio

import pytest

from config import turns
from sagas.live.outbox import MOST_UNSENT_BYTES, Outbox


def request(path, method="POST", query=b""):
    return turns.queue_for({"path": path, "method": method, "query_string": query})


@pytest.mark.parametrize(
    ("other", "waits"),
    [
        (["/s/1/ana/moves/say"], True),
        (["/s/001/ana/moves/say"], True),
        (["/s/2/gm/moves/say"], False),
        (["/s/1/ana/sheet", "GET"], False),
        (["/s/1/ana/moves/say", "GET"], False),
        (["/s/1/ana/moves/say", "POST", b"_preview"], False),
        (["/sign-in"], False),
    ],
)
def test_a_move_holds_up_only_the_moves_of_its_own_saga(other, waits):
    async def during_a_move():
        async with request("/s/1/gm/moves/jump_ahead"):
            return request(*other).locked()

    assert asyncio.run(during_a_move()) == waits


def test_a_sagas_pages_take_one_thread_between_them_and_hold_up_no_move():
    async def during_a_page():
        async with request("/s/1/gm/prep", "GET"):
            paths = "/s/1/ana/preview/note-1/notes", "/s/1/ana/moves/pause", "/s/2/gm/text/a/notes"
            return [request(path).locked() for path in paths]

    assert asyncio.run(during_a_page()) == [True, False, False]


def test_a_screen_is_dropped_for_the_bytes_that_it_is_behind_by_but_not_for_one_large_message():
    outbox, large = Outbox(is_brief=False), bytes(MOST_UNSENT_BYTES + 1)
    assert [outbox.add(message) for message in (large, b"small", large)] == [True, True, False]
