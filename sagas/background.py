"""Work that goes on in a thread for as long as the server runs."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def running(name: str, work: Callable[[threading.Event], None]) -> Iterator[None]:
    """`work` must return once its event is set, and is waited for."""
    stopping = threading.Event()
    thread = threading.Thread(target=work, args=[stopping], name=name, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()
