"""The net effect of the decisions, less the groups that a format cannot carry and those that rest on them."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from lexenrich import rules
from lexenrich.curation.replay import in_working_order, replay
from lexenrich.records import Action, Relation, Verdict
from lexenrich.store.decision import Decision, is_mark
from lexenrich.wordnet.changes import Changes
from lexenrich.wordnet.revision import Fact, Metadata, Revision, facts_of, moorings
from lexenrich.wordnet.view import View

Obstacles = Iterator[tuple[Decision, str]]
"""Decisions that a format cannot express, each with the reason."""

_DEPENDS = "it depends on an edit that is left out"
_GOES_WITH = "it is part of an edit that is left out"


@dataclass(frozen=True)
class Net:
    base: View
    view: View
    added: dict[Fact, Decision]
    removed: dict[Fact, Decision]

    @property
    def revision(self) -> Revision:
        added = {fact: _provenance(decision) for fact, decision in self.added.items()}
        added |= {fact: {} for fact in moorings(self.view, self.added) if fact not in added}
        return Revision(self.view, added, list(self.removed))

    def changes(self) -> Iterator[tuple[Fact, Decision]]:
        yield from self.removed.items()
        yield from self.added.items()


class Selection:
    """`net` is what will be written, and `left_out` the rest, each with its reason."""

    def __init__(self, base: View, decisions: Sequence[Decision]) -> None:
        self._all = self._kept = in_working_order(
            [
                d
                for d in decisions
                if d.verdict is Verdict.GAP or (d.verdict is Verdict.ACCEPT and not is_mark(d.edit))
            ]
        )
        self._whole = self.net = _net_effect(base, self._all)
        self.left_out: list[tuple[Decision, str]] = []

    def narrow(self, obstacles: Callable[[Net], Obstacles]) -> None:
        """Leaving one group out can strand others, so go on until all that is kept can be written."""
        while found := (
            list(self._stranded())
            or list(self._on_drafts())
            or list(obstacles(self.net))
            or list(self._successors())
            or list(self._rule_breakers())
        ):
            reasons = {decision.id: reason for decision, reason in reversed(found)}
            groups = {decision.group for decision, _ in found}
            self.left_out += [(d, reasons.get(d.id, _GOES_WITH)) for d in self._kept if d.group in groups]
            self._kept = [d for d in self._kept if d.group not in groups]
            self.net = _net_effect(self.net.base, self._kept)
        self.left_out.sort(key=lambda pair: pair[0].time)

    def _stranded(self) -> Obstacles:
        """Those that miss something which they found in place when no group was left out."""
        if not self.left_out:
            return
        kept = {decision.id for decision in self._kept}
        whole, partial = Changes(self.net.base), Changes(self.net.base)
        for decision in self._all:
            if decision.id in kept:
                if _footing(whole, decision) - _footing(partial, decision):
                    yield decision, _DEPENDS
                elif decision.verdict is Verdict.ACCEPT:
                    partial.apply(decision.edit)
            if decision.verdict is Verdict.ACCEPT:
                whole.apply(decision.edit)

    def _on_drafts(self) -> Obstacles:
        drafts = {synset.id: synset.name for synset in rules.drafts(self.net.view)}
        for fact, decision in self.net.added.items():
            if fact.source in drafts:
                yield decision, f'"{drafts[fact.source]}" is a draft, with no definition yet'

    def _successors(self) -> Obstacles:
        """A replacement of a replacement that is left out. The link between the two is no longer in force."""
        filled = {(fact.kind, fact.source, d.group) for fact, d in self._whole.added.items()}
        vacated = {
            (fact.kind, fact.source)
            for fact, d in self._whole.removed.items()
            if fact not in self.net.removed and (fact.kind, fact.source, d.group) not in filled
        }
        second_thoughts = {
            (fact.kind, fact.source, d.group)
            for d in self._kept
            if d.edit.action is Action.REMOVE
            for fact in facts_of(d.edit)
            if (fact.kind, fact.source) in vacated and not fact.holds(self.net.base)
        }
        for fact, decision in self.net.added.items():
            if (fact.kind, fact.source, decision.group) in second_thoughts:
                yield decision, _DEPENDS

    def _rule_breakers(self) -> Obstacles:
        """A link can rest on a removal that it never names, such as one that opened its cycle."""
        if not self.left_out:
            return
        view = self.net.view
        by_source = defaultdict(list)
        for fact, decision in self.net.changes():
            by_source[fact.source].append(decision)
        for violation in rules.violations(view, list(view.changed), self.net.base, self._whole.view):
            blamed = [d for id in violation.synsets for d in by_source[id] if violation.blames(d.edit)]
            if blamed:
                yield max(blamed, key=lambda decision: decision.time), _DEPENDS


def _footing(changes: Changes, decision: Decision) -> set[tuple[str, ...]]:
    """What a decision can rest on: its two ends, the senses that it joins, and the link that it is about."""
    edit = decision.edit
    found: set[tuple[str, ...]] = {("link",)} if rules.holds(changes, edit) else set()
    for id, lemma in (edit.source, edit.source_lemma), (edit.target, edit.lemma):
        if id and id in changes:
            found.add(("synset", id))
            if edit.relation is Relation.ANTONYM and lemma in changes[id].members:
                found.add(("sense", id, lemma))
            if decision.verdict is Verdict.GAP and not changes[id].members:
                found.add(("empty", id))
    return found


def _net_effect(base: View, decisions: Sequence[Decision]) -> Net:
    view = base.with_changes(replay(base, decisions).synsets)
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
