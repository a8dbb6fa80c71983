"""Best first: the sweep's edits in the order of their chance, narrowed as the curator likes."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from textual.content import Content

from lexenrich.project import Project
from lexenrich.records import POS_NAMES, Action, Edit, Synset
from lexenrich.review.proposals import EVERYTHING, ProposedEdit, Selection
from lexenrich.tui import keys
from lexenrich.tui.background import Background
from lexenrich.tui.dialogs.flow import Asking, follow
from lexenrich.tui.dialogs.picker import Picker
from lexenrich.tui.dialogs.questions import Choice, Option, part_of_speech
from lexenrich.tui.display import status
from lexenrich.tui.display.lines import BAD, GOOD, QUIET, WORD, line, paragraphs, spread
from lexenrich.tui.review.bulk import choose_bulk, choose_kind
from lexenrich.tui.review.deciding import EditList
from lexenrich.tui.review.sweeping import BackgroundSweep
from lexenrich.tui.screens.exporting import write_file

_LISTED = 20
_RETRY_SECONDS = 0.25


class BestFirst(EditList):
    """Closes with the edit whose synset is to be opened. `near` is the synset that the curator came from."""

    def __init__(self, project: Project, sweep: BackgroundSweep, near: Synset | None) -> None:
        super().__init__(project)
        self._sweep, self._near = sweep, near
        self._asked_at: object = None  # the sweep's status when the list was last found empty

    def on_mount(self) -> None:
        self._sweep.begin()
        self._fill()
        self.set_interval(_RETRY_SECONDS, self._fill)

    def edits(self) -> list[ProposedEdit]:
        if not self._sweep.status:
            return []
        return self.project.sweep.edits(self._sweep.selection, _LISTED, mixed=True)

    def choose(self, item: ProposedEdit) -> None:
        lemma = item.replaces[0] if item.action == "rename" and item.replaces else item.lemma
        relation = item.relation or ""
        self.dismiss(
            Edit(Action.ADD, relation, item.synset, item.target, lemma, item.source_lemma, item.hypernym)
        )

    def action_narrow(self) -> None:
        def narrowed(selection: Selection) -> None:
            self._sweep.selection = selection
            self.say()
            self.reload()

        follow(self, self._narrow, narrowed)

    def action_bulk(self) -> None:
        def ended(news: str) -> None:
            self.say(news, GOOD if news else "")
            self.reload()

        follow(self, lambda: choose_bulk(self.project, self._sweep.selection), ended)

    def action_export(self) -> None:
        sweep, selection = self.project.sweep, self._sweep.selection

        def write(path: Path, over: bool) -> tuple[str, str]:
            sweep.write_table(edits := sweep.edits(selection), path, force=over)
            told = f"Edits written to {path.name}: {len(edits):,}."
            return f"{told} Fill in the verdicts, then import it.", GOOD

        project, background = self.project, Background.of(self)
        writing = partial(write_file, project, background, "The list as a table", "best-edits.tsv", write)
        follow(self, writing, self.say)

    def hints(self) -> list[keys.Shortcut]:
        if not self.rows.items:
            return keys.pick(keys.REVIEW, "undo", "narrow", "close", "help")
        acting = "accept", "reject", "skip", "undo", "open", "narrow", "bulk"
        return keys.pick(keys.REVIEW, *acting, "close", "edit synset", "note", "table", "help")

    def draw_title(self, width: int) -> list[Content]:
        selection, view = self._sweep.selection, self.project.view
        narrowed = [
            selection.kind and selection.kind.label,
            selection.subtree and selection.subtree in view and f"under “{view[selection.subtree].name}”",
            selection.pos and f"{POS_NAMES[selection.pos]}s",
        ]
        title = line(
            ("Best first", WORD),
            "".join(f" · {text}" for text in narrowed if text),
            (f"  {view.lexicon.specifier}", QUIET),
        )
        busy = status.activities(Background.of(self).activities.values(), width)
        return [
            spread(title, line((self._sweep.failure, BAD)).truncate(width // 2, ellipsis=True) or busy, width)
        ]

    def draw_nothing(self, width: int) -> list[Content]:
        sweep = self._sweep
        if sweep.failure:
            return paragraphs(
                [f"✗ The sweep stopped. {sweep.failure}", "esc, then B, starts it again."], width, BAD
            )
        if sweep.status and sweep.status.finished:
            wider = " / widens the list." if sweep.selection != EVERYTHING else ""
            return paragraphs([f"Nothing is left to review here.{wider}"], width)
        running = sweep.status and sweep.status.running
        doing = (
            str(sweep.status)
            if running
            else "The sweep starts once the models are loaded and the index is built."
        )
        return paragraphs(
            [doing, "", "The first edit shows here when it is found. After esc, the sweep goes on."], width
        )

    def _fill(self) -> None:
        if not self.rows.items and self.is_active:
            if self._sweep.status != self._asked_at:
                self._asked_at = self._sweep.status
                self.reload()
            self.redraw()

    def _narrow(self) -> Asking:
        selection, view = self._sweep.selection, self.project.view
        ways = [
            Option("e", "One kind of edit", "kind"),
            Option("t", "A synset and all below it", "subtree"),
            Option("p", "One part of speech", "pos"),
            Option("x", "Everything again", "everything"),
        ]
        way = yield Choice("Narrow the list to…", ways)
        if way == "kind":
            return replace(
                selection, kind=(yield from choose_kind(self.project, replace(selection, kind=None)))
            )
        if way == "pos":
            return replace(selection, pos=(yield part_of_speech("Only the edits of…")))
        if way == "everything":
            return EVERYTHING
        start = view.find(self.rows.pointed.synset) if self.rows.pointed else self._near
        offered = [view[id] for id in (start.id, *view.path(start.id))] if start and start.id in view else []
        return replace(selection, subtree=(yield Picker(view, "Only the edits under…", offered=offered)).id)
