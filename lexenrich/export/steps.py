"""Makes accepted edits one after another, and tells what each of them changed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from lexenrich.records import Action, Edit, Sense, Synset, Verdict
from lexenrich.store.decision import Decision
from lexenrich.wordnet.changes import Changes
from lexenrich.wordnet.difference import Difference, Fates, State
from lexenrich.wordnet.growing import GrowingLinks, settled
from lexenrich.wordnet.view import View


class SenseTracker:
    """Follows each sense through any number of moves."""

    def __init__(self) -> None:
        self.fates: dict[Sense, Sense | None] = {}
        self._originals: dict[Sense, list[Sense]] = defaultdict(list)

    def move(self, old: Sense, new: Sense | None) -> list[Sense]:
        """Notes a move, or with None a removal, and gives the first names of the senses that it concerns."""
        originals = self._originals.pop(old, []) + ([] if old in self.fates else [old])
        self.fates.update(dict.fromkeys(originals, new))
        if new:
            self._originals[new] += originals
        return originals


@dataclass(frozen=True)
class Step:
    """Decisions that were made together. `view` holds only until the next step is taken."""

    decisions: Sequence[Decision]
    before: State  # the synsets that they touched
    after: State
    fates: Fates
    view: View

    @cached_property
    def difference(self) -> Difference:
        """A link to a synset that is gaining very many shows only from its other end."""
        return Difference.between(self.before, self.after, self.fates)

    @property
    def named_view(self) -> View:
        """Just the synsets that the decisions name, as they were before, to put the decisions into words."""
        ids = {id for decision in self.decisions for id in decision.edit.synsets}
        return View(
            self.view.snapshot, {id: self.was(id) for id in ids if self.before.get(id) or id in self.view}
        )

    def synset(self, id: str) -> Synset:
        """As it is after the step, or as it was before if the step took it away."""
        return self.view[id] if id in self.view else self.was(id)

    def was(self, id: str) -> Synset:
        """As it was before the step, or as it is now if the step created it."""
        return self.before.get(id) or self.view[id]

    def heir(self, id: str) -> str | None:
        """The synset that this one was merged into."""
        return next((synset.id for synset in self.after.values() if synset and id in synset.supersedes), None)


def steps(base: View, batches: Iterable[Sequence[Decision]]) -> Iterator[Step]:
    """A step for each batch of accepted edits and gaps."""
    view, gaps = base.scratch(), set()
    for decisions in batches:
        before: dict[str, Synset | None] = {}
        tracker = SenseTracker()
        for decision in decisions:
            if decision.verdict is Verdict.GAP:
                gaps.add(decision.edit.source)
            for id, synset in _changes(view, decision).items():
                if synset and id in gaps and not synset.members:
                    synset = replace(synset, lexicalized=False)
                old = view[id] if id in view else None
                before.setdefault(id, old)
                for member in old.members if old else ():
                    if not synset or member not in synset.members:
                        tracker.move(Sense(id, member), _destination(decision.edit, member))
                view.changed[id] = synset
        yield Step(decisions, before, {id: view.changed[id] for id in before}, tracker.fates, view)


def _changes(view: View, decision: Decision) -> State:
    edit = decision.edit
    if decision.verdict is Verdict.GAP:
        return {edit.source: view[edit.source]} if edit.source in view else {}
    changes = Changes(view, owner=view)
    if len(edit.synsets) > 1 and all(
        id in view and type(view[id].links) is GrowingLinks for id in edit.synsets
    ):
        # Links that grow in place leave no trace to compare, so one end must be a copy.
        changes.synsets[edit.source] = settled(view[edit.source])
    changes.apply(edit)
    if edit.action is Action.TRANSFER and edit.target and changes.synsets:
        # A synset that had the word already may not change, and is still where the sense went.
        return {edit.target: changes[edit.target], **changes.synsets}
    return changes.synsets


def _destination(edit: Edit, member: str) -> Sense | None:
    if edit.action in (Action.RENAME, Action.TRANSFER):
        return edit.senses[1]
    return Sense(edit.target, member) if edit.action is Action.MERGE and edit.target else None
