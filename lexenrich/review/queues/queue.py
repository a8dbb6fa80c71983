"""What every queue shares: a lazy scan, and what the decisions have settled."""

import threading
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import ClassVar, NamedTuple

from lexenrich.errors import InputError
from lexenrich.records import Edit, Relation, Verdict
from lexenrich.review.proposals import Kind, Selection
from lexenrich.review.wording import sentence
from lexenrich.review.workspace import Workspace
from lexenrich.store.decision import Decision, is_mark
from lexenrich.wordnet.view import View

_BATCH = 200


@dataclass(frozen=True, slots=True)
class Item:
    synset: str
    relation: Relation
    why: str = field(default="", compare=False)
    member: str = field(default="", compare=False)  # the one in question, if it is one member

    @classmethod
    def of(cls, edit: Edit, why: str = "") -> Item:
        """An edit of the synset as a whole goes with its members, which every part of speech has."""
        return cls(
            edit.source, edit.relation if isinstance(edit.relation, Relation) else Relation.SYNONYM, why
        )


class Tally(NamedTuple):
    done: int
    left: int
    examined: int
    complete: bool  # if not, more items may turn up

    def __str__(self) -> str:
        if self.complete:
            return f"{self.done:,} of {self.done + self.left:,} done"
        return f"{self.done:,} done, {self.left:,}+ to go"


class Queue(ABC):
    """Iterating gives the items that are still to do, and scans no further than it must.

    One thread may `scan` while another reads.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    takes_argument: ClassVar[bool] = False
    asks: ClassVar[str] = ""  # what its argument is, if that is a file
    instead: ClassVar[str] = "The queue `list` takes a file, and `subtree` a synset."
    costly: ClassVar[bool] = False  # scanning runs a model, so scan only just ahead of the curator
    relation: Relation

    def __init__(self, workspace: Workspace, argument: str | None, relation: Relation) -> None:
        if argument and not self.takes_argument:
            raise InputError(f"The queue {self.name} takes no file or synset. {self.instead}")
        self.workspace = workspace
        self.argument = argument or None
        self.relation = getattr(self, "relation", relation)
        self.found: list[Item] = []
        self.warnings: list[str] = []
        self.complete = False
        self._places: dict[Item, int] = {}
        self._done: set[Item] = set()
        self._examined = 0
        self._stock = iter(self.stock())
        self._scanning = threading.Lock()

    @abstractmethod
    def stock(self) -> Iterable[Item]:
        """Everything to look through, in order. It must return at once, so long work goes in a generator."""

    def next_batch(self) -> list[Item] | None:
        """The next items to look through, which may be none for now; None at the end."""
        return list(islice(self._stock, _BATCH)) or None

    def proposed(self, kinds: Iterable[Kind], min_score: float = 0.0) -> list[Item]:
        """The synsets for which the sweep has found such an edit so far, best first."""
        sweep, view = self.workspace.sweep, self.workspace.view
        edits = [edit for kind in kinds for edit in sweep.edits(Selection(kind, min_score=min_score))]
        items: dict[str, Item] = {}
        for edit in sorted(edits, key=lambda edit: -edit.score):
            if edit.synset not in items:
                doubted = edit.relation is Relation.SYNONYM and edit.action != "add"
                member = (*edit.replaces, edit.lemma)[0] if doubted else ""
                why = f"{sentence(view, edit)} ({edit.score:.0%})"
                items[edit.synset] = Item(edit.synset, self.relation, why, member)
        return list(items.values())

    def select(self, items: Sequence[Item]) -> list[Item]:
        """Those of a batch that belong in the queue."""
        return list(items)

    def is_settled(self, item: Item, decisions: Sequence[Decision], view: View) -> bool:
        """Whether the synset was edited, found fine or skipped. Rejections alone leave the question open."""
        return any(d.verdict is Verdict.ACCEPT or is_mark(d.edit) for d in decisions)

    def settled(self, items: Sequence[Item]) -> set[Item]:
        view, sources = self.workspace.view, [item.synset for item in items]
        about = defaultdict(list)
        for decision in self.workspace.store.log.select("standing", source=sources, lists=False):
            if isinstance(decision.edit.relation, Relation):
                about[Item.of(decision.edit)].append(decision)
        return {item for item in items if item.synset not in view or self.is_settled(item, about[item], view)}

    def scan(self) -> bool:
        """Look through one more batch. False once there is none."""
        with self._scanning:
            batch = self.next_batch()
            if selected := batch and self.select(batch):
                self._done |= self.settled(selected)
                self._places.update((item, n) for n, item in enumerate(selected, len(self.found)))
                self.found += selected
            self._examined += len(batch or ())
            self.complete = batch is None
            return not self.complete

    def review(self, synsets: Iterable[str]) -> None:
        """Take note of new decisions on these synsets."""
        items = [item for id in synsets for kind in Relation if (item := Item(id, kind)) in self._places]
        settled = self.settled(items)
        self._done -= set(items) - settled
        self._done |= settled

    def pending(self, after: Item | None = None, *, recheck: bool = True) -> Iterator[Item]:
        """The items found so far that are still to do; with `after`, those that follow it.

        With `recheck` it reads the log for each, since a colleague may have got there first.
        """
        start = self._places.get(after, -1) + 1 if after else 0
        for item in islice(self.found, start, None):
            if recheck and item not in self._done:
                self.review([item.synset])
            if item not in self._done:
                yield item

    def __iter__(self) -> Iterator[Item]:
        last = None
        while True:
            complete = self.complete
            for last in self.pending(last):  # noqa: B020
                yield last
            if complete:
                return
            self.scan()

    def __contains__(self, item: Item) -> bool:
        return item in self._places

    def tally(self, *, recount: bool = True) -> Tally:
        """Without `recount` it answers at once, from what `scan` and `review` have seen."""
        complete = self.complete
        if recount:
            self.review(item.synset for item in self.found[:])
        done = len(self._done)
        return Tally(done, max(0, len(self.found) - done), self._examined, complete)
