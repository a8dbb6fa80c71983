"""The widgets of a page, sharing out the room that the terminal has."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.content import Content

from lexenrich.tui.display.lines import BAD, QUIET, line, paragraphs
from lexenrich.tui.display.screens import TALL, WIDE
from lexenrich.tui.display.widgets import Panel, RowList
from lexenrich.tui.workbench import drawing
from lexenrich.tui.workbench.navigation import Navigation
from lexenrich.tui.workbench.page import Page
from lexenrich.tui.workbench.relations import links
from lexenrich.tui.workbench.row import Row

_FEW = 3  # the rows that each list keeps, however long the other is


class PageView(Container):
    def __init__(self, navigation: Navigation) -> None:
        super().__init__(id="body")
        self._navigation, self._suggester = navigation, navigation.suggester
        self._today = RowList[Row](lambda row: self._draw_row(row, False))
        self._suggested = RowList[Row](lambda row: self._draw_row(row, self._suggested.lines_each > 1))
        self._lists = Vertical(id="lists")
        self._detail: Panel = self._panel(
            "detail", lambda p, w: drawing.detail(p, w, self._detail.size.height)
        )

    def compose(self) -> ComposeResult:
        with Vertical(id="page"):
            yield self._panel("card", lambda p, width: drawing.card(p, width, self.app.size.height < TALL))
            yield self._panel("tabs", drawing.tabs)
            with self._lists:
                yield self._today
                yield self._panel("none", self._draw_no_links)
                yield self._panel("question", lambda p, w: drawing.question(p, w, self._suggester.indexed))
                yield self._suggested
                yield Panel(self._draw_after_list)
        yield self._detail

    def on_mount(self) -> None:
        self.screen.screen_layout_refresh_signal.subscribe(self, lambda _: self._share_room())

    def on_row_list_clicked(self, event: RowList.Clicked) -> None:
        if page := self._navigation.page:
            page.row = event.rows.pointed

    @property
    def a_page(self) -> int:
        """How far a page key moves, so that it passes over no suggestion unseen."""
        return max(self._suggested.size.height // self._suggested.lines_each, _FEW)

    def redraw(self, rows: bool = True) -> None:
        """Without `rows`, only the cursor has moved."""
        page, size = self._navigation.page, self.app.size
        self._suggested.lines_each = 2 if size.height >= TALL and size.width >= WIDE else 1
        for widget, listed in (self._today, page and page.today), (self._suggested, page and page.suggested):
            cursor = listed.index(page.row) if page and listed and page.row in listed else None
            if rows:
                widget.show(list(listed or ()), cursor)
            else:
                widget.point(cursor)
        self._share_room()

    def _share_room(self) -> None:
        """Today's rows are all on show if that leaves a few suggestions, and else take what is spare."""
        page, each = self._navigation.page, self._suggested.lines_each
        today, suggested = len(self._today.items), len(self._suggested.items) * each
        size = self.app.size
        for_detail = 0 if size.width >= WIDE else 14 if size.height >= TALL else 5
        room = max(self.region.bottom - self._lists.region.y - for_detail, _FEW + 2)
        between_rows = 1 + (not today) + bool(page and (page.unlisted or not suggested))
        room -= between_rows
        if today + min(suggested, _FEW * each) > room:
            today = min(today, max(room - suggested, min(_FEW, room // 2)))
        suggested = min(suggested, max(room - today, 0) // each * each)
        self._today.styles.height, self._suggested.styles.height = max(today, 0), suggested
        if page and suggested and self.screen.is_active and self.size.height:
            page.seen = max(page.seen, suggested // each, (self._suggested.highlighted or 0) + 1)

    def _panel(self, id: str, draw: Callable[[Page, int], list[Content]]) -> Panel:
        return Panel(lambda width: draw(page, width) if (page := self._navigation.page) else [], id)

    def _draw_row(self, row: Row, tall: bool) -> Content:
        assert self._navigation.page
        return drawing.row_text(self._navigation.page, row, tall)

    def _draw_no_links(self, page: Page, width: int) -> list[Content]:
        linked = "what is accepted below" if links(page.view, page.synset, page.query.relation) else "none"
        return [] if page.today else [line((f"  now  {linked}", QUIET))]

    def _draw_after_list(self, width: int) -> list[Content]:
        page, queue = self._navigation.page, self._navigation.queue
        if queue and queue.waiting:
            text = "Looking for the next item…"
        elif page is None:
            text = "Press B for the best edits first, / to search for a word, or W for a work queue."
        elif page.failure:
            advice = "You can still browse, and w adds your own. ctrl+r tries again."
            return [*paragraphs([f"✗ {page.failure}"], width, BAD), *paragraphs([advice], width)]
        elif page.unlisted:
            return [drawing.fold(page)]
        elif page.suggested:
            return []
        elif page.ranked:
            text = "Nothing to suggest. w adds your own."
        else:
            text = "Loading the models… w adds your own meanwhile." if self._suggester.loading else "Ranking…"
        return [line("  ", part) for part in paragraphs([text], width - 2)]
