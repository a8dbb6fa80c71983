"""A list of proposed edits, of which one key decides the one under the cursor."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from lexenrich.errors import InputError
from lexenrich.project import Project
from lexenrich.records import Verdict
from lexenrich.review import wording
from lexenrich.review.proposals import ProposedEdit
from lexenrich.store.decision import Decision
from lexenrich.tui import keys
from lexenrich.tui.dialogs import saving
from lexenrich.tui.dialogs.flow import Flow, Outcome, follow_edit
from lexenrich.tui.dialogs.forms import Field
from lexenrich.tui.display.lines import BLANK, QUIET, line, paragraphs, percent, rule
from lexenrich.tui.display.screens import ListScreen
from lexenrich.tui.display.widgets import Panel
from lexenrich.tui.editor.creating import DEFINITION
from lexenrich.tui.editor.screen import Editor
from lexenrich.tui.keyboard import Keyboard, now
from lexenrich.tui.review.drawing import draw_edit


class EditList(ListScreen[ProposedEdit]):
    """The list changes only after a key, or while it is empty, so no verdict lands on an edit unread."""

    SHORTCUTS = keys.REVIEW

    def __init__(self, project: Project) -> None:
        super().__init__()
        self.project = project
        self._view = project.view
        self._shown_at = 0.0
        self._decided: dict[str, ProposedEdit] = {}  # by the group of decisions that it became
        self._last: Decision | None = None

    def edits(self) -> Sequence[ProposedEdit]:
        raise NotImplementedError

    def parts(self) -> ComposeResult:
        yield Panel(self.draw_title, id="top")
        yield Panel(self._draw_item, id="item")
        yield Panel(lambda width: [rule(BLANK, width)] if self.rows.items else ())
        yield self.rows
        yield from self.footer()

    def reload(self, first: ProposedEdit | None = None) -> None:
        self._view, edits = self.project.view, list(self.edits())
        if first and all(id in self._view for id in (first.synset, first.target) if id):
            edits = [first, *(edit for edit in edits if edit.id != first.id)]
        self._shown_at = now()
        self.show(edits)

    def action_decide(self, verdict: str) -> None:
        def decided(outcome: Outcome) -> None:
            assert edit
            self._last = outcome.decisions[0]
            self._decided[self._last.group] = edit
            self.reload()

        if edit := self.rows.pointed:
            follow_edit(self, self.project, lambda: self._decide(edit, verdict), decided)

    def action_undo(self) -> None:
        def undone(outcome: Outcome) -> None:
            self._last = None
            self.reload(self._decided.get(outcome.decisions[0].group))

        follow_edit(self, self.project, lambda: saving.undo(self.project), undone)

    def action_note(self) -> None:
        def note() -> Flow:
            if not self._last:
                raise InputError("A note goes with a decision. Decide first, and then press N.")
            return saving.annotate(self.project, self._last)

        def noted(outcome: Outcome) -> None:
            self._last = outcome.decisions[0]

        follow_edit(self, self.project, note, noted)

    def action_editor(self) -> None:
        def left(_: object) -> None:
            if self.project.view is not self._view:
                self.reload()

        if (edit := self.rows.pointed) and edit.synset in self.project.view:
            self.app.push_screen(Editor(self.project, edit.synset), left)

    def draw_row(self, item: ProposedEdit) -> Content:
        return line((f"{percent(item.score):>4}  ", QUIET), wording.sentence(self._view, item))

    def _decide(self, edit: ProposedEdit, verdict: str) -> Flow | Outcome:
        Keyboard.of(self).require_pressed_after(self._shown_at)

        def write(definition: str = "", example: str = "") -> list[Decision]:
            return self.project.sweep.decide(edit, verdict, definition=definition, example=example)

        if verdict != Verdict.ACCEPT:
            return Outcome(write())
        if edit.action != "create":
            named = len(edit.replaces) + (edit.action == "remove")  # the sentence names these
            return saving.save(self.project, write, named=named)
        about = partial(paragraphs, [f"To read, not to copy: {edit.meaning}"] if edit.meaning else [])
        fields = [Field(DEFINITION), Field("Example")]
        return saving.fill_in(self.project, wording.sentence(self._view, edit), fields, write, about)

    def _draw_item(self, width: int) -> list[Content]:
        if not (edit := self.rows.pointed):
            return [BLANK, *self.draw_nothing(width)]
        return draw_edit(self._view, edit, width, self.query_one("#item").size.height)
