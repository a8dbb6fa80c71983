"""Looking back: the decisions in force, and undoing or changing them."""

from dataclasses import replace
from functools import partial

from lexenrich.curation import naming
from lexenrich.curation.groups import require_no_short_cut, reverted
from lexenrich.curation.ledger import Ledger, State
from lexenrich.curation.replay import MOVING
from lexenrich.curation.synsets import creation
from lexenrich.curation.telling import describe
from lexenrich.curation.words import clean_note
from lexenrich.errors import InputError, NotFoundError, RuleError
from lexenrich.records import Action, Verdict
from lexenrich.store.decision import Decision, is_mark, link_of, seen_from


class DependantsError(RuleError):
    """Other decisions need the one to be undone. `dependants` has a row of each of their groups."""

    def __init__(self, message: str, dependants: list[Decision]) -> None:
        super().__init__(message, cascade=True)
        self.dependants = dependants


def in_force(
    ledger: Ledger,
    synset: str | None = None,
    relation: str | None = None,
    verdict: str | None = None,
    annotator: str | None = None,
    lists: bool = True,
) -> list[Decision]:
    select = partial(ledger.log.select, "standing", lists=lists, verdict=verdict, annotator=annotator)
    if synset:
        id = naming.past_or_present(ledger.view, synset)
        found = [d for d in select(synset=[id]) if not relation or seen_from(d.edit, id) == relation]
    else:
        found = select(relation=relation)
    return _without_filled_gaps(ledger, found)


def grouped(decisions: list[Decision]) -> list[list[Decision]]:
    """The rows of each group, the newest group first."""
    groups: dict[str, list[Decision]] = {}
    for decision in decisions:
        groups.setdefault(decision.group, []).append(decision)
    return list(reversed(groups.values()))


def agreed(ledger: Ledger) -> list[Decision]:
    """Those in force that no conflict holds back."""
    return _without_filled_gaps(ledger, ledger.log.select("agreed"))


def undo(ledger: Ledger, name: str | None, cascade: bool, note: str) -> list[Decision]:
    """The rows undone: the group's, then those of its dependants."""

    def work(before: State) -> list[Decision]:
        if (asked := ledger.log.last_group(ledger.annotator) if name is None else name) is None:
            raise NotFoundError(f"{ledger.annotator} has nothing to undo.")
        rows = _rows(ledger, asked)
        dependants = _rewordings(ledger, rows) + _sequels(before, rows)
        for doomed in dict.fromkeys(d.unit for d in rows + dependants):
            ledger.withdraw(doomed, "undo", clean_note(note))
        ledger.hold_returning(before)
        dependants += [decision for decision, _ in ledger.mend(before, "undo")]
        if dependants and not cascade:
            named = "; ".join(describe(before.view, d) for d in dependants[:3])
            more = f" and {len(dependants) - 3} more" if len(dependants) > 3 else ""
            message = f"Other decisions depend on this one: {named}{more}. Undo them first, or all at once."
            raise DependantsError(message, dependants)
        ledger.release()
        return rows + ledger.log.select("log", grp=[d.unit for d in dependants])

    return ledger.write(work)


def revise(ledger: Ledger, name: str, verdict: Verdict | None, note: str | None) -> list[Decision]:
    """Rows that supersede a group's, so that undoing the revision brings the original back.

    A batch of rejections is no single edit: there, a decision's id names that row alone. Nor does
    the rejection that a move to another relation leaves follow the move's verdict.
    """
    if verdict is None and note is None:
        raise InputError("There is nothing to change. Give a verdict or a note.")
    rows = ledger.log.select("standing", grp={d.unit for d in _rows(ledger, name)})
    if not rows:
        raise NotFoundError(f"Later decisions have superseded {name}. Change those instead.")
    if all(d.edit.action is not Action.REMOVE and d.verdict is not Verdict.ACCEPT for d in rows):
        rows = [d for d in rows if d.id == name] or rows
    elif verdict is not None and rows[0].verdict is Verdict.ACCEPT:
        apart = [d for d in rows if d.verdict is Verdict.REJECT and d.edit.action is not Action.REMOVE]
        rows = [d for d in apart if d.id == name] or [d for d in rows if d not in apart]
    if verdict is None or verdict is rows[0].verdict:
        rows = [replace(d, since=d.place[0]) for d in rows]
    else:
        rows = [replace(_with_verdict(ledger, d, verdict, d is rows[0]), since="") for d in rows]
        if rows[0].wants and (joined := link_of(rows[0].edit)) and rows[0].edit.action is Action.ADD:
            require_no_short_cut(ledger.view, *joined, [d.edit for d in rows[1:]])
    noted = rows if note is None else [replace(d, note=clean_note(note)) for d in rows]
    own = {d.id for d in rows if d.annotator == ledger.annotator}
    return [replace(d, settles=False, supersedes=(d.id,) * (d.id in own), follows=()) for d in noted]


def _with_verdict(ledger: Ledger, decision: Decision, verdict: Verdict, leads: bool) -> Decision:
    edit, view = decision.edit, ledger.view
    allowed = (
        (Verdict.SKIP, Verdict.CONFIRM) if is_mark(edit) else (Verdict.ACCEPT, Verdict.REJECT, Verdict.SKIP)
    )
    if leads and verdict not in allowed:
        raise InputError(f"This decision cannot become {verdict}. Choose {' or '.join(allowed)}, or undo it.")
    if is_mark(edit):
        return replace(decision, verdict=verdict)
    if verdict is not Verdict.ACCEPT:
        declined = reverted(ledger, decision, verdict if leads else Verdict.REJECT)
        return replace(declined, note=decision.note)
    if decision.verdict is Verdict.ACCEPT:  # what an earlier revision restored
        return replace(decision, edit=replace(edit, action=Action.REMOVE))
    view.resolve(edit.source)
    naming.require_fit(view, edit)
    if edit.action is Action.CREATE and edit.target is None:
        edit = creation(view, edit)
    return replace(decision, edit=edit, verdict=verdict)


def _rows(ledger: Ledger, name: str) -> list[Decision]:
    """Those of the group with this id, or of the unit that has a decision with this id."""
    units = ledger.log.units(name) or [d.unit for d in ledger.log.select("live", id=name, lists=False)]
    if rows := ledger.log.select("live", grp=units):
        return rows
    raise NotFoundError(f"No decision {name!r} is in force. `lexenrich decisions` lists them with their ids.")


def _sequels(before: State, rows: list[Decision]) -> list[Decision]:
    """Later edits of a sense under the spelling or in the place that these rows gave it."""
    found: dict[str, Decision] = {}
    units = {d.unit for d in rows}
    for moved in (d for d in rows if d.edit.action in MOVING and d.id in before.replayed.decisions):
        sense = moved.edit.senses[1]
        for later in before.replayed.naming([sense.synset]):
            if later.place > moved.place and later.unit not in units and sense in later.edit.senses:
                found.setdefault(later.unit, later)
    return list(found.values())


def _rewordings(ledger: Ledger, rows: list[Decision]) -> list[Decision]:
    """Later definitions by the creator of a synset, which would keep it alive with its creation undone."""
    found = []
    for made in (d for d in rows if d.edit.action is Action.CREATE and d.verdict is Verdict.ACCEPT):
        same = ledger.log.select("live", item=made.item, verdict=Verdict.ACCEPT, annotator=made.annotator)
        later = [d for d in same if made.id in d.supersedes and d.edit.target == made.edit.target]
        found += later if same[0].id == made.id else []
    return found


def _without_filled_gaps(ledger: Ledger, decisions: list[Decision]) -> list[Decision]:
    """A word accepted for a concept ends its gap."""
    gaps = {d.edit.source for d in decisions if d.verdict is Verdict.GAP}
    if not gaps:
        return decisions
    view = ledger.view
    filled = {id for id in gaps if id in view and view[id].members}
    return [d for d in decisions if d.verdict is not Verdict.GAP or d.edit.source not in filled]
