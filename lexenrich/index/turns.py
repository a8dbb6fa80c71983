"""Lets threads take turns with the models and the index."""

import gc
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from threadpoolctl import ThreadpoolController


class Turns:
    def __init__(self) -> None:
        self._blas = ThreadpoolController().select(internal_api="openblas")
        self._lock = threading.RLock()
        self._waiting: set[object] = set()

    @contextmanager
    def take(self) -> Iterator[None]:
        self._waiting.add(ticket := object())
        try:
            # numpy's threads spin after each product, and so take the cores from the models'.
            with self._lock, self._blas.limit(limits=1), _collector_paused():
                yield
        finally:
            self._waiting.discard(ticket)

    @contextmanager
    def take_when_idle(self) -> Iterator[None]:
        """For work in the background, which gives way to every query."""
        while self._waiting:
            time.sleep(0.02)
        with self._lock:
            yield


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A query makes many short-lived objects, and each collection of them walks the whole wordnet."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
