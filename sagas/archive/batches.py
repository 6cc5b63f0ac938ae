"""Writing a great deal a little at a time, so that other tables play on meanwhile."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.db import connection, transaction

T = TypeVar("T")


def of(things: Iterable[T], most: int, size: Callable[[T], int], largest: int) -> Iterator[list[T]]:
    """A batch ends with its `most` things, or with the one that makes it `largest` in all."""
    batch: list[T] = []
    total = 0
    for thing in things:
        batch.append(thing)
        total += size(thing)
        if len(batch) == most or total >= largest:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch


class Writer:
    """Leaves SQLite's one write lock free for as long as it last held it.

    SQLite keeps no queue. A move that finds the lock taken sleeps and tries again, at gaps about
    as long as it has waited, and so would miss a shorter pause.
    """

    def __init__(self) -> None:
        self._next_turn = 0.0

    @contextmanager
    def turn(self) -> Iterator[None]:
        if connection.vendor == "sqlite":
            time.sleep(max(0, self._next_turn - time.monotonic()))
        with transaction.atomic():
            began = time.monotonic()
            yield
            held = time.monotonic() - began
        self._next_turn = time.monotonic() + held
