"""Verdicts on a suggestion or on a whole synset."""

from dataclasses import replace
from functools import partial

from lexenrich.errors import InputError
from lexenrich.records import Edit, Verdict
from lexenrich.suggestions import CandidateKey
from lexenrich.tui.dialogs import saving
from lexenrich.tui.dialogs.flow import Flow, Outcome
from lexenrich.tui.dialogs.questions import Choice, numbered
from lexenrich.tui.display.lines import paragraphs
from lexenrich.tui.workbench.adding import add, decide
from lexenrich.tui.workbench.page import Page
from lexenrich.tui.workbench.relations import FOR_MEMBERS
from lexenrich.tui.workbench.row import Status


def accept(page: Page) -> Flow:
    return (yield from add(page, _awaiting(page, Verdict.ACCEPT)))._replace(advance=True)


def reject(page: Page) -> Outcome:
    return Outcome(decide(page, _awaiting(page, Verdict.REJECT), Verdict.REJECT), advance=True)


def skip(page: Page) -> Outcome:
    return Outcome(decide(page, _awaiting(page, Verdict.SKIP), Verdict.SKIP), advance=True)


def reject_rest(page: Page) -> Outcome:
    """Only what has been on screen, and not what the curator set aside."""
    seen = page.suggested[: page.seen]
    if not (shown := page.shown) or all(row.status is not Status.OPEN for row in seen):
        raise InputError("No suggestion on show is left to reject.")
    skipped = {CandidateKey.of(r.edit.target, r.edit.lemma) for r in seen if r.status is Status.SKIPPED}
    rest = replace(shown, candidates=tuple(c for c in shown.candidates if c.key not in skipped))
    return Outcome(page.project.reject_rest(rest), advance=True)


def confirm(page: Page) -> Outcome:
    return Outcome(page.project.mark(page.synset.id, page.query.relation, Verdict.CONFIRM), finished=True)


def postpone(page: Page) -> Outcome:
    return Outcome(page.project.mark(page.synset.id, page.query.relation, Verdict.SKIP), finished=True)


def gap(page: Page) -> Flow:
    if not page.synset.english:
        raise InputError("Only a concept that an English wordnet also has can be left with no word.")
    mark = partial(page.project.mark, page.synset.id, FOR_MEMBERS, Verdict.GAP, drop_members=True)
    saved = yield from saving.save(page.project, mark, always_ask=bool(page.synset.members))
    return saved._replace(finished=True)


def note(page: Page) -> Flow:
    """A verdict moves the cursor on, so failing a decision under it, the note is for the latest one."""
    candidates = [*page.decisions, page.row.decision if page.row else None]
    own = [d for d in candidates if d and d.annotator == page.project.annotator]
    if not own:
        raise InputError("A note goes with a decision. Decide first, or skip with s or S, and then press N.")
    return saving.annotate(page.project, own[-1])


def resolve(page: Page) -> Flow:
    if not (conflicts := page.conflicts):
        raise InputError("This synset is in no conflict. W opens the queue of those that are.")
    conflict = min(conflicts, key=lambda c: c[0].edit.relation is not page.query.relation)
    sides = [(f"{d.annotator}: {page.project.tell([d])}", d) for d in conflict]
    about = [page.project.why_conflict(conflict), *(f"{d.annotator}: {d.note}" for d in conflict if d.note)]
    chosen = yield Choice("Which decision stands?", numbered(sides), partial(paragraphs, about))
    return Outcome(page.project.resolve(chosen.id), finished=len(conflicts) == 1)


def _awaiting(page: Page, verdict: Verdict) -> Edit:
    """The suggestion under the cursor, if it can take this verdict."""
    if page.row is None:
        raise InputError("No suggestion is under the cursor. w adds one of your own.")
    if page.row.today:
        raise InputError("This is in the wordnet already. x removes it, and f says that all is fine.")
    given = page.row.decision
    if given and (given.verdict, given.annotator) == (verdict, page.project.annotator):
        raise InputError(f"You have already said {verdict} to this one. u undoes your last decision.")
    return page.row.edit
