"""Working through the agenda. Any number of processes may do so at once, and any may be killed."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager

import filelock

from lexenrich.cache import cache_folder, digest
from lexenrich.records import Progress
from lexenrich.review.agenda import Agenda, Lane
from lexenrich.review.finders.protocol import LOWEST_SCORE, Finder
from lexenrich.review.results import Plan, Result
from lexenrich.review.workspace import Workspace

BATCH = 32
_BETWEEN_PLANS = 128  # tasks: the first edits must not wait for every finder's cheap passes
_PAUSE = 0.2  # seconds, while other processes hold all that is left


class Sweeper:
    """One process's share of the work of the named finders."""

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
        self._since_plan = 0
        self._indexed = False
        self.has_ranked = False  # once it has, its models are loaded and its size is known

    def steps(self) -> Iterator[int]:
        """Work until all is done or `stop` says so. After each step, give the number of tasks left."""
        agenda = self._agenda
        while not self._stop():
            with agenda.lock:
                agenda.refresh()
                unplanned, lanes = agenda.unplanned(self._names), agenda.lanes(self._names)
                done, total = agenda.tally(self._names)
            if not unplanned and not lanes:
                return
            self._progress("Sweeping", done, 0 if unplanned else total)
            plans_first = not lanes or self._since_plan >= _BETWEEN_PLANS
            if not (plans_first and any(map(self._plan, unplanned))) and not any(map(self._score, lanes)):
                time.sleep(_PAUSE)
            yield total - done

    def _plan(self, name: str) -> bool:
        """False if another process is at it."""
        agenda, finder = self._agenda, self._agenda.finders[name]
        with self._claim(name) as mine:
            if mine and agenda.unplanned([name]) and self._prepare(finder):
                promises = {task: float(promise) for promise, task in finder.tasks(self._project.base)}
                with agenda.lock:
                    agenda.results.add([Plan(name, promises)])
                self._since_plan = 0
        return mine

    def _score(self, lane: Lane) -> bool:
        """False if another process is at it."""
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
            self._since_plan += len(tasks)
            self.has_ranked |= bool(tasks and finder.relation)
        return True

    def _prepare(self, finder: Finder) -> bool:
        """A score is final only once the index is whole. False if that was stopped."""
        if finder.relation and not self._indexed:
            self._project.build_index(self._progress, self._stop)
            self._indexed = not self._stop()
        return self._indexed or not finder.relation

    @contextmanager
    def _claim(self, work: object) -> Iterator[bool]:
        """Whether this process has the work to itself. The system lets go of the lock if it is killed."""
        path = cache_folder() / "sweeps" / self._agenda.key / f"{digest(work)[:12]}.lock"
        with ExitStack() as held:
            mine = True
            try:
                held.enter_context(filelock.FileLock(path, blocking=False))
            except filelock.Timeout:
                mine = False
            except OSError:
                pass  # a cache that cannot be written is shared with nobody
            if mine:
                self._agenda.refresh()
            yield mine
