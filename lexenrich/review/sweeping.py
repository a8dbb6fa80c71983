"""Working through the agenda. Any number of processes may do so at once, and any may be killed."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import count, islice

import filelock

from lexenrich.cache import cache_folder, digest
from lexenrich.records import Progress
from lexenrich.review.agenda import Agenda, Lane
from lexenrich.review.finders.protocol import LOWEST_SCORE, Finder
from lexenrich.review.results import Plan, Result
from lexenrich.review.tuning import shed_memory, tuned_for_threads
from lexenrich.review.workspace import Workspace

BATCH = 16
_FURTHER_THREADS = 2  # each batch in hand takes some 70 MB
_WORTH_THREADS = 200  # tasks left
_PAUSE = 0.2  # seconds, while others hold all that is left


class Sweeper:
    """One process's share of the work of the named finders.

    A batch needs one core for its evidence and all of them for its prompts. So further threads score other
    batches, and the cores have prompts to run while this thread plans, or another gathers evidence.
    """

    def __init__(
        self,
        project: Workspace,
        agenda: Agenda,
        finders: Sequence[str],
        progress: Progress,
        stop: Callable[[], bool],
    ) -> None:
        self._project, self._agenda, self._names = project, agenda, finders
        self._progress, self._stop = progress, stop
        self._indexed = self._has_ranked = False
        self._claimed: dict[object, int] = {}  # the thread that is at each piece of work
        self._ending = threading.Event()

    def run(self, steps: int | None) -> None:
        """Work until all is done or `stop` says so. Only this thread calls `progress` and `stop`."""
        agenda = self._agenda
        others: list[Future] = []
        with ExitStack() as stack:
            for _ in islice(count(), steps):
                if self._stop() or any(other.done() for other in others):  # only an error ends one early
                    break
                with agenda.lock:
                    lanes, unplanned = self._lanes(), agenda.unplanned(self._names)
                    done, total = agenda.tally(self._names)
                if not unplanned and not lanes:
                    break
                self._progress("Sweeping", done, 0 if unplanned else total)
                # By its first batch, this thread has loaded the models.
                if self._has_ranked and not (others or steps) and total - done > _WORTH_THREADS:
                    others = stack.enter_context(self._further_threads())
                plans_first = self._has_ranked or not lanes  # the first edits wait for one plan alone
                if not (plans_first and any(map(self._plan, unplanned))) and not any(map(self._score, lanes)):
                    time.sleep(_PAUSE)
        for other in others:
            other.result()

    @contextmanager
    def _further_threads(self) -> Iterator[list[Future]]:
        """They never plan, so an interrupted sweep waits for no more than their batches."""

        def score() -> None:
            while not self._ending.is_set():
                if not any(map(self._score, self._lanes())):
                    self._ending.wait(_PAUSE)

        with tuned_for_threads(), ThreadPoolExecutor(_FURTHER_THREADS) as threads:
            try:
                yield [threads.submit(score) for _ in range(_FURTHER_THREADS)]
            finally:
                self._ending.set()

    def _lanes(self) -> list[Lane]:
        with self._agenda.lock:
            self._agenda.refresh()
            return self._agenda.lanes(self._names)

    def _plan(self, name: str) -> bool:
        """False if another thread or process is at it."""
        agenda, finder = self._agenda, self._agenda.finders[name]
        with self._claim(name) as mine:
            if mine and agenda.unplanned([name]) and self._prepare(finder):
                promises = {task: float(promise) for promise, task in finder.tasks(self._project.base)}
                with agenda.lock:
                    agenda.results.add([Plan(name, promises)])
        return mine

    def _score(self, lane: Lane) -> bool:
        """False if another thread or process is at it."""
        agenda, finder = self._agenda, self._agenda.finders[lane.finder]
        with self._claim(lane) as mine:
            if not mine or not self._prepare(finder):
                return mine
            with agenda.lock:
                tasks, view = agenda.batch(lane, BATCH), agenda.standing.view
                stamps = [agenda.standing.stamp(finder.relation, task) for task in tasks]
            owner = "" if view.key == self._project.base.key else agenda.results.project
            try:
                found = list(finder.score(view, tasks)) if tasks else []
            except Exception:
                if self._project.view.key == view.key:
                    raise
                return True  # a synset went while it was being scored
            results = [
                Result(finder.name, task, stamp, tuple(e for e in edits if e.score >= LOWEST_SCORE), owner)
                for task, stamp, edits in zip(tasks, stamps, found, strict=True)
            ]
            with agenda.lock:
                agenda.refresh()  # what was decided meanwhile may or may not have been seen
                agenda.results.add([result for result in results if agenda.is_current(result)])
            self._has_ranked |= bool(tasks and finder.relation)
        return True

    def _prepare(self, finder: Finder) -> bool:
        """A score is final only once the index is whole. False if that was stopped."""
        if finder.relation and not self._indexed:
            self._project.build_index(self._progress, self._stop)
            self._indexed = not self._stop()
        return self._indexed or not finder.relation

    @contextmanager
    def _claim(self, work: object) -> Iterator[bool]:
        """Whether this thread has the work to itself. The system lets go of the lock if it is killed."""
        path = cache_folder() / "sweeps" / self._agenda.key / f"{digest(work)[:12]}.lock"
        with ExitStack() as held:
            thread = threading.get_ident()
            if mine := self._claimed.setdefault(work, thread) == thread:
                held.callback(self._claimed.pop, work)
                try:
                    held.enter_context(filelock.FileLock(path, blocking=False))
                except filelock.Timeout:
                    mine = False
                except OSError:
                    pass  # a cache that cannot be written is shared with no other process
            if mine:
                shed_memory()
                self._agenda.refresh()
            yield mine
