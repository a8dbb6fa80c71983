"""Chooses what an export carries: all but the edits that its format cannot, and those that rest on them."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from lexenrich import rules
from lexenrich.curation.replay import in_playing_order
from lexenrich.export.net_changes import NetChanges
from lexenrich.records import Action, Verdict
from lexenrich.store.decision import Decision, link_of
from lexenrich.wordnet.changes import Changes
from lexenrich.wordnet.difference import Fact
from lexenrich.wordnet.view import View

Obstacles = Iterator[tuple[Decision, str]]
"""Decisions that a format cannot express, each with the reason."""

_DEPENDS = "it depends on an edit that is left out"
_GOES_WITH = "it is part of an edit that is left out"


class Selection:
    """`net` is what will be written, and `left_out` the rest, each with its reason."""

    def __init__(self, base: View, decisions: Sequence[Decision]) -> None:
        self.whole = self.net = NetChanges(base, in_playing_order(base, decisions))
        self.left_out: list[tuple[Decision, str]] = []

    def narrow(self, obstacles: Callable[[NetChanges], Obstacles]) -> None:
        """Leaving one edit out can strand others, so go on until all that is kept can be written."""
        while found := (
            list(self._stranded())
            or list(self._on_drafts())
            or list(obstacles(self.net))
            or list(self._second_thoughts())
            or list(self._rule_breakers())
        ):
            reasons = {decision.id: reason for decision, reason in reversed(found)}
            units, kept = {decision.unit for decision, _ in found}, self.net.decisions
            self.left_out += [(d, reasons.get(d.id, _GOES_WITH)) for d in kept if d.unit in units]
            self.net = NetChanges(self.net.base, [d for d in kept if d.unit not in units])
        self.left_out.sort(key=lambda pair: pair[0].time)

    def _stranded(self) -> Obstacles:
        """Those that miss something which they found in place when nothing was left out."""
        if not self.left_out:
            return
        kept = {decision.id for decision in self.net.decisions}
        whole, partial = Changes(self.net.base), Changes(self.net.base)
        for decision in self.whole.decisions:
            if decision.id in kept:
                if partial.lacks(decision.edit) or _is_ready(whole, decision) > _is_ready(partial, decision):
                    yield decision, _DEPENDS
                else:
                    partial.apply(decision.edit)
            whole.apply(decision.edit)
        for gap in (d for d in self.net.decisions if d.verdict is Verdict.GAP):
            if gap.edit.source in partial and partial[gap.edit.source].members:
                yield gap, _DEPENDS

    def _on_drafts(self) -> Obstacles:
        drafts = {synset.id: synset.name for synset in rules.drafts(self.net.view)}
        for decision in self.net.decisions:
            for id in drafts.keys() & decision.edit.synsets:
                yield decision, f'"{drafts[id]}" is a draft, with no definition yet'

    def _second_thoughts(self) -> Obstacles:
        """A replacement of a replacement that is left out. The link between the two is no longer in force."""
        if not self.left_out:
            return
        filled = {(*_place(fact), decision.unit) for fact, decision in self.whole.added.items()}
        vacated = {
            _place(fact)
            for fact, decision in self.whole.removed.items()
            if fact not in self.net.removed and (*_place(fact), decision.unit) not in filled
        }
        replacing = {
            (d.unit, (link_of(d.edit) or d.edit.synsets)[0])
            for d in self.net.decisions
            if d.edit.action is Action.REMOVE and not rules.holds(self.net.base, d.edit)
        }
        for fact, decision in self.net.added.items():
            if _place(fact) in vacated and (decision.unit, fact.source) in replacing:
                yield decision, _DEPENDS

    def _rule_breakers(self) -> Obstacles:
        """A link can rest on a removal that it never names, such as one that opened its cycle."""
        if not self.left_out:
            return
        view, by_synset = self.net.view, defaultdict(list)
        for decision in self.net.decisions:
            for id in decision.edit.synsets:
                by_synset[id].append(decision)
        for fact, decision in self.net.facts():
            by_synset[fact.source].append(decision)
        for violation in rules.violations(view, list(view.changed), self.net.base, self.whole.view):
            near = [decision for id in violation.synsets for decision in by_synset[id]]
            if blamed := [decision for decision in near if violation.blames(decision.edit)] or near:
                yield max(blamed, key=lambda decision: decision.time), _DEPENDS


def _is_ready(changes: Changes, decision: Decision) -> bool:
    """Whether a removal finds what it removes, and a word finds its place free."""
    edit = decision.edit
    if edit.action is Action.REMOVE:
        return rules.holds(changes, edit)
    if edit.action in (Action.RENAME, Action.TRANSFER) or (edit.action is Action.ADD and edit.senses):
        synset, lemma = edit.senses[-1]
        return bool(edit.link) or (synset in changes and lemma not in changes[synset].members)
    return True


def _place(fact: Fact) -> tuple[str, str]:
    return fact.kind, fact.source
