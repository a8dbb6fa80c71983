"""Decisions that cannot all stand. Until one is chosen, the edits in question are in no view or export."""

from collections import defaultdict
from dataclasses import replace

from lexenrich.curation.groups import reverted
from lexenrich.curation.ledger import Ledger
from lexenrich.errors import NotFoundError
from lexenrich.records import Verdict
from lexenrich.store.decision import Decision


def conflicts(ledger: Ledger) -> list[tuple[Decision, ...]]:
    """Opposite verdicts on one item; then each group that a rule holds back, with its rivals."""
    log = ledger.log
    with log.file.reading():
        by_item = defaultdict(list)
        for decision in log.select("disputed", item=log.contested_items()):
            by_item[decision.item].append(decision)
        found = [tuple(decisions) for decisions in by_item.values()]
        for hold in log.withdrawals("hold"):
            if held := _accepted(ledger, hold.group):
                found.append((held[0], *log.select("standing", id=hold.rivals.split())))
    return found


def reason(ledger: Ledger, conflict: tuple[Decision, ...]) -> str:
    if len({d.wants for d in conflict if d.item == conflict[0].item}) > 1:
        return "The annotators disagree."
    return next((hold.note for hold in ledger.log.withdrawals("hold") if hold.group == conflict[0].group), "")


def resolve(ledger: Ledger, id: str) -> list[Decision]:
    """Rows that uphold one decision with its group, and overrule the groups that stood against it."""
    involved = [conflict for conflict in conflicts(ledger) if any(d.id == id for d in conflict)]
    if not involved:
        raise NotFoundError(f"Decision {id!r} is in no conflict. `lexenrich conflicts` lists those that are.")
    chosen = next(d for d in involved[0] if d.id == id)
    upheld = [chosen, *_accepted(ledger, chosen.group)] if chosen.verdict is Verdict.ACCEPT else [chosen]
    rows = {d.item: d for d in upheld}
    losers = {d.group for conflict in involved for d in _opponents(conflict, chosen)}
    for decision in (d for group in sorted(losers) for d in _accepted(ledger, group)):
        backers = ledger.log.select("standing", item=decision.item, verdict=Verdict.ACCEPT)
        shared = any(d.group not in losers and d.wants == decision.wants for d in backers)
        if decision.item not in rows and not shared:
            rows[decision.item] = reverted(ledger, decision)
    return [replace(d, settles=True) for d in rows.values()]


def _opponents(conflict: tuple[Decision, ...], chosen: Decision) -> list[Decision]:
    if conflict[0].item == conflict[-1].item:
        return [d for d in conflict if d.wants != chosen.wants and d.verdict is Verdict.ACCEPT]
    return list(conflict[1:] if conflict[0].id == chosen.id else conflict[:1])


def _accepted(ledger: Ledger, group: str) -> list[Decision]:
    return ledger.log.select("standing", grp=group, verdict=Verdict.ACCEPT)
