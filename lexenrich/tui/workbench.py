"""The main screen: what each key does to the sheet."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from lexenrich.records import Progress, Relation
from lexenrich.review.queues import Item
from lexenrich.store.decision import Decision
from lexenrich.tui import drawing, edits, keys, verdicts
from lexenrich.tui.dialogs import Reading
from lexenrich.tui.evaluation import EvaluationScreen
from lexenrich.tui.exporting import Destination, choose_destination, export
from lexenrich.tui.flow import Asking, Done, follow
from lexenrich.tui.history import History
from lexenrich.tui.keyboard import Keyboard
from lexenrich.tui.lines import BLANK, CAUTION, GOOD
from lexenrich.tui.navigator import Navigator
from lexenrich.tui.row import State
from lexenrich.tui.tree import Tree

if TYPE_CHECKING:
    from lexenrich.training.versions import Training

T = TypeVar("T")
_ON_THE_LIST = (verdicts.accept, verdicts.reject, verdicts.skip, verdicts.reject_rest)
_ON_THE_SHEET = (verdicts.confirm, verdicts.postpone, verdicts.gap, edits.remove, edits.reverse)


class Workbench(Navigator):
    BINDINGS = keys.bindings(keys.WORKBENCH, keys.LIST)
    KEYS = keys.WORKBENCH

    def action_edit(self, name: str) -> None:
        sheet = self._sheet
        flow = getattr(verdicts, name, None) or getattr(edits, name)
        appeared = sheet.filled if flow in _ON_THE_LIST else sheet.opened if flow in _ON_THE_SHEET else 0
        if Keyboard.of(self).pressed_before(appeared):
            self.say("That key was pressed before this was on screen, so it decided nothing.", CAUTION)
        else:
            self._follow(lambda: flow(sheet))

    def action_undo(self) -> None:
        self._follow(lambda: verdicts.undo(self.project, None))

    def action_place(self) -> None:
        self._follow(lambda: edits.place(self.project, self.background))

    def action_mark(self) -> None:
        row = self._sheet.row
        if not (row and row.today and row.state is State.OPEN) or self._relation is Relation.HYPONYM:
            self.refuse("Mark one of today's hypernyms, members, antonyms or manners. ↑ goes to them.")
            return
        row.marked = not row.marked
        self.say("What you accept or write next will replace the marked rows." if row.marked else "")

    def _follow(self, start: Callable[[], Asking | Done]) -> None:
        follow(self.app, start, self._conclude, self.refuse)

    def _conclude(self, done: Done) -> None:
        if not done.decisions:
            self.redraw()
            return
        before = self.sheet.view if self.sheet else self.project.view
        self._catch_up(done)
        if done.undone:
            self._revisit(done.decisions[0])
        elif done.visit:
            self.visit(done.visit, Relation.HYPERNYM)
        elif done.advance and self.sheet:
            self.sheet.advance()
        news = done.told(before, self.project.view, self._word)
        if done.finished and self.round:
            news += f" {self._next_item()}"
        if not self.saved:
            self.saved, news = True, f"{news.strip()} Created the project file {self.project.path}"
        self.say(news, GOOD)

    def _catch_up(self, done: Done) -> None:
        """Lists that are ready stay so, but for those of the synsets that changed."""
        view, sheet = self.project.view, self.sheet
        ends = {id for d in done.decisions for id in (d.edit.source, d.edit.target) if id}
        if self.round:
            self.round.queue.review(ends)
        if done.undone or (sheet and sheet.view is not view and sheet.view.key != view.key):
            sources = {decision.edit.source for decision in done.decisions}
            self.suggester.forget(
                lambda query: query.synset in sources and (not sheet or query != sheet.query)
            )
        if sheet and sheet.query.synset not in view:
            self.sheet = None
            self.action_back()
        elif sheet:
            sheet.sync()
        self._look_ahead()

    def _revisit(self, decision: Decision) -> None:
        edit = decision.edit
        if not self.sheet or (self.sheet.query.synset, self._relation) != (edit.source, edit.relation):
            self.visit(edit.source, edit.relation)
        if self.round and (item := Item(edit.source, edit.relation)) in self.round.queue:
            self.round.item = item  # so that the next is the one that the curator was taken from
        if self.sheet and not self.sheet.point_at(decision.item):
            if self.sheet.ranked and decision.score is not None and not self.sheet.has_decided(decision.item):
                self.action_rerank()  # the list was ranked without it
            self.sheet.sought = decision.item
        self.redraw()

    def action_cursor(self, step: int) -> None:
        self._sheet.move(step)
        self.redraw()

    def action_sense(self, step: int) -> None:
        sheet, row = self._sheet, self._sheet.row
        if row and row.today:
            self.action_edit("other_sense")
            return
        if not row or len(senses := sheet.senses(row)) < 2:
            self.say("There is no other sense to switch to.")
            return
        sheet.switch(row, senses[(senses.index(row.edit.target) + step) % len(senses)])
        self.say()

    def action_evidence(self) -> None:
        sheet = self._sheet
        self.app.push_screen(
            Reading(lambda width: [*drawing.card(sheet, width, False), BLANK, *drawing.detail(sheet, width)])
        )

    def action_tree(self) -> None:
        self.app.push_screen(
            Tree(self._sheet.view, self._sheet.synset.id), lambda id: self.visit(id) if id else None
        )

    def action_history(self) -> None:
        history = History(self.project, self._catch_up)
        self.app.push_screen(history, lambda decision: self._revisit(decision) if decision else None)

    def action_evaluate(self) -> None:
        self.app.push_screen(EvaluationScreen(self.project))

    def action_export(self) -> None:
        def write(destination: Destination) -> None:
            self._meanwhile(
                "exporting", lambda _: export(self.project, destination), lambda told: self.say(*told)
            )

        follow(self.app, lambda: choose_destination(self.project), write, self.refuse)

    def action_train(self) -> None:
        self._meanwhile("training", lambda progress: self.project.train(progress=progress), self._take_probes)

    def _meanwhile(self, task: str, work: Callable[[Progress], T], then: Callable[[T], None]) -> None:
        if self.activities.get(task):
            self.say(f"{task.capitalize()} is already under way.")
            return
        progress = partial(self.report, task)
        progress(f"{task}…", 0, 0)

        def run() -> T:
            try:
                return work(progress)
            finally:
                progress("", 0, 0)

        self.background.start(run, then, self.refuse)
        self.say(f"{task.capitalize()} in the background. You can go on deciding.")

    def _take_probes(self, trainings: list[Training]) -> None:
        """The list on screen keeps its order, so that the next key decides what the curator was reading."""
        live = [training for training in trainings if training.version and training.version.live]
        relations, shown = {training.relation for training in live}, self.sheet and self.sheet.query
        self.suggester.forget(lambda query: query.relation in relations and query != shown)
        told = " ".join(f"{x.relation}: {x.message}" for x in live + [x for x in trainings if x not in live])
        self.say(told or "Nothing to learn from yet. Accept some suggestions first.", GOOD if live else "")

    def action_more(self) -> None:
        added = self._sheet.more()
        self._sheet.row = added[0] if added else self._sheet.row
        self.say(
            "" if added else "There are no more. ctrl+r ranks again without those that you have decided."
        )

    def action_rerank(self) -> None:
        query = self._sheet.query
        self.suggester.forget(query.__eq__)
        self.suggester.retry()
        self.visit(query.synset, query.relation, query.hypernym)
