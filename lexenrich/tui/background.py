"""Work that the screen never waits for."""

import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from textual.app import App
from textual.dom import DOMNode

from lexenrich.errors import LexenrichError

T = TypeVar("T")


class Background:
    """Daemon threads: Textual's own workers would hold up quitting until a model had finished."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._threads: list[threading.Thread] = []
        self.stopping = threading.Event()

    @staticmethod
    def of(node: DOMNode) -> "Background":
        return node.app.background  # type: ignore[attr-defined]

    def start(
        self,
        work: Callable[[], T],
        then: Callable[[T], object] | None = None,
        failed: Callable[[str], object] | None = None,
    ) -> threading.Thread:
        """`then` hears the result, or `failed` the reason for none, on the UI's thread."""

        def run() -> None:
            try:
                result = work()
            except Exception as error:
                self.tell(failed or self._complain, explain(error))
            else:
                if then:
                    self.tell(then, result)

        thread = threading.Thread(target=run, daemon=True)
        self._threads = [*(other for other in self._threads if other.is_alive()), thread]
        thread.start()
        return thread

    def tell(self, hear: Callable[..., object], *news: Any) -> None:
        """Call this on the UI's thread, without waiting for it."""
        if not self.stopping.is_set():
            with suppress(RuntimeError):  # the event loop closed just now
                self._app.call_later(_ignoring_result, hear, *news)

    @property
    def busy(self) -> bool:
        return any(thread.is_alive() for thread in self._threads)

    def _complain(self, reason: str) -> None:
        self._app.notify(reason, severity="error", markup=False)


def explain(error: Exception) -> str:
    """A fault in a model must not close the UI, where the curator can still browse and edit."""
    return str(error) if isinstance(error, LexenrichError) else f"Unexpected {type(error).__name__}: {error}"


def _ignoring_result(hear: Callable[..., object], *news: Any) -> None:
    hear(*news)  # Textual would await a result such as a screen's dismissal
