"""From the decisions that count to the view: their edits are made oldest first, on the installed wordnet."""

from collections import defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from operator import attrgetter

from lexenrich.records import Action, Edit, Relation, Sense, Verdict
from lexenrich.store.decision import Decision
from lexenrich.wordnet.changes import Changes
from lexenrich.wordnet.view import View

EFFECTIVE = (Verdict.ACCEPT, Verdict.GAP)
MOVING = (Action.RENAME, Action.TRANSFER)
RETIRING = (Action.MERGE, Action.DELETE)
_place = attrgetter("place")


def ends(decisions: Iterable[Decision]) -> set[str]:
    return {id for d in decisions for id in d.edit.synsets}


def taken_sense(edit: Edit) -> Sense | None:
    """The sense that an edit removes, respells or moves."""
    takes = edit.action in MOVING or (edit.action is Action.REMOVE and edit.relation is Relation.SYNONYM)
    return edit.senses[0] if takes else None


def worded_synset(decision: Decision) -> str | None:
    """The synset that an accepted decision gives a word to."""
    edit = decision.edit
    gives = edit.action is Action.MERGE or edit.relation is Relation.SYNONYM
    is_made = decision.verdict is Verdict.ACCEPT and decision.wants
    return (edit.target or edit.source) if gives and is_made else None


def in_working_order(decisions: Sequence[Decision]) -> list[Decision]:
    """Oldest first, but a new synset before whatever names it, however lately it was reworded."""
    unborn = {d.edit.target for d in decisions if d.edit.action is Action.CREATE and d.wants}
    waiting: dict[str | None, list[Decision]] = defaultdict(list)
    ordered, queue = [], deque(decisions)
    while queue:
        decision = queue.popleft()
        edit = decision.edit
        born = edit.target if edit.action is Action.CREATE and decision.wants else None
        if needed := next((id for id in edit.synsets if id in unborn and id != born), None):
            waiting[needed].append(decision)
        else:
            ordered.append(decision)
            unborn.discard(born)
            queue.extendleft(reversed(waiting.pop(born, [])))
    return ordered + [decision for stuck in waiting.values() for decision in stuck]


def in_playing_order(base: View, decisions: Sequence[Decision]) -> list[Decision]:
    """The accepted edits and gaps in the order in which they are made, less those that cannot be."""
    return _play(Changes(base), sorted((d for d in decisions if d.verdict in EFFECTIVE), key=_place))[0]


@dataclass(frozen=True)
class Replayed:
    """A view with the decisions that made it, so that a few more or fewer cost only what they reach."""

    base: View
    view: View
    decisions: Mapping[str, Decision] = field(default_factory=dict)  # by id
    stranded: Mapping[str, Sense] = field(default_factory=dict)  # what each edit that did nothing lacks
    touched: frozenset[str] = frozenset()  # the synsets that `changed` has altered
    _reaching: Mapping[str, tuple[Decision, ...]] = field(default_factory=dict)  # by synset
    _latest: tuple[str, str] = ("", "")

    def naming(self, synsets: Iterable[str]) -> list[Decision]:
        """The decisions in the view that have one of these synsets at either end, oldest first."""
        found = {d.id: d for id in synsets for d in self._reaching.get(id, ()) if id in d.edit.synsets}
        return sorted(found.values(), key=_place)

    def around(self, synsets: Iterable[str]) -> tuple[set[str], list[Decision]]:
        """All that edits join to these synsets, and those edits. No other edit bears on any of them."""
        frontier = list(reached := set(synsets))
        found: dict[str, Decision] = {}
        for id in frontier:
            for decision in (d for d in self._reaching.get(id, ()) if d.id not in found):
                found[decision.id] = decision
                fresh = self._reach(decision.edit) - reached
                reached |= fresh
                frontier += fresh
        return reached, sorted(found.values(), key=_place)

    def belied_gaps(self, synsets: Iterable[str]) -> list[Decision]:
        """The gaps among these synsets that have words, although no edit has given them any since."""
        found = []
        for id in (id for id in synsets if id in self.view and self.view[id].members):
            near = self._reaching.get(id, ())
            for gap in (d for d in near if d.verdict is Verdict.GAP and d.edit.source == id):
                if not any(d.place > gap.place and worded_synset(d) == id for d in near):
                    found.append(gap)
        return found

    def changed(self, added: Sequence[Decision], dropped: Sequence[Decision] = ()) -> Replayed:
        """With these decisions brought in, and those taken out."""
        if not added and not dropped:
            return self
        added, gone = sorted(added, key=_place), {d.id for d in dropped}
        gained: dict[str, list[Decision]] = defaultdict(list)
        for decision in added:
            for id in self._reach(decision.edit):
                gained[id].append(decision)
        reaching, decisions = dict(self._reaching), {**self.decisions, **{d.id: d for d in added}}
        stale = {id for d in dropped for id in self._reach(d.edit)}
        for id in stale:
            reaching[id] = tuple(d for d in reaching[id] if d.id not in gone)
        for id, more in gained.items():
            reaching[id] = (*reaching.get(id, ()), *more)
        for id in gone:
            del decisions[id]
        latest = max([self._latest, *map(_place, added)])
        result = replace(self, decisions=decisions, _reaching=reaching, _latest=latest)
        if not dropped and not self.stranded and added[0].place > self._latest:
            return result._continued(added)
        return result._redone(stale | gained.keys())

    def _continued(self, added: Sequence[Decision]) -> Replayed:
        changes = Changes(self.view)
        stranded = _play(changes, added)[1]
        emptied = {id for id, synset in changes.synsets.items() if synset and not synset.members}
        _mark_gaps(changes, [*added, *self.naming(emptied)])
        view = self.view.with_changes(changes.synsets)
        return replace(self, view=view, stranded=stranded, touched=self.touched.union(changes.synsets))

    def _redone(self, stale: set[str]) -> Replayed:
        reached, decisions = self.around(stale)
        changes = Changes(self.base)
        again = {d.id for d in decisions}
        stranded = {
            id: lack for id, lack in self.stranded.items() if id in self.decisions and id not in again
        }
        stranded |= _play(changes, decisions)[1]
        _mark_gaps(changes, decisions)
        before = self.view.changed
        restored = sorted(id for id in reached - changes.synsets.keys() if id in before)
        altered = {id: s for id, s in changes.synsets.items() if id not in before or before[id] != s}
        view = (self.view.without_changes(restored) if restored else self.view).with_changes(altered)
        return replace(self, view=view, stranded=stranded, touched=self.touched.union(restored, altered))

    def _reach(self, edit: Edit) -> set[str]:
        """Its ends, and the installed neighbours whose links go or move with what it takes away."""
        reach = set(edit.synsets)
        if edit.source in self.base and edit.action in RETIRING:
            reach.update(self.base[edit.source].neighbours)
        elif edit.source in self.base and taken_sense(edit):
            source = self.base[edit.source]
            reach.update(source.incoming, (link.target for link in source.sense_links))
        return reach


def _play(changes: Changes, decisions: Iterable[Decision]) -> tuple[list[Decision], dict[str, Sense]]:
    """Make the edits. Gives those that were made, and what each of the others lacks.

    An edit waits for a later one that brings what it lacks, as the revision of an earlier decision may.
    """
    waiting: dict[str, list[Decision]] = defaultdict(list)
    lacking: dict[str, Sense] = {}
    made, queue = [], deque(decisions)
    while queue:
        decision = queue.popleft()
        edit = decision.edit
        if lack := changes.lacks(edit):
            waiting[lack.synset].append(decision)
            lacking[decision.id] = lack
            continue
        lacking.pop(decision.id, None)
        changes.apply(edit)
        made.append(decision)
        if waiting:
            queue.extendleft(reversed(waiting.pop(edit.target or edit.source, [])))
    return made, lacking


def _mark_gaps(changes: Changes, decisions: Iterable[Decision]) -> None:
    for id in (d.edit.source for d in decisions if d.verdict is Verdict.GAP):
        if id in changes and not changes[id].members:
            changes.synsets[id] = replace(changes[id], lexicalized=False)
