"""What screens share: a line of news, a line of keys, and often a list with a preview."""

from collections.abc import Sequence
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, Static

from lexenrich.tui import keys
from lexenrich.tui.display.lines import BAD, BLANK, GOOD, WORD, hints, line, paragraphs, spread, wrap
from lexenrich.tui.display.widgets import Panel, RowList

SMALLEST = 40, 16  # columns and lines; in less, a screen shows nothing and takes no key
WIDE, TALL = 120, 36


class BaseScreen(ModalScreen[Any]):
    HORIZONTAL_BREAKPOINTS = [(0, "-too-narrow"), (SMALLEST[0], "-narrow"), (WIDE, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-too-low"), (SMALLEST[1], "-low"), (22, "-short"), (TALL, "-tall")]  # noqa: RUF012
    BINDINGS = keys.bindings(keys.LIST + keys.EVERYWHERE)
    AUTO_FOCUS = ""
    SHORTCUTS: ClassVar[tuple[keys.Shortcut, ...]] = ()  # its own, which it is bound to
    HINTS: ClassVar[Sequence[keys.Shortcut]] = keys.DIALOG
    _news = BLANK

    def __init_subclass__(cls) -> None:
        if "SHORTCUTS" in vars(cls):
            cls.BINDINGS = keys.bindings(cls.SHORTCUTS)
        super().__init_subclass__()

    def compose(self) -> ComposeResult:
        yield Static("Enlarge the terminal to {}×{}. ctrl+c quits.".format(*SMALLEST), id="too-small")
        yield from self.parts()

    def parts(self) -> ComposeResult:
        raise NotImplementedError

    def hints(self) -> Sequence[keys.Shortcut]:
        """The keys to show in the last line, the most useful first."""
        return self.HINTS

    def footer(self) -> ComposeResult:
        yield Panel(lambda width: wrap(self._news, width, self.app.size.height // 4) or [BLANK], id="news")
        yield Panel(lambda width: [hints(self.hints(), width)], id="hints")

    @property
    def news(self) -> str:
        return self._news.plain

    def redraw(self) -> None:
        for panel in self.walk_children(Panel):
            panel.redraw()

    def say(self, news: str = "", tone: str = "") -> None:
        self._news = line(({GOOD: "✓ ", BAD: "✗ "}.get(tone, "") + news, tone))
        self.redraw()

    def refuse(self, reason: str) -> None:
        self.say(reason, BAD)


class Dialog(BaseScreen):
    """A screen that closes with an answer, or with None if it is dismissed."""

    BINDINGS = keys.bindings(keys.DIALOG)

    def action_close(self) -> None:
        self.dismiss(None)

    def close_with(self, answer: object) -> None:
        """For an answer that comes at no set moment: the screen may have gone, or have the help above it."""
        if self in self.app.screen_stack:
            while self.app.screen is not self:
                self.app.pop_screen()
            self.dismiss(answer)


class ListScreen[T](Dialog):
    """A title, a list, and more about the item under the cursor. With a `prompt`, it has a search box."""

    def __init__(self, title: str = "", prompt: str = "", text: str = "") -> None:
        super().__init__(classes="full")
        self.title = title
        self.box = Input(text, placeholder=prompt, compact=True) if prompt else None
        self.rows = RowList(self.draw_row)

    def parts(self) -> ComposeResult:
        yield Panel(self.draw_title, id="top")
        if self.box:
            yield self.box
        yield Panel(lambda width: () if self.rows.items else self.draw_nothing(width))
        yield self.rows
        yield Panel(self._draw_pointed, id="preview")
        yield from self.footer()

    @property
    def text(self) -> str:
        """What is typed in the search box."""
        return self.box.value.strip() if self.box else ""

    def draw_title(self, width: int) -> Sequence[Content]:
        title = line((self.title or "", WORD))
        aside = self.draw_aside(width - title.cell_length - 2)
        return [spread(title, aside, width)] if aside else wrap(title, width, 2)

    def draw_aside(self, width: int) -> Content:
        """What stands at the other end of the title's line."""
        return BLANK

    def draw_row(self, item: T) -> Content:
        raise NotImplementedError

    def draw_preview(self, item: T, width: int) -> Sequence[Content]:
        return ()

    def draw_nothing(self, width: int) -> Sequence[Content]:
        return paragraphs(["Nothing matches."], width)

    def choose(self, item: T) -> None:
        self.dismiss(item)

    def show(self, items: Sequence[T], cursor: int | None = 0) -> None:
        self.rows.show(items, cursor)
        self.redraw()

    def on_row_list_clicked(self, event: RowList.Clicked) -> None:
        self.redraw()
        if event.twice:
            self.action_choose()

    def on_input_submitted(self) -> None:
        self.action_choose()

    def action_search(self) -> None:
        self.set_focus(self.box)
        self.redraw()

    def action_close(self) -> None:
        """A search box that `/` went into is left first."""
        if self.focused and not self.AUTO_FOCUS:
            self.set_focus(None)
            self.redraw()
        else:
            self.dismiss(None)

    def action_cursor(self, step: int) -> None:
        self.rows.move(step)
        self.redraw()

    def action_choose(self) -> None:
        if (item := self.rows.pointed) is not None:
            self.choose(item)

    def _draw_pointed(self, width: int) -> Sequence[Content]:
        return () if (item := self.rows.pointed) is None else self.draw_preview(item, width)
