"""The questions around saving: what else an edit takes with it, a note, and second thoughts."""

from collections.abc import Callable, Sequence
from functools import partial

from lexenrich.curation.history import DependantsError
from lexenrich.project import Project
from lexenrich.records import Action, Verdict
from lexenrich.store.decision import Decision
from lexenrich.tui.dialogs.flow import Flow, Outcome
from lexenrich.tui.dialogs.forms import Field, Form
from lexenrich.tui.dialogs.questions import bullets, confirmation
from lexenrich.tui.display.widgets import Drawing

Write = Callable[..., list[Decision]]


def save(project: Project, write: Write, *, named: int = 0, always_ask: bool = False) -> Flow:
    """Make an edit, asking first if it takes out more links than the `named` ones that the curator chose."""
    preview = project.preview(write)
    accepted = (d.edit for d in preview.decisions if d.verdict is Verdict.ACCEPT)
    removals = sum(edit.action is Action.REMOVE and bool(edit.link) for edit in accepted)
    if always_ask or preview.losses or removals > named:
        told = [project.tell([decision]) for decision in preview.decisions]
        effects = [told[0], *(f"lost {link}" for link in preview.losses), *told[1:]]
        count = len(preview.losses) or max(removals - named, 0)
        question = f"This edit takes {count} link{'s' * (count > 1)} with it. " if count else ""
        yield confirmation(f"{question}Save all that is listed?", "save it", bullets(effects))
    return Outcome(write())


def fill_in(
    project: Project,
    title: str,
    fields: Sequence[Field],
    write: Write,
    about: Drawing = lambda width: (),
    named: int = 0,
) -> Flow:
    """As `save`, for an edit that is typed. The form stays open while the edit would be refused."""

    def check(*values: str) -> Write:
        project.preview(filled := partial(write, *values))
        return filled

    return (yield from save(project, (yield Form(title, fields, check, about)), named=named))


def undo(project: Project, group: str | None = None) -> Flow:
    try:
        return Outcome(project.undo(group), undone=True)
    except DependantsError as error:
        named = [project.tell([decision]) for decision in error.dependants]
    yield confirmation("Other decisions depend on this one. Undo them too?", "undo them all", bullets(named))
    return Outcome(project.undo(group, cascade=True), undone=True)


def annotate(project: Project, decision: Decision) -> Flow:
    title, fields = f"Note on: {project.tell([decision])}", [Field("Note", decision.note)]
    return Outcome((yield Form(title, fields, lambda text: project.revise(decision.id, note=text))))
