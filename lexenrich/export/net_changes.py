"""The net effect of some decisions on the installed wordnet, and the decision behind each change."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from lexenrich.export.steps import SenseTracker, Step, steps
from lexenrich.records import Sense, Synset, Verdict
from lexenrich.store.decision import Decision
from lexenrich.wordnet.difference import Difference, Fact, Kind
from lexenrich.wordnet.revision import Metadata, Revision, links_to_own_hierarchy
from lexenrich.wordnet.view import View


class NetChanges:
    """What was added and later removed leaves no trace here."""

    def __init__(self, base: View, decisions: Sequence[Decision]) -> None:
        self.base, self.decisions = base, decisions
        history = _History()
        for step in steps(base, ([decision] for decision in decisions)):
            history.note(step)
        self.view = base.with_changes(history.synsets)
        before = {id: base[id] if id in base else None for id in history.synsets}
        after = {id: self.view.changed[id] for id in history.synsets}
        self.difference = difference = Difference.between(before, after, history.senses.fates)
        self.added = {fact: history.behind(fact, history.added) for fact in difference.added}
        self.removed = {fact: history.behind(fact, history.removed) for fact in difference.removed}
        self.moved = {
            (old, new): history.removed[Fact(Kind.MEMBER, *old)] for old, new in difference.moved.items()
        }

    def facts(self) -> Iterator[tuple[Fact, Decision]]:
        """Those that were removed, and then those that were added."""
        yield from self.removed.items()
        yield from self.added.items()

    @property
    def effective(self) -> list[Decision]:
        """The decisions that left a trace."""
        ids = {d.id for found in (self.added, self.removed, self.moved) for d in found.values()}
        return [decision for decision in self.decisions if decision.id in ids]

    @property
    def revision(self) -> Revision:
        homes = [*(fact.source for fact in self.added), *(new.synset for _, new in self.moved)]
        added = list(dict.fromkeys([*self.added, *links_to_own_hierarchy(self.view, homes)]))
        provenance = {fact: _provenance(decision) for fact, decision in self.added.items()}
        return Revision(self.base, self.view, replace(self.difference, added=added), provenance)


class _History:
    """Remembers the last decision that added or removed each fact."""

    def __init__(self) -> None:
        self.synsets: dict[str, Synset | None] = {}
        self.senses = SenseTracker()
        self.added: dict[Fact, Decision] = {}
        self.removed: dict[Fact, Decision] = {}
        self._added_about: dict[Sense, list[Fact]] = defaultdict(list)
        self._gaps: dict[Fact, Decision] = {}
        self._last_on: dict[str, Decision] = {}

    def note(self, step: Step) -> None:
        (decision,) = step.decisions
        if decision.verdict is Verdict.GAP:  # it shows only once the words that go with it are out
            self._gaps[Fact(Kind.GAP, decision.edit.source)] = decision
        self.synsets.update(step.after)
        self._last_on.update(dict.fromkeys(step.after, decision))
        for old, new in step.fates.items():
            for original in self.senses.move(old, new):
                self.removed[Fact(Kind.MEMBER, *original)] = decision
            for fact in self._added_about.pop(old, ()):  # a link stays its maker's when its word moves
                if now := fact.following(step.fates):
                    self._note_added(now, decision if fact.kind is Kind.MEMBER else self.added[fact])
        for fact in step.difference.added:
            self._note_added(fact, self._gaps.get(fact, decision))
        self.removed.update(dict.fromkeys(step.difference.removed, decision))

    def behind(self, fact: Fact, known: dict[Fact, Decision]) -> Decision:
        return known.get(fact) or known.get(fact.inverse or fact) or self._last_on[fact.source]

    def _note_added(self, fact: Fact, decision: Decision) -> None:
        self.added[fact] = decision
        for sense in fact.sense, fact.target_sense:
            if sense.lemma:
                self._added_about[sense].append(fact)


def _provenance(decision: Decision) -> Metadata:
    suggested = not decision.typed
    values = {
        "source": decision.model if suggested else "",
        "identifier": decision.id,
        "contributor": decision.annotator,
        "date": decision.time[:10],
        "status": "unreviewed" if decision.unreviewed else "accepted",
        "note": decision.note,
        "confidenceScore": f"{decision.score:.3f}" if suggested and decision.score is not None else "",
    }
    return {key: value for key, value in values.items() if value}
