"""Sweeping in other processes: one in the background, and as many beside it as cores and memory allow."""

import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

import joblib
import psutil

from lexenrich.review.proposals import Kind
from lexenrich.review.workspace import Workspace

MEMORY_LIMIT = 3 * 10**9  # bytes, for all of one sweep's processes
_GROWTH = 1.2  # a process grows a little after its first batch


class Job(NamedTuple):
    open_project: Callable[[], Workspace]
    kind: Kind | None = None
    background: bool = False  # it has low priority and workers of its own, and stays to follow the decisions


class Worker:
    """A new interpreter that sweeps. It ends when this process does, however that ends."""

    def __init__(self, job: Job, threads: int | None = None) -> None:
        limits = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "TOKENIZERS_PARALLELISM": "false"}
        limits |= {"LEXENRICH_THREADS": str(threads)} if threads else {}
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115
        # Unlike multiprocessing, this does not run the caller's own script again.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "lexenrich.review.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=self._errors,
            env=os.environ | limits | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,
            bufsize=0,
        )
        self.pid = self._process.pid
        assert self._process.stdin
        self._line = self._process.stdin
        self._line.write(pickle.dumps(job))

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    @property
    def error(self) -> str:
        """Why it ended, if it failed."""
        if not self._process.poll():
            return ""
        self._errors.seek(0)
        lines = self._errors.read().decode(errors="replace").strip().splitlines()
        return (
            lines[-1] if lines and self._process.returncode > 0 else "The system ended it. Is memory short?"
        )

    def stop(self) -> None:
        """At once. All but the batch in hand is kept."""
        self._process.kill()
        self._process.wait()
        self._line.close()
        self._errors.close()


class Crew:
    """The workers that help this process. They are only a help: it does whatever they leave."""

    def __init__(self, job: Job, processes: int | None) -> None:
        self._job, self._processes = job, processes
        self._workers: list[Worker] | None = None

    def adjust(self) -> None:
        """Start them, sized by what this process needs. Later, stop one if they outgrow the limit."""
        if self._workers is None:
            cores = joblib.cpu_count()
            processes = self._processes or min(cores, _processes_that_fit())
            self._workers = [Worker(self._job, max(1, cores // processes)) for _ in range(processes - 1)]
            return
        pids = [worker.pid for worker in self._workers]
        if pids and not self._processes and memory_in_use(os.getpid(), pids) > MEMORY_LIMIT:
            self._workers.pop().stop()

    def stop(self) -> None:
        while self._workers:
            self._workers.pop().stop()


def memory_in_use(first: int, others: Iterable[int]) -> int:
    """Of these processes, in bytes. The mapped models and indexes that they share count once."""
    total = 0
    with suppress(psutil.Error):
        total += psutil.Process(first).memory_info().rss
    for pid in others:
        with suppress(psutil.Error):  # it has just ended, or the system keeps its pages secret
            total += psutil.Process(pid).memory_full_info().uss
    return total


def _processes_that_fit() -> int:
    own = psutil.Process().memory_info()
    private = (own.rss - getattr(own, "shared", 0)) * _GROWTH
    room = min(MEMORY_LIMIT - own.rss * _GROWTH, psutil.virtual_memory().available / 2)
    return 1 + max(0, int(room // private))
