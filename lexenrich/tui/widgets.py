"""Two widgets that draw only what is visible, so that a key costs the same in any wordnet."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from textual import events
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.widget import Widget

from lexenrich.tui.lines import ACCENT, BLANK, QUIET, line


class Panel(Widget):
    """Lines drawn for the width that there is. `redraw` lays the screen out again only if it must."""

    def __init__(self, draw: Callable[[int], Sequence[Content]], id: str | None = None) -> None:
        super().__init__(id=id)
        self._draw = draw
        self._drawn: tuple[int, Sequence[Content]] = (0, ())

    def redraw(self) -> None:
        width, before = self._drawn
        if width:
            self._drawn = width, self._draw(width)
            if len(before) != len(self._drawn[1]):
                self.refresh(layout=True)
            elif not all(map(Content.is_same, before, self._drawn[1])):
                self.refresh()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines(width))

    def render(self) -> Content:
        return Content("\n").join(self._lines(self.size.width))

    def on_click(self, event: events.Click) -> None:
        if action := event.style.meta.get("action"):
            self.app.call_later(self.screen.run_action, action)

    def _lines(self, width: int) -> Sequence[Content]:
        if width != self._drawn[0]:
            self._drawn = width, self._draw(width)
        return self._drawn[1]


class Rows(Widget):
    """A list with a cursor. `draw` gives the lines of one row, `tall` of them."""

    ALLOW_SELECT = False

    @dataclass
    class Pointed(Message):
        """The mouse clicked on a row."""

        rows: "Rows"
        index: int
        twice: bool

    def __init__(self, draw: Callable[[int], Sequence[Content]], id: str | None = None) -> None:
        super().__init__(id=id)
        self._draw = draw
        self._top = 0
        self.count = 0
        self.tall = 1
        self.cursor: int | None = None
        self.empty: Callable[[int], Sequence[Content]] = lambda width: ()

    def show(self, count: int, cursor: int | None = 0, tall: int = 1) -> None:
        resized = self.styles.is_auto_height and (count, tall) != (self.count, self.tall)
        self.count, self.tall = count, tall
        self.cursor = None if cursor is None or not count else max(0, min(cursor, count - 1))
        self.refresh(layout=resized)

    def move(self, step: int) -> None:
        self.show(self.count, 0 if self.cursor is None else self.cursor + step, self.tall)

    def rewind(self, top: int = 0) -> None:
        self._top = top

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self.count * self.tall or 1

    def render(self) -> Content:
        width, room = self.size.width, max(1, self.size.height // self.tall)
        if not self.count:
            return Content("\n").join(self.empty(width))
        if self.cursor is not None:
            self._top = max(min(self._top, self.cursor), self.cursor - room + 1)
        self._top = max(0, min(self._top, self.count - room))
        end = min(self._top + room, self.count)
        lines = []
        for index in range(self._top, end):
            more = "↓" if index == end - 1 < self.count - 1 else "↑" if index == self._top > 0 else " "
            for number, text in enumerate([*self._draw(index), BLANK][: self.tall]):
                pointer = "▸" if index == self.cursor and not number else " "
                text = text.truncate(max(width - 4, 1), ellipsis=True, pad=True)
                text = line((pointer, ACCENT), " ", text, " ", (" " if number else more, QUIET))
                lines.append(text.stylize_before("on $primary 22%") if index == self.cursor else text)
        return Content("\n").join(lines)

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and (index := self._top + offset.y // self.tall) < self.count:
            self.show(self.count, index, self.tall)
            self.post_message(self.Pointed(self, index, event.chain > 1))

    async def on_mouse_scroll_down(self) -> None:
        await self.screen.run_action("cursor(1)")

    async def on_mouse_scroll_up(self) -> None:
        await self.screen.run_action("cursor(-1)")
