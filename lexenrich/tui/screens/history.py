"""Past decisions: filter them, revisit one, or change it."""

from collections.abc import Callable, Iterator
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from textual.content import Content

from lexenrich.project import Project
from lexenrich.records import Verdict, fold
from lexenrich.store.decision import Decision
from lexenrich.tui import keys
from lexenrich.tui.background import Background
from lexenrich.tui.dialogs import saving
from lexenrich.tui.dialogs.flow import Flow, Outcome, follow_edit
from lexenrich.tui.display.lines import BAD, GOOD, QUIET, line, percent, rule, wrap
from lexenrich.tui.display.screens import ListScreen
from lexenrich.tui.display.synsets import summary


class PastEdit(NamedTuple):
    decision: Decision  # the first of its rows
    told: str
    searched: str


class History(ListScreen[PastEdit]):
    """Closes with the decision to revisit."""

    SHORTCUTS = keys.HISTORY
    HINTS = (keys.DIALOG[0]._replace(hint="revisit"), *keys.HISTORY, keys.DIALOG[1])

    def __init__(self, project: Project) -> None:
        super().__init__("History", "/ filters by word, relation, verdict, annotator, date or note")
        self._project = project
        self._all: list[PastEdit] = []
        self._reading = True

    def on_mount(self) -> None:
        self._reading = True
        Background.of(self).start(self._read, self._take, self.refuse)

    def on_input_changed(self) -> None:
        self._filter(0)

    def action_choose(self) -> None:
        """In the search box, enter only goes back to the list."""
        if self.focused:
            self.set_focus(None)
        else:
            super().action_choose()

    def action_cursor(self, step: int) -> None:
        self.set_focus(None)
        super().action_cursor(step)

    def action_revise(self, verdict: str) -> None:
        self._change(lambda decision: Outcome(self._project.revise(decision.id, verdict)))

    def action_undo(self) -> None:
        self._change(lambda decision: saving.undo(self._project, decision.group))

    def action_note(self) -> None:
        self._change(lambda decision: saving.annotate(self._project, decision))

    def choose(self, item: PastEdit) -> None:
        self.dismiss(item.decision)

    def draw_aside(self, width: int) -> Content:
        return line((f"{len(self.rows.items):,} of {len(self._all):,} decisions", QUIET))

    def draw_nothing(self, width: int) -> list[Content]:
        return [line(("Reading…" if self._reading else "No decisions.", QUIET))]

    def draw_row(self, item: PastEdit) -> Content:
        decision, (verb, _, rest) = item.decision, item.told.partition(" ")
        tone = {Verdict.ACCEPT: GOOD, Verdict.REJECT: BAD}.get(decision.verdict, "")
        note = f"  ✎ {decision.note}" if decision.note else ""
        when, who = f"{_local_time(decision)[5:]}  ", f"{note}  {decision.annotator}"
        return line((when, QUIET), (verb, tone), f" {rest}", (who, QUIET))

    def draw_preview(self, item: PastEdit, width: int) -> list[Content]:
        decision, view = item.decision, self._project.view
        suggested = f" · suggested at {percent(decision.score)}" if decision.score is not None else ""
        signed = line((f"{decision.annotator} · {_local_time(decision)}{suggested}", QUIET))
        whole = wrap(line(item.told, f"  ✎ {decision.note}" if decision.note else ""), width, 2)
        synsets = [summary(view[id]) for id in decision.edit.synsets if id in view]
        return [rule(signed, width), *whole, *synsets]

    def _change(self, start: Callable[[Decision], Flow | Outcome]) -> None:
        if self._reading:
            self.refuse("The list is still being read, so nothing was changed.")
        elif past := self.rows.pointed:
            follow_edit(self, self._project, lambda: start(past.decision), lambda _: self.on_mount())

    def _read(self) -> list[PastEdit]:
        """Newest first, but a decision that was just changed keeps its place."""
        known = {past.decision.id: past for past in self._all}
        edits = [
            known.get(rows[0].id) or self._past(rows)
            for group in self._project.history()
            for rows in _edits(group)
        ]
        places = {(past.decision.item, past.decision.annotator): n for n, past in enumerate(self._all)}
        return sorted(edits, key=lambda past: places.get((past.decision.item, past.decision.annotator), -1))

    def _past(self, rows: list[Decision]) -> PastEdit:
        first = rows[0]
        told = self._project.tell(rows) + (", in bulk" if first.unreviewed else "")
        facts = told, first.verdict, first.edit.relation, first.annotator, _local_time(first), first.note
        return PastEdit(first, told, fold(" ".join((*facts, *first.edit.synsets))))

    def _take(self, edits: list[PastEdit]) -> None:
        if self.is_attached:
            self._all, self._reading = edits, False
            self._filter(self.rows.highlighted or 0)

    def _filter(self, cursor: int) -> None:
        words = fold(self.text).split()
        self.show([past for past in self._all if all(word in past.searched for word in words)], cursor)


def _edits(group: list[Decision]) -> Iterator[list[Decision]]:
    """The parts of a group that can be changed one by one: each rejection of a list, each edit of a bulk."""
    apart = all(decision.verdict is not Verdict.ACCEPT for decision in group)
    return (list(rows) for _, rows in groupby(group, lambda d: d.id if apart else d.unit))


def _local_time(decision: Decision) -> str:
    return datetime.fromisoformat(decision.time).astimezone().isoformat(" ", "minutes")[:16]
