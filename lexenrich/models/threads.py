"""How many threads a model may use in this process, and what its caller does meanwhile."""

import os
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from contextvars import ContextVar
from functools import cache

import joblib

from lexenrich.errors import ModelError

_MOST = 8

while_waiting: ContextVar[Callable[[], AbstractContextManager]] = ContextVar("waiting", default=nullcontext)
"""What this thread enters while the masked LM runs for it. One that holds a lock can let go of it there."""


def thread_count() -> int:
    """LEXENRICH_THREADS if it is set, and otherwise one for each core, up to eight."""
    asked = os.environ.get("LEXENRICH_THREADS", "").strip()
    if asked and not (asked.isdecimal() and int(asked)):
        raise ModelError(f"LEXENRICH_THREADS is {asked!r}. Give a whole number from 1 up.")
    return int(asked) if asked else _cores()


@cache
def _cores() -> int:
    return min(joblib.cpu_count(), _MOST)
