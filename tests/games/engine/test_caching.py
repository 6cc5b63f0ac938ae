import random
import weakref

from games.engine import cached


class Blob:
    def __init__(self, size):
        self.size = size


def test_a_cache_never_holds_more_than_its_bytes():
    make = cached(100_000, lambda blob, _: blob.size)(Blob)
    source, alive = random.Random(1), weakref.WeakSet()
    for _ in range(500):
        alive.add(make(source.randrange(60_000)))
        assert sum(blob.size for blob in alive) <= 100_000


def test_the_newest_result_is_kept_however_large_it_is():
    make = cached(1000, lambda blob, _: blob.size)(Blob)
    assert make(5000) is make(5000)


def test_many_small_results_are_all_kept():
    make = cached(100_000, lambda blob, _: blob.size)(Blob)
    assert [make(size) for size in range(100)] == [make(size) for size in range(100)]
