import asyncio

import pytest

from sagas.line import Line

NEVER = 3600


class Work:
    """Pieces of work that end only when they are told to."""

    def __init__(self, turn=NEVER, wait=NEVER):
        self.line, self.begun, self.tasks = Line(turn, wait), asyncio.Queue(), {}

    async def add(self, *names, goes_next=False):
        for name in names:
            self.tasks[name] = asyncio.create_task(self._do(name, goes_next))
        await asyncio.sleep(0)

    async def _do(self, name, goes_next):
        async with self.line.turn(goes_next=goes_next):
            self.begun.put_nowait(name)
            await asyncio.Event().wait()

    async def end(self, name):
        self.tasks[name].cancel()
        await asyncio.wait([self.tasks[name]])

    async def next_to_begin(self):
        return await asyncio.wait_for(self.begun.get(), 30)

    async def in_turn(self, count):
        order = []
        for _ in range(count):
            order.append(await self.next_to_begin())
            assert self.begun.empty()
            await self.end(order[-1])
        return order


def test_requests_go_one_at_a_time_as_they_came_and_a_drawing_goes_next():
    async def play():
        work = Work()
        await work.add("hit", "card", "roll")
        await work.add("drawing", goes_next=True)
        return await work.in_turn(4)

    assert asyncio.run(play()) == ["hit", "drawing", "card", "roll"]


def test_work_that_is_given_up_while_it_waits_leaves_the_line():
    async def play():
        work = Work()
        await work.add("hit", "card", "roll")
        await work.end("card")
        return await work.in_turn(2)

    assert asyncio.run(play()) == ["hit", "roll"]


@pytest.mark.parametrize("bound", ["turn", "wait"])
def test_work_that_never_ends_keeps_nobody_from_beginning(bound):
    async def play():
        work = Work(**{bound: 0.001})
        await work.add("jump", "paste", "roll")
        return {await work.next_to_begin() for _ in range(3)}

    assert asyncio.run(play()) == {"jump", "paste", "roll"}
