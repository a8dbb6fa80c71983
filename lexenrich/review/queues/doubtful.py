"""Queues of what the ranker doubts. They show the sweep's list, and sweep only as far as they are read."""

from collections.abc import Iterable
from typing import ClassVar

from lexenrich.records import Relation
from lexenrich.review.proposals import Kind
from lexenrich.review.queues.queue import Item, Queue

LIKELIER_WRONG_THAN_RIGHT = 0.5
_STEPS = 4  # of the sweep, between two looks at its list


class Doubtful(Queue):
    costly = True
    kinds: ClassVar[tuple[Kind, ...]]
    instead = "`lexenrich doubts` scores the synsets that you name."

    def stock(self) -> Iterable[Item]:
        return ()

    def next_batch(self) -> list[Item] | None:
        sweep, kind = self.workspace.sweep, self.kinds[0]  # its finder gives the other kinds too
        finished = sweep.status(kind).finished
        proposed = self.proposed(self.kinds, LIKELIER_WRONG_THAN_RIGHT)
        if new := [item for item in proposed if item not in self]:
            return new
        if finished:
            return None
        sweep.run(kind=kind, steps=_STEPS)
        return []


class DoubtfulHypernyms(Doubtful):
    name = "doubtful-hypernyms"
    title = "Doubtful hypernyms"
    relation = Relation.HYPERNYM
    kinds = (Kind.WRONG_PARENT,)


class DoubtfulMembers(Doubtful):
    name = "doubtful-members"
    title = "Doubtful members"
    relation = Relation.SYNONYM
    kinds = (Kind.WRONG_MEMBER, Kind.MALFORMED_MEMBER)
