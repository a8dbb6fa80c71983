"""Work queues: what to look at next. A new one is a `Queue` subclass, listed in `QUEUES`."""

from lexenrich.errors import InputError
from lexenrich.records import Relation
from lexenrich.review.queues.chosen import Conflicts, OwnList, Skipped, Subtree
from lexenrich.review.queues.doubtful import DoubtfulHypernyms, DoubtfulMembers
from lexenrich.review.queues.missing import EmptyConcepts, NoAntonym, NoHypernym, NoManner
from lexenrich.review.queues.queue import Item, Queue, Tally
from lexenrich.review.workspace import Workspace

__all__ = ["QUEUES", "Item", "Queue", "Tally", "open_queue"]

QUEUES: dict[str, type[Queue]] = {
    queue.name: queue
    for queue in (
        DoubtfulHypernyms,
        DoubtfulMembers,
        NoHypernym,
        NoAntonym,
        NoManner,
        EmptyConcepts,
        Skipped,
        Conflicts,
        Subtree,
        OwnList,
    )
}


def open_queue(
    name: str, workspace: Workspace, argument: str | None = None, relation: Relation = Relation.HYPERNYM
) -> Queue:
    """Opening looks at no synset yet. `relation` is for the queues that have none of their own."""
    if name not in QUEUES:
        raise InputError(f"There is no queue called {name!r}. Choose one of: {', '.join(QUEUES)}.")
    return QUEUES[name](workspace, argument, relation)
