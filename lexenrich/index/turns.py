"""Lets threads take turns with the models and the index."""

import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from threadpoolctl import ThreadpoolController

from lexenrich.models.threads import while_waiting
from lexenrich.wordnet.catalogue import collector_paused


class Turns:
    """One thread at a time gathers evidence. While the masked LM runs for it, another may have a turn."""

    def __init__(self) -> None:
        self._blas = ThreadpoolController().select(internal_api="openblas")
        self._lock = threading.RLock()
        self._waiting: set[int] = set()  # the threads that have a turn or want one

    @contextmanager
    def take(self) -> Iterator[None]:
        if (thread := threading.get_ident()) in self._waiting:
            yield
            return
        with ExitStack() as whole, ExitStack() as held:

            @contextmanager
            def let_go() -> Iterator[None]:
                held.close()
                yield
                held.enter_context(self._alone())

            self._waiting.add(thread)
            whole.callback(self._waiting.discard, thread)
            whole.callback(while_waiting.reset, while_waiting.set(let_go))
            held.enter_context(self._alone())
            yield

    @contextmanager
    def _alone(self) -> Iterator[None]:
        # numpy's threads spin after each product, and so take the cores from the models'.
        with self._lock, self._blas.limit(limits=1), collector_paused():
            yield

    @contextmanager
    def take_when_idle(self) -> Iterator[None]:
        """For work in the background, which gives way to every query."""
        while self._waiting:
            time.sleep(0.02)
        with self._lock:
            yield
