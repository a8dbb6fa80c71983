"""Past decisions: filter them, revisit one, or change it."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Input

from lexenrich.project import Project
from lexenrich.records import fold
from lexenrich.store.decision import Decision
from lexenrich.tui import keys, verdicts
from lexenrich.tui.background import Background
from lexenrich.tui.dialogs import Dialog
from lexenrich.tui.flow import Asking, Done, follow, tell
from lexenrich.tui.lines import BAD, BLANK, GOOD, QUIET, WORD, line, percent, rule, spread, summary, wrap
from lexenrich.tui.widgets import Panel, Rows
from lexenrich.wordnet.view import View


class Entry(NamedTuple):
    decision: Decision
    told: str
    searched: str


class History(Dialog):
    """Closes with the decision to revisit. `changed` hears of each change made here."""

    BINDINGS = keys.bindings(keys.HISTORY)
    KEYS = keys.HISTORY
    AUTO_FOCUS = ""

    def __init__(self, project: Project, changed: Callable[[Done], None]) -> None:
        super().__init__(classes="full")
        self._project, self._changed = project, changed
        self._view = project.view
        self._all: list[Entry] = []
        self._listed: list[Entry] = []
        self.reading = True
        self._news = BLANK
        self._box = Input(
            placeholder="/ filters by word, relation, verdict, annotator, date or note", compact=True
        )
        self._rows = Rows(self._draw_row)
        self._rows.empty = lambda width: [line(("Reading…" if self.reading else "No decisions.", QUIET))]

    def compose(self) -> ComposeResult:
        yield Panel(self._draw_title, id="top")
        yield self._box
        yield self._rows
        yield Panel(self._draw_preview, id="preview")
        yield Panel(lambda width: wrap(self._news, width, 3), id="news")
        revisit = keys.DIALOG[0]._replace(hint="revisit")
        yield self.hint_line(revisit, *keys.HISTORY, keys.DIALOG[1])

    def on_mount(self) -> None:
        Background.of(self).start(self._read, self._show)

    def on_input_changed(self) -> None:
        self._filter(0)

    def on_input_submitted(self) -> None:
        self.set_focus(None)

    def on_rows_pointed(self, event: Rows.Pointed) -> None:
        self.set_focus(None)
        self._redraw()
        if event.twice:
            self.action_choose()

    def action_filter(self) -> None:
        self.set_focus(self._box)

    def action_close(self) -> None:
        if self.focused:
            self.set_focus(None)
        else:
            self.dismiss(None)

    def action_cursor(self, step: int) -> None:
        self.set_focus(None)
        self._rows.move(step)
        self._redraw()

    def action_choose(self) -> None:
        if self._pointed:
            self.dismiss(self._pointed)

    def action_revise(self, verdict: str) -> None:
        self._change(lambda decision: Done(self._project.revise(decision.id, verdict)))

    def action_undo(self) -> None:
        self._change(lambda decision: verdicts.undo(self._project, decision.group))

    def action_note(self) -> None:
        self._change(lambda decision: verdicts.annotate(self._project, decision))

    @property
    def _pointed(self) -> Decision | None:
        return None if self._rows.cursor is None else self._listed[self._rows.cursor].decision

    def _change(self, start: Callable[[Decision], Asking | Done]) -> None:
        def then(done: Done) -> None:
            self.reading = True
            self._news = line((f"✓ {done.told(self._view, self._project.view)}", GOOD))
            self._changed(done)
            Background.of(self).start(self._read, self._show)
            self._redraw()

        def refused(reason: str) -> None:
            self._news = line((f"✗ {reason}", BAD))
            self._redraw()

        if self.reading:
            refused("The list is still being read, so nothing was changed.")
        elif decision := self._pointed:
            follow(self.app, lambda: start(decision), then, refused)

    def _read(self) -> list[Entry]:
        """Newest first, but a decision that was just changed keeps its place."""
        view, known = self._project.view, {entry.decision.id: entry for entry in self._all}
        standing = self._project.store.log.select("standing", lists=False)
        entries = [known.get(d.id) or _entry(self._project.base, view, d) for d in reversed(standing)]
        places = {(e.decision.item, e.decision.annotator): n for n, e in enumerate(self._all)}
        return sorted(entries, key=lambda e: places.get((e.decision.item, e.decision.annotator), -1))

    def _show(self, entries: list[Entry]) -> None:
        if self.is_attached:
            self._all, self._view, self.reading = entries, self._project.view, False
            self._filter(self._rows.cursor or 0)

    def _filter(self, cursor: int) -> None:
        self._listed = self._all
        for word in fold(self._box.value).split():
            self._listed = [entry for entry in self._listed if word in entry.searched]
        self._rows.show(len(self._listed), cursor)
        self._redraw()

    def _redraw(self) -> None:
        for panel in self.query(Panel):
            panel.redraw()

    def _draw_title(self, width: int) -> list[Content]:
        count = f"{len(self._listed):,} of {len(self._all):,} decisions"
        return [spread(line(("History", WORD)), line((count, QUIET)), width)]

    def _draw_row(self, index: int) -> list[Content]:
        decision, told, _ = self._listed[index]
        verb, _, rest = told.partition(" ")
        tone = {True: GOOD, False: BAD, None: ""}[decision.wants]
        who = f"{_local_time(decision)}  {decision.annotator[:10]:10} "
        return [
            line(
                (who, QUIET),
                (f"{verb:8}", tone),
                rest,
                ("  ✎ " if decision.note else "", QUIET),
                decision.note,
            )
        ]

    def _draw_preview(self, width: int) -> list[Content]:
        if not (decision := self._pointed):
            return []
        ends = [id for id in (decision.edit.source, decision.edit.target) if id and id in self._view]
        drawn = [part for id in ends for part in wrap(summary(self._view[id]), width, 1)]
        if decision.score is not None:
            drawn.append(
                line((f"Suggested at {percent(decision.score)} by {decision.model or 'the ranker'}", QUIET))
            )
        return [rule(BLANK, width), *drawn, *wrap(line(decision.note), width, 2)]


def _entry(base: View, view: View, d: Decision) -> Entry:
    told = tell(base, view, d)
    facts = told, d.verdict, d.annotator, _local_time(d), d.note, d.edit.source, d.edit.target or ""
    return Entry(d, told, fold(" ".join(facts)))


def _local_time(decision: Decision) -> str:
    return datetime.fromisoformat(decision.time).astimezone().isoformat(" ", "minutes")[:16]
