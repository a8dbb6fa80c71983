"""Verdicts on a suggestion or on a whole synset, and second thoughts."""

from dataclasses import replace

from lexenrich.curation.history import DependantsError
from lexenrich.curation.naming import describe
from lexenrich.errors import InputError
from lexenrich.project import Project
from lexenrich.records import Edit, Relation, Verdict
from lexenrich.store.decision import Decision
from lexenrich.suggestions import CandidateKey
from lexenrich.tui.adding import add, decide
from lexenrich.tui.dialogs import Choice, Field, Form, Option, numbered
from lexenrich.tui.flow import Done, Flow
from lexenrich.tui.lines import QUIET, line, wrap
from lexenrich.tui.row import State
from lexenrich.tui.sheet import Sheet


def accept(sheet: Sheet) -> Flow:
    return Done((yield from add(sheet, _awaiting(sheet, Verdict.ACCEPT))), advance=True)


def reject(sheet: Sheet) -> Done:
    return Done(decide(sheet, _awaiting(sheet, Verdict.REJECT), Verdict.REJECT), advance=True)


def skip(sheet: Sheet) -> Done:
    return Done(decide(sheet, _awaiting(sheet, Verdict.SKIP), Verdict.SKIP), advance=True)


def reject_rest(sheet: Sheet) -> Done:
    """Only what was listed, and not what the curator set aside."""
    if not (shown := sheet.shown) or all(row.state is not State.OPEN for row in sheet.suggested):
        raise InputError("No suggestion is left to reject.")
    skipped = {
        CandidateKey.of(r.edit.target, r.edit.lemma) for r in sheet.suggested if r.state is State.SKIPPED
    }
    rest = replace(shown, candidates=tuple(c for c in shown.candidates if c.key not in skipped))
    return Done(sheet.project.reject_rest(rest))


def confirm(sheet: Sheet) -> Done:
    return Done(sheet.project.mark(sheet.synset.id, sheet.query.relation, Verdict.CONFIRM), finished=True)


def postpone(sheet: Sheet) -> Done:
    return Done(sheet.project.mark(sheet.synset.id, sheet.query.relation, Verdict.SKIP), finished=True)


def gap(sheet: Sheet) -> Flow:
    if not sheet.synset.english:
        raise InputError("Only a concept that an English wordnet also has can be left with no word.")
    if members := ", ".join(sheet.synset.members):
        yield Choice(f"It has words: {members}.", [Option("y", "Remove them all: none of them fits", True)])
    marked = sheet.project.mark(sheet.synset.id, Relation.SYNONYM, Verdict.GAP, drop_members=True)
    return Done(marked, finished=True)


def undo(project: Project, group: str | None) -> Flow:
    view = project.view
    try:
        return Done(project.undo(group), undone=True)
    except DependantsError as error:
        named = [line("· ", describe(view, decision)) for decision in error.dependants[:8]]
    yield Choice(
        "Other decisions depend on this one.", [Option("y", "Undo them too", True)], lambda width: named
    )
    return Done(project.undo(group, cascade=True), undone=True)


def note(sheet: Sheet) -> Flow:
    """A verdict moves the cursor on, so failing a decision under it, the note is for the latest one."""
    candidates = [*sheet.decisions, sheet.row.decision if sheet.row else None]
    own = [d for d in candidates if d and d.annotator == sheet.project.annotator]
    if not own:
        raise InputError("A note goes with a decision. Decide first, or skip with s or S, and then press N.")
    return (yield from annotate(sheet.project, own[-1]))


def annotate(project: Project, decision: Decision) -> Flow:
    title = f"Note on: {describe(project.view, decision)}"
    fields = [Field("Note", decision.note)]
    return Done((yield Form(title, fields, lambda text: project.revise(decision.id, note=text))))


def resolve(sheet: Sheet) -> Flow:
    here = {decision.id for decision in sheet.conflicts}
    conflicts = [c for c in sheet.project.conflicts() if any(d.id in here for d in c)] if here else []
    if not conflicts:
        raise InputError("This synset is in no conflict. W opens the queue of those that are.")
    conflict = min(conflicts, key=lambda c: c[0].edit.relation is not sheet.query.relation)
    sides = [(line(f"{d.annotator}: {describe(sheet.view, d)}"), d) for d in conflict]
    notes = [line((f"{d.annotator}: {d.note}", QUIET)) for d in conflict if d.note]
    chosen = yield Choice(
        "Which decision stands?", numbered(sides), lambda width: [p for n in notes for p in wrap(n, width, 3)]
    )
    return Done(sheet.project.resolve(chosen.id), finished=len(conflicts) == 1)


def _awaiting(sheet: Sheet, verdict: Verdict) -> Edit:
    """The suggestion under the cursor, if it can take this verdict."""
    if sheet.row is None:
        raise InputError("No suggestion is under the cursor. w adds one of your own.")
    if sheet.row.today:
        raise InputError("This is in the wordnet already. x removes it, and f says that all is fine.")
    given = sheet.row.decision
    if given and (given.verdict, given.annotator) == (verdict, sheet.project.annotator):
        raise InputError(f"You have already said {verdict} to this one. u undoes your last decision.")
    return sheet.row.edit
