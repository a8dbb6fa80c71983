"""The net effect of the decisions, less the groups that a format cannot carry and those that rest on them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from lexenrich import rules
from lexenrich.records import Action, Relation, Verdict
from lexenrich.store.decision import Decision, is_mark
from lexenrich.wordnet.changes import Changes
from lexenrich.wordnet.revision import Fact, Metadata, Revision, facts_of
from lexenrich.wordnet.view import View

Obstacles = Iterator[tuple[Decision, str]]
"""Decisions that a format cannot express, each with the reason."""

_DEPENDS = "it depends on an edit that is left out"


@dataclass(frozen=True)
class Net:
    base: View
    view: View
    added: dict[Fact, Decision]
    removed: dict[Fact, Decision]

    @property
    def revision(self) -> Revision:
        added = {fact: _provenance(decision) for fact, decision in self.added.items()}
        return Revision(self.view, added, list(self.removed))

    def changes(self) -> Iterator[tuple[Fact, Decision]]:
        yield from self.removed.items()
        yield from self.added.items()


class Selection:
    """`net` is what will be written, and `left_out` the rest."""

    def __init__(self, base: View, decisions: Sequence[Decision]) -> None:
        self._groups: dict[str, list[Decision]] = defaultdict(list)
        for decision in decisions:
            if decision.verdict is Verdict.GAP or (
                decision.verdict is Verdict.ACCEPT and not is_mark(decision.edit)
            ):
                self._groups[decision.group].append(decision)
        self._base = base
        self._footings: dict[str, tuple[bool, ...]] = {}
        self.left_out: dict[str, tuple[Decision, str]] = {}
        self.net = self._replay()
        self._whole = self.net.view

    def narrow(self, obstacles: Callable[[Net], Obstacles]) -> None:
        """Leaving one group out can strand others, so go on until all that is kept can be written."""
        while found := list(self._on_drafts()) or list(obstacles(self.net)) or list(self._rule_breakers()):
            for decision, reason in found:
                self.left_out.setdefault(decision.id, (decision, reason))
            for group in dict.fromkeys(decision.group for decision, _ in found):
                self._leave_out(group, "it goes with an edit that is left out")
            self.net = self._replay()

    def _leave_out(self, group: str, reason: str) -> None:
        for decision in self._groups.pop(group):
            self.left_out[decision.id] = self.left_out.pop(decision.id, (decision, reason))

    def _kept(self) -> Iterator[Decision]:
        return (decision for group in self._groups.values() for decision in group)

    def _replay(self) -> Net:
        changes = Changes(self._base)
        for name, group in list(self._groups.items()):
            if not all([self._stands(changes, decision) for decision in group]):  # noqa: C419
                self._leave_out(name, _DEPENDS)
                continue
            for decision in group:
                if decision.verdict is Verdict.ACCEPT:
                    changes.apply(decision.edit)
                elif (id := decision.edit.source) in changes:
                    changes.synsets[id] = replace(changes[id], lexicalized=False)
        return _difference(self._base, self._base.with_changes(changes.synsets), self._kept())

    def _stands(self, changes: Changes, decision: Decision) -> bool:
        """Whether all that the decision found in place, when no group was left out, still is."""
        edit = decision.edit
        members = [changes[id].members if id and id in changes else None for id in (edit.source, edit.target)]
        footing = (
            *(words is not None for words in members),
            rules.holds(changes, edit),
            decision.verdict is Verdict.GAP and not members[0],
            edit.relation is Relation.ANTONYM and edit.source_lemma in (members[0] or ()),
            edit.relation is Relation.ANTONYM and edit.lemma in (members[1] or ()),
        )
        first = self._footings.setdefault(decision.id, footing)
        return all(now or not then for then, now in zip(first, footing, strict=True))

    def _on_drafts(self) -> Obstacles:
        drafts = {synset.id: synset.name for synset in rules.drafts(self.net.view)}
        for fact, decision in self.net.added.items():
            if fact.source in drafts:
                yield decision, f'"{drafts[fact.source]}" is a draft, with no definition yet'

    def _rule_breakers(self) -> Obstacles:
        """A link can rest on a removal that it never names, such as one that opened its cycle."""
        if not self.left_out:
            return
        view = self.net.view
        by_source = defaultdict(list)
        for fact, decision in self.net.changes():
            by_source[fact.source].append(decision)
        for violation in rules.violations(view, list(view.changed), self._base, self._whole):
            blamed = [d for id in violation.synsets for d in by_source[id] if violation.blames(d.edit)]
            if blamed:
                yield max(blamed, key=lambda decision: decision.time), _DEPENDS


def _difference(base: View, view: View, decisions: Iterable[Decision]) -> Net:
    added: dict[Fact, Decision] = {}
    removed: dict[Fact, Decision] = {}
    for decision in decisions:
        edit = decision.edit
        made, unmade = (removed, added) if edit.action is Action.REMOVE else (added, removed)
        for fact in [Fact("gap", edit.source)] if decision.verdict is Verdict.GAP else facts_of(edit):
            made.setdefault(fact, decision)
            unmade.pop(fact, None)
    return Net(
        base,
        view,
        {fact: d for fact, d in added.items() if fact.holds(view) and not fact.holds(base)},
        {fact: d for fact, d in removed.items() if fact.holds(base) and not fact.holds(view)},
    )


def _provenance(decision: Decision) -> Metadata:
    suggested = not decision.typed
    values = {
        "source": decision.model if suggested else "",
        "identifier": decision.id,
        "contributor": decision.annotator,
        "date": decision.time[:10],
        "status": "accepted",
        "note": decision.note,
        "confidenceScore": f"{decision.score:.3f}" if suggested and decision.score is not None else "",
    }
    return {key: value for key, value in values.items() if value}
