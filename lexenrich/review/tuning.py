"""Keeps a sweep's process busy, and within its memory. Nothing here changes a result."""

import ctypes
import gc
import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import psutil
from threadpoolctl import threadpool_limits

from lexenrich.cache import release_mapped

_CROWDED = 2.3e9  # bytes, which leaves room below 3 GB for the batches and the plan in hand


@contextmanager
def tuned_for_threads() -> Iterator[None]:
    interval, thresholds = sys.getswitchinterval(), gc.get_threshold()
    sys.setswitchinterval(2e-4)  # or a core would idle for 5 ms whenever a model's thread needs Python
    gc.set_threshold(100_000)  # or the collector would walk the whole wordnet again and again
    try:
        with threadpool_limits(1, "blas"):
            yield
    finally:
        sys.setswitchinterval(interval)
        gc.set_threshold(*thresholds)


def shed_memory() -> None:
    """Once the process is large, hand back what it has freed, and the files that it has read through."""
    if psutil.Process().memory_info().rss > _CROWDED:
        release_mapped()
        if platform.libc_ver()[0] == "glibc":  # it keeps what each thread frees for that thread
            ctypes.CDLL(None).malloc_trim(0)
