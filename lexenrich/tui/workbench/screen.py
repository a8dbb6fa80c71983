"""The main screen: it hands each key to its command or edit, and shows what came of it."""

from textual.app import ComposeResult
from textual.content import Content

from lexenrich.project import Project
from lexenrich.tui import keys
from lexenrich.tui.background import Background
from lexenrich.tui.dialogs.flow import Outcome, follow
from lexenrich.tui.display import status
from lexenrich.tui.display.lines import CAUTION, GOOD, spread
from lexenrich.tui.display.screens import BaseScreen
from lexenrich.tui.display.widgets import Panel, RowList
from lexenrich.tui.keyboard import Keyboard
from lexenrich.tui.workbench import commands, drawing, edits, verdicts
from lexenrich.tui.workbench.bookmark import Bookmark
from lexenrich.tui.workbench.layout import PageView
from lexenrich.tui.workbench.navigation import Navigation
from lexenrich.tui.workbench.relations import FOR_MEMBERS

_ON_THE_LIST = (verdicts.accept, verdicts.reject, verdicts.skip, verdicts.reject_rest)
_ON_THE_PAGE = (verdicts.confirm, verdicts.postpone, verdicts.gap, edits.remove, edits.reverse)


class Workbench(BaseScreen):
    SHORTCUTS = keys.WORKBENCH

    def __init__(self, project: Project, background: Background) -> None:
        super().__init__()
        self.project = project
        self.navigation = Navigation(project, background, self.redraw)
        self._body = PageView(self.navigation)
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

    def resume(self, place: Bookmark, start: str | None) -> None:
        """Open what the command line named, or else the bookmark, or else the search box."""
        navigation = self.navigation
        follow(self, lambda: navigation.resume(place, start), self._conclude)
        if self.project.carried_over:
            self.say("The wordnet's content has changed, so the decisions were carried over to it.", CAUTION)
        if place.best_first and not start:
            self.action_command("best_first")
        elif not (navigation.page or navigation.queue):
            self.action_command("search", start or "")
        self.call_later(navigation.suggester.start)

    def on_resize(self) -> None:
        self.redraw()

    def on_row_list_clicked(self, event: RowList.Clicked) -> None:
        self.redraw()
        if event.twice:
            self.action_command("visit")

    def action_command(self, name: str, *arguments: object) -> None:
        follow(self, lambda: getattr(commands, name)(self.navigation, *arguments), self._conclude)

    def action_edit(self, name: str, *arguments: object) -> None:
        def start() -> object:
            page, edit = self.navigation.current, getattr(verdicts, name, None) or getattr(edits, name)
            shown = page.filled if edit in _ON_THE_LIST else page.opened if edit in _ON_THE_PAGE else 0
            Keyboard.of(self).require_pressed_after(shown)
            return edit(page, *arguments)

        follow(self, start, self._conclude)

    def action_cursor(self, step: int) -> None:
        if page := self.navigation.page:
            page.move(step if abs(step) == 1 else self._body.a_page * (1 if step > 0 else -1))
            self._body.redraw(rows=False)
            super().redraw()

    def _conclude(self, outcome: object) -> None:
        if not isinstance(outcome, Outcome):
            self.say(outcome if isinstance(outcome, str) else "")
            return
        navigation = self.navigation
        navigation.catch_up(outcome)
        if outcome.undone:
            navigation.revisit(outcome.decisions[0])
        elif outcome.visit:
            navigation.visit(outcome.visit, FOR_MEMBERS)
        elif outcome.advance and navigation.page:
            navigation.page.advance()
        news = [outcome.told(self.project), navigation.next_item() if outcome.finished else ""]
        if not self._saved:
            self._saved = True
            news.append(f"Created the project file {self.project.path}")
        self.say(" ".join(filter(None, news)), GOOD)

    def _draw_top(self, width: int) -> list[Content]:
        busy = status.activities(self.navigation.background.activities.values(), width)
        return [spread(status.whereabouts(self.project, width - busy.cell_length - 2), busy, width)]

    def _draw_queue(self, width: int) -> list[Content]:
        page, queue = self.navigation.page, self.navigation.queue
        return queue.draw(width, page.synset.id if page else None) if queue else []
