"""The main screen: what each key does."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.content import Content

from lexenrich.project import Project
from lexenrich.records import Edit, Relation, Synset
from lexenrich.review.queues import Queue
from lexenrich.store.decision import Decision
from lexenrich.suggestions import Query
from lexenrich.tui import keys
from lexenrich.tui.background import Background
from lexenrich.tui.dialogs import saving
from lexenrich.tui.dialogs.flow import Outcome, follow
from lexenrich.tui.dialogs.picker import Offer, Picker
from lexenrich.tui.dialogs.questions import Reading
from lexenrich.tui.display import status
from lexenrich.tui.display.lines import BLANK, CAUTION, GOOD, QUIET, WORD, line, spread
from lexenrich.tui.display.screens import BaseScreen
from lexenrich.tui.display.widgets import Panel, RowList
from lexenrich.tui.editor.placing import place
from lexenrich.tui.editor.screen import Editor
from lexenrich.tui.keyboard import TOO_EARLY, Keyboard
from lexenrich.tui.review.best_first import BestFirst
from lexenrich.tui.review.missing import choose_texts
from lexenrich.tui.review.sweeping import BackgroundSweep
from lexenrich.tui.screens import exporting
from lexenrich.tui.screens.evaluation import EvaluationScreen
from lexenrich.tui.screens.history import History
from lexenrich.tui.screens.tree import Tree
from lexenrich.tui.workbench import drawing, edits, verdicts
from lexenrich.tui.workbench.bookmark import Bookmark
from lexenrich.tui.workbench.layout import PageView
from lexenrich.tui.workbench.navigation import Navigation
from lexenrich.tui.workbench.page import Page
from lexenrich.tui.workbench.queues import WORK, choose_work
from lexenrich.tui.workbench.relations import FOR_MEMBERS, relations_of
from lexenrich.tui.workbench.suggester import Suggester

if TYPE_CHECKING:
    from lexenrich.training.versions import Training

_ON_THE_LIST = (verdicts.accept, verdicts.reject, verdicts.skip, verdicts.reject_rest)
_ON_THE_PAGE = (verdicts.confirm, verdicts.postpone, verdicts.gap, edits.remove, edits.reverse)
_WITHOUT_A_PAGE = {
    "search",
    "queues",
    "item",
    "history",
    "place",
    "undo",
    "back",
    "evaluate",
    "train",
    "export",
    *WORK,
}


class Workbench(BaseScreen):
    BINDINGS = keys.bindings(keys.WORKBENCH)
    SHORTCUTS = keys.WORKBENCH

    def __init__(self, project: Project, background: Background) -> None:
        super().__init__()
        self.project, self._background = project, background
        self.suggester = Suggester(project, background, self._take_results)
        self.navigation = Navigation(project, background, self.suggester)
        self._sweep = BackgroundSweep(project, background, lambda: self.suggester.settled)
        self._body = PageView(self.navigation, self.suggester)
        self._saved = project.exists

    def parts(self) -> ComposeResult:
        yield Panel(self._draw_top, id="top")
        yield Panel(self._draw_queue, id="queue")
        yield self._body
        yield from self.footer()

    def hints(self) -> list[keys.Shortcut]:
        return keys.pick(keys.WORKBENCH, *drawing.hints(self.navigation.page, bool(self.navigation.queue)))

    def redraw(self) -> None:
        self._body.redraw()
        super().redraw()

    def resume(self, place: Bookmark, start: str | None) -> bool:
        """Open what the command line named, or else the bookmark, or else the search box, and then say so."""
        navigation = self.navigation
        navigation.chosen = place.relation
        named = self.project.view.find(start or place.synset or "")
        senses = [named] if named else self.project.lookup(start) if start else []
        if len(senses) == 1:
            navigation.word = start or ""
            navigation.visit(senses[0].id, place.relation)
        if (queue := place.queue) and not start:
            self._go(lambda: navigation.begin(self.project.queue(*queue), self._scanned, at_once=not named))
        if self.project.carried_over:
            self.say(
                "The wordnet has changed since it was last opened, so the decisions were carried over to it.",
                CAUTION,
            )
        self.call_later(self.suggester.start)
        if place.best_first and not start:
            self.action_best_first()
        elif not (navigation.page or navigation.queue):
            self.action_search(start or "")
            return True
        return False

    def bookmark(self) -> Bookmark:
        page, queue = self.navigation.page, self.navigation.queue and self.navigation.queue.queue
        opened = (queue.name, queue.argument, queue.relation) if queue else None
        synset = page.synset.id if page else None
        return Bookmark(synset, self.navigation.relation, opened, self.app.theme, self._sweep.reviewing)

    def catch_up(self, outcome: Outcome) -> None:
        self.navigation.catch_up(outcome)
        self.redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.navigation.page is not None or action in _WITHOUT_A_PAGE

    def on_resize(self) -> None:
        self.redraw()

    def on_row_list_clicked(self, event: RowList.Clicked) -> None:
        self.redraw()
        if event.twice:
            self.action_visit()

    # Deciding and editing

    def action_edit(self, name: str) -> None:
        page = self._page
        flow = getattr(verdicts, name, None) or getattr(edits, name)
        appeared = page.filled if flow in _ON_THE_LIST else page.opened if flow in _ON_THE_PAGE else 0
        if Keyboard.of(self).pressed_before(appeared):
            self.say(TOO_EARLY, CAUTION)
        else:
            follow(self, lambda: flow(page), self._conclude)

    def action_undo(self) -> None:
        follow(self, lambda: saving.undo(self.project), self._conclude)

    def action_place(self) -> None:
        follow(self, lambda: place(self.project), self._conclude)

    def action_mark(self) -> None:
        self._go(lambda: edits.mark(self._page))

    def action_sense(self, step: int) -> None:
        if (row := self._page.row) and row.today:
            self.action_edit("other_sense")
        else:
            self._go(lambda: edits.next_sense(self._page, step))

    def action_editor(self) -> None:
        def left(id: str | None) -> None:
            page = self.navigation.page
            if id and not (page and page.synset.id == id):
                self.navigation.visit(id)
            self.say("" if id else editor.news)  # which tells why the synset is gone

        self.app.push_screen(editor := Editor(self.project, self._page.synset.id), left)

    def _conclude(self, outcome: Outcome) -> None:
        navigation = self.navigation
        if not outcome.decisions:
            self.say()
            return
        navigation.catch_up(outcome)
        if outcome.undone:
            self._revisit(outcome.decisions[0])
        elif outcome.visit:
            navigation.visit(outcome.visit, FOR_MEMBERS)
        elif outcome.advance and navigation.page:
            navigation.page.advance()
        news = [outcome.told(self.project), navigation.next_item() if outcome.finished else ""]
        if not self._saved:
            self._saved = True
            news.append(f"Created the project file {self.project.path}")
        self.say(" ".join(filter(None, news)), GOOD)

    def _revisit(self, decision: Decision) -> None:
        if decision.edit.source in self.project.view:
            self.navigation.visit_edit(decision.edit)
            if decision.score is not None and self._page.lacks(decision.item):
                self.navigation.rank_again()  # the list was ranked without it
                self._page.seek(decision.item)

    # Moving

    def action_cursor(self, step: int) -> None:
        self._page.move(step if abs(step) == 1 else self._body.a_page * (1 if step > 0 else -1))
        self._body.redraw(rows=False)
        super().redraw()

    def action_relation(self, name: str) -> None:
        self._go(lambda: self.navigation.switch_relation(self._page, Relation(name)))

    def action_next_relation(self, step: int) -> None:
        possible = relations_of(self._page.synset)
        self.action_relation(possible[(possible.index(self.navigation.relation) + step) % len(possible)])

    def action_search(self, text: str = "") -> None:
        advice = ["Or type a word. Inflected forms are found too, and accents can be left out."]
        if self.project.uses_starter:
            advice += ["This is the small starter wordnet. For a real one, run: lexenrich add oewn:2025"]
        works = [
            Offer(line((title, WORD), (f"  {about}", QUIET)), getattr(self, f"action_{action}"))
            for action, (_, title, about) in WORK.items()
        ]
        works.append(
            Offer(line(("Work queues", WORD), ("  one synset after another", QUIET)), self.action_queues)
        )
        where = status.whereabouts(self.project, self.app.size.width - 12)
        new = "place it as a new word"
        picker = Picker(
            self.project.view, "Search", text=text, offered=works, new=new, advice=advice, aside=where
        )

        def found(answer: Synset | str | Callable[[], None] | None) -> None:
            if isinstance(answer, Synset):
                self.navigation.word = picker.matched(answer) or picker.text
                self._go(lambda: self.navigation.visit(answer.id))
            elif isinstance(answer, str):
                follow(self, lambda: place(self.project, answer), self._conclude)
            elif answer:
                answer()

        self.app.push_screen(picker, found)

    def action_visit(self) -> None:
        row = self._page.row
        if row and (target := row.target):
            self.navigation.word = row.edit.lemma
            self._go(lambda: self.navigation.visit(target))
        elif row:
            self.action_search(row.edit.lemma)

    def action_back(self) -> None:
        self._go(self.navigation.back)

    def action_homonym(self, step: int) -> None:
        self._go(lambda: self.navigation.other_sense(self._page, step))

    def action_queues(self) -> None:
        def begin(work: Queue | str | None) -> None:
            if isinstance(work, str):
                getattr(self, f"action_{work}")()
            else:
                self.say(self.navigation.begin(work or None, self._scanned))

        page = self.navigation.page
        follow(
            self,
            lambda: choose_work(self.project, page.synset if page else None, self.navigation.relation),
            begin,
        )

    def action_item(self, step: int) -> None:
        if self.navigation.queue:
            self._go(self.navigation.next_item if step > 0 else self.navigation.previous_item)
        else:
            self.action_queues()

    def action_best_first(self) -> None:
        def opened(edit: Edit | None) -> None:
            self._sweep.reviewing = False
            if edit:
                self._go(lambda: self.navigation.visit_edit(edit))
                self.say("B goes back to the best edits.")

        self._sweep.reviewing = True
        page = self.navigation.page
        self.app.push_screen(BestFirst(self.project, self._sweep, page.synset if page else None), opened)

    def action_missing_words(self) -> None:
        follow(self, lambda: choose_texts(self.project), lambda _: None)

    def _go(self, step: Callable[[], object]) -> None:
        """Take a step, and show what it has to tell."""
        follow(self, step, lambda news: self.say(news if isinstance(news, str) else ""))

    def _scanned(self) -> None:
        queue = self.navigation.queue
        if queue and queue.waiting and (ended := self.navigation.next_item()):
            self.say(ended)
        if queue and queue.queue.complete and (unknown := queue.queue.warnings):
            more = f" Nor are {len(unknown) - 1:,} more lines." if unknown[1:] else ""
            self.say(unknown[0] + more, CAUTION)
        self.navigation.look_ahead()
        self.redraw()

    # Looking

    def action_evidence(self) -> None:
        page = self._page
        self.app.push_screen(
            Reading(lambda width: [*drawing.card(page, width, False), BLANK, *drawing.detail(page, width)])
        )

    def action_tree(self) -> None:
        tree = Tree(self._page.view, self._page.synset.id)
        self.app.push_screen(tree, lambda id: self._go(lambda: id and self.navigation.visit(id)))

    def action_history(self) -> None:
        self.app.push_screen(
            History(self.project), lambda d: self._go(lambda: self._revisit(d) if d else None)
        )

    def action_evaluate(self) -> None:
        self.app.push_screen(EvaluationScreen(self.project))

    def action_export(self) -> None:
        self._go(lambda: exporting.export_decisions(self, self.project))

    def action_train(self) -> None:
        def train() -> str:
            self._background.run_task(
                "training", lambda report: self.project.train(progress=report), self._take_probes, self.refuse
            )
            return "Training in the background. You can go on deciding."

        self._go(train)

    def action_more(self) -> None:
        added = self._page.more()
        self._page.row = added[0] if added else self._page.row
        self.say(
            "" if added else "There are no more. ctrl+r ranks again without those that you have decided."
        )

    def action_rerank(self) -> None:
        self._go(self.navigation.rank_again)

    def _take_probes(self, trainings: list[Training]) -> None:
        """The list on screen keeps its order, so that the next key decides what the curator was reading."""
        live = [training for training in trainings if training.version and training.version.live]
        relations, shown = {x.relation for x in live}, self.navigation.page and self.navigation.page.query
        self.suggester.forget(
            lambda wish: isinstance(wish, Query) and wish.relation in relations and wish != shown
        )
        told = " ".join(f"{x.relation}: {x.message}" for x in live + [x for x in trainings if x not in live])
        self.say(told or "Nothing to learn from yet. Accept some suggestions first.", GOOD if live else "")

    def _take_results(self) -> None:
        self.navigation.take_results()
        self.redraw()

    @property
    def _page(self) -> Page:
        assert self.navigation.page  # `check_action` has seen to it
        return self.navigation.page

    def _draw_top(self, width: int) -> list[Content]:
        loading = "loading models…" if self.suggester.loading else ""
        busy = status.activities([loading, *self._background.activities.values()], width)
        return [spread(status.whereabouts(self.project, width - busy.cell_length - 2), busy, width)]

    def _draw_queue(self, width: int) -> list[Content]:
        page, queue = self.navigation.page, self.navigation.queue
        return queue.draw(width, page.synset.id if page else None) if queue else []
