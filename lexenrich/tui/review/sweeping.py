"""The sweep, as it goes on behind every screen."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from lexenrich.project import Project
from lexenrich.review.proposals import EVERYTHING
from lexenrich.tui.background import Background

if TYPE_CHECKING:
    from lexenrich.review.sweep import SweepStatus

_POLL_SECONDS = 0.5


class BackgroundSweep:
    """It waits for `may_start`, so that the index is not built twice at once."""

    def __init__(self, project: Project, background: Background, may_start: Callable[[], bool]) -> None:
        self._project, self._background, self._may_start = project, background, may_start
        self.selection = EVERYTHING  # kept while the curator is on another screen
        self.reviewing = False
        self.status: SweepStatus | None = None  # None until its results have been read
        self.failure = ""
        self._watching = False
        self._started = False

    def begin(self) -> None:
        """Also starts it again after a failure."""
        self._started = False
        if not self._watching:
            self._watching, self.failure = True, ""
            self._background.start(self._watch, failed=self._fail)

    def _watch(self) -> None:
        sweep = self._project.sweep
        try:
            while not self._background.stopping.is_set():
                if not self._started and self._may_start():
                    self._started = True
                    sweep.start()
                self.status = status = sweep.status()
                self.failure = status.error
                busy = status.running and not status.finished
                total = status.total if busy and status.planned else 0
                self._background.report("sweep", "sweeping" if busy else "", status.done, total)
                self._background.stopping.wait(_POLL_SECONDS)
        finally:
            sweep.stop()

    def _fail(self, reason: str) -> None:
        self._watching, self.failure = False, reason
