"""What the sweep has found so far, kept in the cache and followed as other processes add to it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

import msgspec

from lexenrich.cache import KeyValueCache, digest
from lexenrich.review.proposals import Kind, ProposedEdit


class Plan(msgspec.Struct, tag=True, array_like=True):
    finder: str
    promises: dict[str, float]  # by task


class Result(msgspec.Struct, tag=True, array_like=True):
    finder: str
    task: str
    stamp: str  # of the decisions and the probe that it was scored under
    edits: tuple[ProposedEdit, ...]
    project: str = ""  # set if that project had changed the wordnet, so that no other can use it


class Entry(NamedTuple):
    order: tuple[float, str, str, str]  # best first, and the same in every process
    edit: ProposedEdit
    result: Result


_decode = msgspec.msgpack.Decoder(Plan | Result).decode


class Results:
    """Nothing is ever taken out: a result with an old stamp is good again after an undo."""

    def __init__(self, key: str, project: str) -> None:
        self.project = project
        self.plans: dict[str, dict[str, float]] = {}
        self.best: dict[tuple[str, str], float] = {}  # by finder and task, under any stamp
        self._stored = KeyValueCache(f"sweeps/{key}/results")
        self._position = 0
        self._scored: set[tuple[str, str, str]] = set()
        self._unread: list[Plan | Result] = []
        self._sorted: dict[Kind, list[Entry]] = defaultdict(list)
        self._unsorted: dict[Kind, list[Entry]] = defaultdict(list)

    def add(self, records: Sequence[Plan | Result]) -> None:
        """They are also held here, so that a sweep can finish where the cache cannot be written."""
        encoded = map(msgspec.msgpack.encode, records)
        self._stored.put({digest(value): value for value in encoded})
        self._unread += records

    def refresh(self) -> list[Result]:
        """Take in what was added, here or elsewhere, and give the new results."""
        self._position, stored = self._stored.since(self._position)
        records, self._unread = [*self._unread, *map(_decode, stored.values())], []
        return list(self._take_in(records))

    def has(self, finder: str, task: str, stamp: str) -> bool:
        return (finder, task, stamp) in self._scored

    def entries(self, kind: Kind) -> Sequence[Entry]:
        """Best first, under every stamp. The list is never changed afterwards."""
        if new := self._unsorted.pop(kind, None):
            self._sorted[kind] = sorted(self._sorted[kind] + new, key=attrgetter("order"))
        return self._sorted[kind]

    def _take_in(self, records: Iterable[Plan | Result]) -> Iterable[Result]:
        for record in records:
            if isinstance(record, Plan):
                self.plans.setdefault(record.finder, record.promises)
            elif record.project in ("", self.project) and not self.has(
                record.finder, record.task, record.stamp
            ):
                self._scored.add((record.finder, record.task, record.stamp))
                if record.edits:
                    self.best[record.finder, record.task] = max(edit.score for edit in record.edits)
                for edit in record.edits:
                    order = -edit.score, edit.synset, edit.target or "", edit.lemma
                    self._unsorted[edit.kind].append(Entry(order, edit, record))
                yield record
