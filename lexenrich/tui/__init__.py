"""The terminal UI."""

import atexit
import os
import sys

from lexenrich.errors import LexenrichError
from lexenrich.tui.app import Lexenrich, OpenProject

__all__ = ["Lexenrich", "run"]


def run(open_project: OpenProject, start: str | None = None) -> None:
    """`open_project` is given the wordnet picked on the first screen, or None."""
    app = Lexenrich(open_project, start)
    status = 1
    try:
        problem = app.run()
        status = app.return_code or 0
    finally:
        app.background.stopping.set()
        if app.background.busy:
            atexit.register(_leave, status)
    if problem:
        raise LexenrichError(problem)


def _leave(status: int) -> None:
    """Python's own shutdown aborts if a daemon thread is inside a model. Every decision is on disk by now."""
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(status)
