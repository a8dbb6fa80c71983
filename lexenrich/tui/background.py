"""Work that the screen never waits for."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from textual.app import App
from textual.dom import DOMNode

from lexenrich.errors import InputError, LexenrichError
from lexenrich.records import Progress
from lexenrich.tui.display.lines import BAD


class Background:
    """Daemon threads: Textual's own workers would hold up quitting until a model had finished.

    `changed` is called on the UI's thread when the activities change. `announce` shows news, in a tone.
    """

    def __init__(
        self, app: App, changed: Callable[[], object], announce: Callable[[str, str], object]
    ) -> None:
        self._app, self._changed, self.announce = app, changed, announce
        self.activities: dict[str, str] = {}  # how far each task has come, by its name
        self.saving: set[str] = set()  # the tasks whose work would be lost by quitting now
        self.when_saved: Callable[[], object] | None = None
        self._threads: list[threading.Thread] = []
        self.stopping = threading.Event()

    @staticmethod
    def of(node: DOMNode) -> Background:
        return node.app.background  # type: ignore[attr-defined]

    def start[T](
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

    def run_task[T](
        self,
        name: str,
        work: Callable[[Progress], T],
        then: Callable[[T], object],
        failed: Callable[[str], object] | None = None,
        *,
        saves: bool = False,
    ) -> None:
        """Long work that the top line shows. Only one task of a name runs at a time."""
        if self.activities.get(name):
            raise InputError(f"{name.capitalize()} is already under way.")
        progress, failed = partial(self.report, name), failed or self._complain
        progress(f"{name}…", 0, 0)
        self.saving |= {name} if saves else set()

        def end(hear: Callable[[Any], object], news: object) -> None:
            progress("", 0, 0)
            self.saving.discard(name)
            hear(news)
            if hear is failed:  # the curator stays, to read why
                self.when_saved = None
            elif self.when_saved and not self.saving:
                self.when_saved()

        self.start(lambda: work(progress), partial(end, then), partial(end, failed))

    def report(self, name: str, task: str, done: int, total: int) -> None:
        """With `name` bound, a `Progress` for any thread. The top line shows it until `task` is empty."""
        text = f"{task} {100 * done // total}%" if total else task
        if self.activities.get(name, "") != text:
            self.activities = {**self.activities, name: text}
            self.tell(self._changed)

    def tell(self, hear: Callable[..., object], *news: Any) -> None:
        """Call this on the UI's thread, without waiting for it."""
        if not self.stopping.is_set():
            with suppress(RuntimeError):  # the event loop closed just now
                self._app.call_later(self._deliver, hear, *news)

    @property
    def busy(self) -> bool:
        return any(thread.is_alive() for thread in self._threads)

    def _deliver(self, hear: Callable[..., object], *news: Any) -> None:
        """News that was on its way while the UI closed has no screen to go to."""
        if self._app.is_running:
            hear(*news)  # its result is dropped, or Textual would await one such as a screen's dismissal

    def _complain(self, reason: str) -> None:
        self.announce(reason, BAD)


def explain(error: Exception) -> str:
    """A fault in a model must not close the UI, where the curator can still browse and edit."""
    return str(error) if isinstance(error, LexenrichError) else f"Unexpected {type(error).__name__}: {error}"
