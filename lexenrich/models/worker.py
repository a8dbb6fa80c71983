"""Runs a function in another process, for work that would stop every thread of this one.

Loading a large tokenizer or importing torch holds Python's global lock for seconds. In a background thread
of the UI, that would hold up the keys. multiprocessing is not used, since it runs a user's script again.
"""

import os
import pickle
import subprocess
import sys
import threading
import weakref
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from lexenrich.errors import LexenrichError, ModelError


def in_background() -> bool:
    return threading.current_thread() is not threading.main_thread()


def run_aside[T](function: Callable[..., T], *arguments: Any) -> T:
    """Call a module-level function: here on the main thread, and otherwise in a process of its own."""
    if not in_background():
        return function(*arguments)
    worker = Worker()
    try:
        return worker.call(function, *arguments)
    finally:
        worker.close()


class Worker:
    """A process that answers one call at a time. It ends when it is closed or dropped, or when we end."""

    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,  # Ctrl+C is for us to handle
        )
        self._owner = os.getpid()
        self.close = weakref.finalize(self, _stop, self._process, self._owner)

    @property
    def usable(self) -> bool:
        """A forked process must not share its parent's pipes."""
        return os.getpid() == self._owner and self._process.poll() is None

    def call[T](self, function: Callable[..., T], *arguments: Any) -> T:
        assert self._process.stdin and self._process.stdout
        try:
            pickle.dump((function, arguments), self._process.stdin)
            self._process.stdin.flush()
            result, error = pickle.load(self._process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as cause:
            self.close()
            raise ModelError("A model's process ended early. Free some memory, and try again.") from cause
        except BaseException:  # its answer would be taken for that of the next call
            self.close()
            raise
        if error:
            raise error
        return result


def _stop(process: subprocess.Popen, owner: int) -> None:
    if os.getpid() == owner:
        with suppress(OSError), process:
            process.kill()


def _serve() -> None:
    with os.fdopen(os.dup(1), "wb") as answers, suppress(EOFError):
        os.dup2(2, 1)  # whatever a library prints must stay out of the answers
        while True:
            function, arguments = pickle.load(sys.stdin.buffer)
            answer: tuple[object, Exception | None]
            try:
                answer = function(*arguments), None
            except LexenrichError as error:
                answer = None, ModelError(str(error), **error.arguments)
            except Exception as error:
                answer = None, RuntimeError(repr(error))
            pickle.dump(answer, answers, protocol=5)
            answers.flush()


if __name__ == "__main__":
    _serve()
