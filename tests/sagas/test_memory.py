"""What a long move leaves behind would keep the server from giving back its memory."""

import threading
import tracemalloc
from uuid import uuid4

import pytest

from games.southern_gothic.model.sheet import Sheet
from sagas import memory

MANY = 150


def add_people(cast, count):
    def add(play):
        for _ in range(count):
            play.add(Sheet(name=uuid4().hex, born=play.now.date()))

    cast.table.arrange(add)


def outlive_them(cast):
    cast.gm.tap("jump_ahead", amount=200, unit="years")
    assert not cast.table.saga.npcs(Sheet)
    assert cast.gm.tap("undo", entry=cast.newest).status_code == 204


@pytest.mark.django_db(transaction=True)
def test_nothing_is_kept_for_each_person_in_a_long_jump_and_its_undoing(cast):
    add_people(cast, 1)
    outlive_them(cast)
    add_people(cast, MANY)
    tracemalloc.start()
    try:
        outlive_them(cast)
        memory.give_back()
        kept = tracemalloc.take_snapshot().filter_traces([tracemalloc.Filter(True, "*/games/*")])
    finally:
        tracemalloc.stop()
    assert len(kept.traces) < MANY, kept.statistics("lineno")


def test_memory_is_given_back_after_heavy_work(monkeypatch):
    given = threading.Event()
    monkeypatch.setattr(memory, "give_back", given.set)
    monkeypatch.setattr(memory, "HEAVY_SECONDS", -1)
    monkeypatch.setattr(memory, "LATER_SECONDS", 0)
    assert memory.giving_back(sum)([1, 2]) == 3
    assert given.wait(30)
