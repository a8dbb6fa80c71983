"""The tasks that are still to be scored, most promising first."""

import heapq
import threading
import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from lexenrich.cache import digest, source_digest
from lexenrich.review.finders.protocol import Finder
from lexenrich.review.results import Result, Results
from lexenrich.review.standing import Standing
from lexenrich.review.workspace import Workspace

_LANES = 8
_CODE = (
    "screening",
    "doubts",
    "placing",
    "review.finders",
    "review.proposals",
    "review.results",
    "review.standing",
)


class Lane(NamedTuple):
    """A fixed share of one finder's tasks. One thread at a time works in it, so no task is scored twice."""

    finder: str
    number: int


@cache
def _placing_version() -> str:
    from lexenrich.placing import fitted

    return fitted.version()


def sweep_key(project: Workspace) -> str:
    """Of all that makes the results, but for the project's own decisions and probes."""
    code = source_digest(*(f"lexenrich.{name}" for name in _CODE))
    return digest(project.base.key, project.ranker.key, _placing_version(), code)


class Agenda:
    """The finders' plans, less what has a result under today's decisions. Hold `lock` while reading it."""

    def __init__(self, project: Workspace, finders: Sequence[Finder], key: str) -> None:
        self.key = key
        self.finders = {finder.name: finder for finder in finders}
        self.results = Results(key, digest(str(project.path)))
        self.standing = Standing(project)
        self.lock = threading.RLock()
        self._base = project.base
        self._probes: dict[str, str] = {}  # by finder: the probe that its pending tasks were listed under
        self._pending: dict[str, set[str]] = defaultdict(set)
        self._added: dict[str, set[str]] = defaultdict(set)  # tasks that decisions made, and no plan has
        self._heaps: dict[Lane, list[tuple[float, str]]] = defaultdict(list)

    def refresh(self) -> None:
        """Catch up with the decisions, and with the work of other processes."""
        with self.lock:
            touched, scored = self.standing.refresh(), self.results.refresh()
            for name, finder in self.finders.items():
                if name not in self.results.plans:
                    continue
                tasks: Iterable[str] = touched.union(each.task for each in scored if each.finder == name)
                if self._probes.get(name) != (probe := self.standing.probes.get(finder.relation, "")):
                    self._probes[name] = probe
                    tasks = self.standing.touched.union(self.results.plans[name])
                for task in tasks:
                    self._reconsider(finder, task)

    def is_current(self, result: Result) -> bool:
        finder = self.finders.get(result.finder)
        return finder is not None and result.stamp == self.standing.stamp(finder.relation, result.task)

    def unplanned(self, finders: Iterable[str]) -> list[str]:
        return [name for name in finders if name not in self.results.plans]

    def tally(self, finders: Iterable[str]) -> tuple[int, int]:
        """How many of these finders' tasks are done, and how many they have."""
        names = list(finders)
        total = sum(len(self.results.plans.get(name, ())) + len(self._added[name]) for name in names)
        return total - sum(len(self._pending[name]) for name in names), total

    def lanes(self, finders: Iterable[str]) -> list[Lane]:
        """Those with work to do, the one with the most promising task first."""
        lanes = [Lane(name, number) for name in finders for number in range(_LANES)]
        return sorted(
            (lane for lane in lanes if self.batch(lane, 1)), key=lambda lane: self._heaps[lane][0][0]
        )

    def batch(self, lane: Lane, size: int) -> list[str]:
        """The lane's most promising tasks. They stay on the agenda until their results are in."""
        heap, pending = self._heaps[lane], self._pending[lane.finder]
        taken: dict[str, float] = {}
        while heap and len(taken) < size:
            order, task = heapq.heappop(heap)
            if task in pending:
                taken.setdefault(task, order)
        for task, order in taken.items():
            heapq.heappush(heap, (order, task))
        return list(taken)

    def _reconsider(self, finder: Finder, task: str) -> None:
        name, view = finder.name, self.standing.view
        promise, pending = self.results.plans[name].get(task), self._pending[name]
        if promise is None:
            self._added[name].discard(task)
            if self._is_new(task) and finder.takes(view, task):
                self._added[name].add(task)
                promise = 1.0
        deleted = task in view.changed and task not in view
        if promise is None or deleted or self._is_scored(finder, task):
            pending.discard(task)
        elif task not in pending:
            pending.add(task)
            # A task that is scored again has shown what it is worth.
            promise = max(promise, self.results.best.get((name, task), 0.0))
            heapq.heappush(self._heaps[Lane(name, zlib.crc32(task.encode()) % _LANES)], (-promise, task))

    def _is_scored(self, finder: Finder, task: str) -> bool:
        return self.results.has(finder.name, task, self.standing.stamp(finder.relation, task))

    def _is_new(self, id: str) -> bool:
        """Whether the project made this synset, or emptied it, so that no plan could know of it."""
        synset = self.standing.view.changed.get(id)
        return synset is not None and (
            id not in self._base or bool(self._base[id].members and not synset.members)
        )
