"""Decisions that cannot all stand. Until one is chosen, the edits in question are in no view or export."""

from collections import defaultdict
from dataclasses import replace

from lexenrich.curation.groups import reverted
from lexenrich.curation.ledger import Ledger
from lexenrich.curation.replay import EFFECTIVE, ends
from lexenrich.curation.sight import differ
from lexenrich.errors import NotFoundError
from lexenrich.records import Verdict
from lexenrich.store.decision import Decision

Conflict = tuple[Decision, ...]


def conflicts(ledger: Ledger, synset: str | None = None) -> list[Conflict]:
    """Opposite decisions on one item; then each unit that is held back, with its rivals."""
    log = ledger.log
    with log.file.reading():
        by_item = defaultdict(list)
        near, items = ([synset], None) if synset else (None, log.contested_items())
        for decision in log.select("disputed", synset=near, item=items):
            by_item[decision.item].append(decision)
        held: dict[frozenset[str], Conflict] = {}
        for hold in log.holds():
            conflict = log.select("standing", id=hold.rivals.split())
            if hold.kind == "hold":
                lead = _edits_of(ledger, hold.unit)[:1]
                conflict = lead and lead + conflict
            unit = log.select("standing", grp=hold.unit, lists=False) if synset else []
            if conflict and (not synset or synset in ends([*unit, *conflict])):
                held.setdefault(frozenset(d.unit for d in conflict), tuple(conflict))
    return [*map(tuple, by_item.values()), *held.values()]


def reason(ledger: Ledger, conflict: Conflict) -> str:
    if not _is_dispute(conflict):
        holds = [hold for hold in ledger.log.holds() if hold.unit == conflict[0].unit]
        named = [hold for hold in holds if conflict[-1].id in hold.rivals.split()]
        return next((hold.note for hold in named or holds), "")
    if len({d.annotator for d in conflict}) == 1:
        return f"Both are signed {conflict[0].annotator}, but neither was made in sight of the other."
    return "The annotators disagree."


def resolve(ledger: Ledger, id: str) -> list[Decision]:
    """Rows that uphold one decision with its unit, and overrule the units that stood against it."""
    involved = [conflict for conflict in conflicts(ledger) if any(d.id == id for d in conflict)]
    if not involved:
        raise NotFoundError(f"Decision {id!r} is in no conflict. `lexenrich conflicts` lists those that are.")
    chosen = next(d for d in involved[0] if d.id == id)
    upheld = _edits_of(ledger, chosen.unit) if chosen.verdict in EFFECTIVE else [chosen]
    rows = {d.item: replace(d, supersedes=(d.id,), since=d.place[0]) for d in upheld}
    opponents = [d for conflict in involved for d in _opponents(conflict, chosen)]
    losers = {d.unit for d in opponents if d.verdict in EFFECTIVE}
    for decision in (d for unit in sorted(losers) for d in _edits_of(ledger, unit)):
        backers = ledger.log.select("standing", item=decision.item, verdict=Verdict.ACCEPT)
        shared = any(d.unit not in losers and not differ(d, decision) for d in backers)
        if decision.item not in rows and not shared and decision.verdict is Verdict.ACCEPT:
            rows[decision.item] = replace(reverted(ledger, decision), supersedes=(decision.id,))
        else:
            opponents.append(decision)
    rows[chosen.item] = replace(rows[chosen.item], supersedes=tuple({chosen.id, *(d.id for d in opponents)}))
    return [replace(d, settles=True, follows=()) for d in rows.values()]


def _is_dispute(conflict: Conflict) -> bool:
    return len(conflict) > 1 and len({d.item for d in conflict}) == 1


def _opponents(conflict: Conflict, chosen: Decision) -> list[Decision]:
    if _is_dispute(conflict):
        return [d for d in conflict if differ(d, chosen)]
    return list(conflict[1:] if conflict[0].id == chosen.id else conflict[:1])


def _edits_of(ledger: Ledger, unit: str) -> list[Decision]:
    return ledger.log.select("standing", grp=unit, verdict=EFFECTIVE)
