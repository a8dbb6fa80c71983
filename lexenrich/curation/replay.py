"""From the decisions that count to the view, whole or a few synsets at a time."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from lexenrich.records import Action, Edit, Relation, Verdict
from lexenrich.store.decision import Decision
from lexenrich.store.log import Log
from lexenrich.wordnet.changes import Changes
from lexenrich.wordnet.view import View

EFFECTIVE = (Verdict.ACCEPT, Verdict.GAP)


def ends(decisions: Iterable[Decision]) -> set[str]:
    return {id for d in decisions for id in (d.edit.source, d.edit.target) if id}


def effective(log: Log, synsets: set[str] | None = None) -> list[Decision]:
    """The decisions that shape the view, or those of them that touch these synsets."""
    return log.select("agreed", verdict=EFFECTIVE, synset=synsets, lists=False)


def in_working_order(decisions: Sequence[Decision]) -> list[Decision]:
    """Oldest first, but a new synset or member before whatever uses it, however lately it was reworded."""
    accepted = [d for d in decisions if d.verdict is Verdict.ACCEPT]
    creations = [d for d in accepted if d.edit.action is Action.CREATE]
    parents = {d.edit.target: d.edit.source for d in creations}

    def depth(decision: Decision) -> int:
        above = {decision.edit.target}
        id = decision.edit.source
        while id in parents and id not in above:
            above.add(id)
            id = parents[id]
        return len(above)

    members = [d for d in accepted if d.edit.relation is Relation.SYNONYM and d.edit.action is Action.ADD]
    first = sorted(creations, key=depth) + members
    moved = {d.id for d in first}
    return first + [d for d in decisions if d.id not in moved]


def replay(base: View, decisions: Sequence[Decision]) -> Changes:
    changes = Changes(base)
    for decision in in_working_order(decisions):
        if decision.verdict is Verdict.ACCEPT:
            changes.apply(decision.edit)
    for id in (d.edit.source for d in decisions if d.verdict is Verdict.GAP):
        if id in changes and not changes[id].members:
            changes.synsets[id] = replace(changes[id], lexicalized=False)
    return changes


def refreshed(base: View, view: View, log: Log, unsettled: Sequence[Decision]) -> View:
    """`view` with the synsets that these decisions reach worked out again from the base."""
    stale = ends(unsettled)
    # Losing a member takes the links into it, and losing a new synset takes all that hangs from it.
    spreading = {d.edit.source for d in unsettled if _drops_member(d.edit)}
    spreading |= {d.edit.target for d in unsettled if d.edit.action is Action.CREATE and d.edit.target}
    while spreading:
        reached = (ends(effective(log, spreading)) | _sense_neighbours(base, spreading)) - stale
        stale |= reached
        spreading = {id for id in reached if id not in base}

    found = {d.id: d for d in effective(log, stale)}
    neighbours = _sense_neighbours(base, stale)
    neighbours |= ends(d for d in found.values() if d.edit.relation is Relation.ANTONYM)
    found |= {d.id: d for d in effective(log, neighbours - stale) if _drops_member(d.edit)}
    asked = set(stale)
    while new := {id for id in ends(found.values()) - asked if id not in base}:
        asked |= new
        found |= {d.id: d for d in effective(log, new) if d.edit.action is Action.CREATE}

    changes = replay(base, sorted(found.values(), key=lambda d: (d.time, d.id)))
    now = {id: changes[id] if id in changes else None for id in sorted(stale)}  # noqa: SIM401
    return view.with_changes({id: s for id, s in now.items() if s != (view[id] if id in view else None)})  # noqa: SIM401


def _drops_member(edit: Edit) -> bool:
    return edit.relation is Relation.SYNONYM and edit.action is Action.REMOVE


def _sense_neighbours(base: View, ids: set[str]) -> set[str]:
    synsets = [base[id] for id in ids if id in base]
    targets = {link.target for synset in synsets for link in synset.sense_links}
    return targets.union(*(synset.linked("sense_source") for synset in synsets))
