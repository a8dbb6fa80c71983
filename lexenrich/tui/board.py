"""The workbench's widgets, laid out for the size of the terminal and kept in step with the sheet."""

from collections.abc import Callable
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.content import Content
from textual.screen import Screen

from lexenrich.project import Project
from lexenrich.records import Relation
from lexenrich.store.decision import link_of
from lexenrich.tui import drawing, keys
from lexenrich.tui.lines import BAD, BLANK, GOOD, QUIET, WORD, hints, line, spread, wrap
from lexenrich.tui.rounds import Round
from lexenrich.tui.row import State, links
from lexenrich.tui.sheet import Sheet
from lexenrich.tui.suggester import Suggester
from lexenrich.tui.widgets import Panel, Rows

WIDE, TALL = 120, 36


class Board(Screen[None]):
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (WIDE, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (TALL, "-tall")]  # noqa: RUF012
    AUTO_FOCUS = ""

    suggester: Suggester

    def __init__(self, project: Project) -> None:
        super().__init__()
        self.project = project
        self.sheet: Sheet | None = None
        self.round: Round | None = None
        self.saved = project.exists
        self.activities: dict[str, str] = {}  # what is going on in the background, by who is doing it
        self._news = BLANK
        self._today = Rows(lambda index: self._draw_row(True, index), id="today")
        self._today.empty = self._draw_no_links
        self._suggested = Rows(lambda index: self._draw_row(False, index), id="suggested")
        self._suggested.empty = self._draw_no_suggestions
        self._panels: list[Panel] = []
        self._detail: Panel = self._sheet_panel(
            "detail", lambda s, w: drawing.detail(s, w, self._detail.size.height)
        )

    def compose(self) -> ComposeResult:
        yield self._panel("top", self._draw_top)
        yield self._panel("queue", self._draw_queue)
        with Container(id="body"):
            with Vertical(id="sheet"):
                yield self._sheet_panel("card", lambda s, width: drawing.card(s, width, not self._tall))
                yield self._sheet_panel("tabs", drawing.tabs)
                yield self._today
                yield self._sheet_panel(
                    "question", lambda s, w: drawing.question(s, w, self.suggester.indexed)
                )
                yield self._suggested
            yield self._detail
        yield self._panel("news", lambda width: wrap(self._news, width, 3) or [BLANK])
        yield self._panel("hints", lambda width: [hints(keys.pick(keys.WORKBENCH, *self._hints()), width)])

    def on_resize(self) -> None:
        self.redraw()

    def on_rows_pointed(self, event: Rows.Pointed) -> None:
        if self.sheet:
            self.sheet.row = (self.sheet.today if event.rows is self._today else self.sheet.suggested)[
                event.index
            ]
            self.redraw()
            if event.twice:
                self.call_later(self.run_action, "visit")

    def say(self, news: str = "", tone: str = "") -> None:
        self._news = line(({GOOD: "✓ ", BAD: "✗ "}.get(tone, "") + news, tone))
        self.redraw()

    def refuse(self, reason: str) -> None:
        self.say(reason, BAD)

    def redraw(self) -> None:
        sheet = self.sheet
        for widget, rows in (
            (self._today, sheet and sheet.today),
            (self._suggested, sheet and sheet.suggested),
        ):
            cursor = rows.index(sheet.row) if sheet and rows and sheet.row in rows else None
            roomy = widget is self._suggested and self._tall and self.app.size.width >= WIDE
            widget.show(len(rows or ()), cursor, tall=2 if roomy else 1)
        for panel in self._panels:
            panel.redraw()

    def rewind(self) -> None:
        self._today.rewind()
        self._suggested.rewind()

    @property
    def _tall(self) -> bool:
        return self.app.size.height >= TALL

    def _panel(self, id: str, draw: Callable[[int], list[Content]]) -> Panel:
        self._panels.append(Panel(draw, id))
        return self._panels[-1]

    def _sheet_panel(self, id: str, draw: Callable[[Sheet, int], list[Content]]) -> Panel:
        return self._panel(id, lambda width: draw(self.sheet, width) if self.sheet else [])

    def _draw_row(self, today: bool, index: int) -> list[Content]:
        assert self.sheet
        row = (self.sheet.today if today else self.sheet.suggested)[index]
        return drawing.row_lines(self.sheet, row, not today and self._suggested.tall > 1)

    def whereabouts(self, width: int) -> Content:
        """The wordnet and the project's path, whose start gives way if there is no room."""
        path, home = self.project.path, Path.home()
        shown = f"~/{path.relative_to(home)}" if path.is_relative_to(home) else str(path)
        name, state = self.project.base.lexicon.specifier, "" if self.saved else " (not created yet)"
        room = max(width - len(name) - len(state) - 2, 13)
        return line((name, WORD), "  ", (shown if len(shown) <= room else f"…{shown[1 - room :]}") + state)

    def _draw_top(self, width: int) -> list[Content]:
        doing = ["loading models…"] if self.suggester.loading else []
        busy = line(" · ".join(filter(None, [*doing, *self.activities.values()]))).truncate(
            width // 2, ellipsis=True
        )
        return [spread(self.whereabouts(width - busy.cell_length - 2), busy, width)]

    def _draw_queue(self, width: int) -> list[Content]:
        return self.round.draw(width, self.sheet.synset.id if self.sheet else None) if self.round else []

    def _draw_no_links(self, width: int) -> list[Content]:
        if not (sheet := self.sheet):
            return []
        accepted = links(sheet.view, sheet.synset, sheet.query.relation)
        return [line(("  now  " + ("what is accepted below" if accepted else "none"), QUIET))]

    def _draw_no_suggestions(self, width: int) -> list[Content]:
        sheet = self.sheet
        if self.round and self.round.waiting:
            text = "Looking for the next item…"
        elif sheet is None:
            text = "Press / to search for a word, or W to choose a work queue."
        elif sheet.failure:
            advice = line(("You can still browse, and w adds your own. ctrl+r tries again.", QUIET))
            return [*wrap(line((f"✗ {sheet.failure}", BAD)), width), *wrap(advice, width)]
        elif sheet.ranked:
            text = "Nothing to suggest. w adds your own."
        else:
            text = "Loading the models… w adds your own meanwhile." if self.suggester.loading else "Ranking…"
        return [line("  ", (text, QUIET))]

    def _hints(self) -> list[str]:
        """The keys that matter for the row under the cursor, the most useful first."""
        sheet = self.sheet
        if sheet is None:
            return ["search", "queues", "place", "history", "quit", "help"]
        row = sheet.row
        if row is None:
            acting = ["your own"]
        elif not row.today:
            acting = ["accept", "reject", "skip", *(["sense"] if len(sheet.senses(row)) > 1 else [])]
        elif row.state is State.REMOVED:
            acting = []
        elif link_of(row.edit):
            acting = ["remove", "reverse", "insert"]
        else:
            acting = ["remove", "spelling", "mark"] if row.edit.relation is Relation.SYNONYM else ["remove"]
        first = ["resolve"] if sheet.conflicts else []
        whole = ["no word"] if not sheet.synset.members else ["fine"] if self.round else []
        whole += ["next"] if self.round else []
        listed = ["evidence", "reject rest", "move"] if row and not row.today else []
        rest = ["undo", "search", "your own", "queues", *listed, "note", "tree", "history", "quit", "help"]
        return list(dict.fromkeys([*first, *acting, *whole, *rest]))
