"""Widgets that draw only what is visible and paint only what changed, so that a key costs little."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import zip_longest

from textual import events
from textual.content import Content, Span
from textual.geometry import Region, Size
from textual.message import Message
from textual.reactive import Reactive
from textual.strip import Strip
from textual.style import Style
from textual.widget import Widget

from lexenrich.tui.lines import ACCENT, BLANK, QUIET, line


@lru_cache(maxsize=2000)
def _paint(text: str, spans: tuple[Span, ...], width: int, base: Style, theme: str) -> Strip:
    """The spans name their colours by the theme's variables, so `theme` is part of the cache's key."""
    fitted = Content(text, list(spans)).truncate(width, ellipsis=True, pad=True)
    return Strip(fitted.render_segments(base), width)


class Lines(Widget):
    # Textual lays the screen out a second time whenever this changes, for scroll bars that these never have.
    virtual_size = Reactive(Size(), repaint=False)

    def __init__(self, id: str | None) -> None:
        super().__init__(id=id)
        self._room = Size()
        self._shown: Sequence[Content] = ()
        self._stale = False

    def draw(self, room: Size) -> Sequence[Content]:
        raise NotImplementedError

    def redraw(self) -> None:
        """Once, after the key has been handled, however often this is called meanwhile."""
        self._stale = True
        self.check_idle()

    def on_idle(self) -> None:
        if self._stale and self._room.width:
            self._stale = False
            self._replace(self.draw(self._room))

    def render_lines(self, crop: Region) -> list[Strip]:
        self._fit(self.size)
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        text = self._shown[y] if y < len(self._shown) else BLANK
        return _paint(text.plain, tuple(text.spans), self._room.width, self.visual_style, self.app.theme)

    def _fit(self, room: Size) -> None:
        if room != self._room:
            self._room, self._shown = room, self.draw(room)

    def _replace(self, lines: Sequence[Content]) -> None:
        pairs, self._shown = zip_longest(self._shown, lines, fillvalue=BLANK), lines
        if changed := [
            Region(0, y, self._room.width, 1) for y, (a, b) in enumerate(pairs) if not a.is_same(b)
        ]:
            self.refresh(*changed)


class Panel(Lines):
    """Lines drawn for the width that there is."""

    def __init__(self, draw: Callable[[int], Sequence[Content]], id: str | None = None) -> None:
        super().__init__(id)
        self._draw = draw
        self._height = 0  # as the layout last heard it: a painting may have drawn other lines since

    def draw(self, room: Size) -> Sequence[Content]:
        return self._draw(room.width)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        self._fit(self._room.with_width(width))
        self._height = len(self._shown)
        return self._height

    def on_click(self, event: events.Click) -> None:
        if action := event.style.meta.get("action"):
            self.app.call_later(self.screen.run_action, action)

    def _replace(self, lines: Sequence[Content]) -> None:
        if len(lines) != self._height and self.styles.is_auto_height:
            self.refresh(layout=True)
        super()._replace(lines)


class Rows(Lines):
    """A list with a cursor. `draw` gives the lines of one row, `tall` of them."""

    @dataclass
    class Pointed(Message):
        """The mouse clicked on a row."""

        rows: "Rows"
        index: int
        twice: bool

    def __init__(self, draw: Callable[[int], Sequence[Content]], id: str | None = None) -> None:
        super().__init__(id)
        self._draw = draw
        self._top = 0
        self.count = 0
        self.tall = 1
        self.cursor: int | None = None
        self.empty: Callable[[int], Sequence[Content]] = lambda width: ()

    def show(self, count: int, cursor: int | None = 0, tall: int = 1) -> None:
        if self.styles.is_auto_height and (count, tall) != (self.count, self.tall):
            self.refresh(layout=True, repaint=False)
        self.count, self.tall = count, tall
        self.cursor = None if cursor is None or not count else max(0, min(cursor, count - 1))
        self.redraw()

    def move(self, step: int) -> None:
        self.show(self.count, 0 if self.cursor is None else self.cursor + step, self.tall)

    def rewind(self, top: int = 0) -> None:
        self._top = top

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self.count * self.tall or 1

    def draw(self, room: Size) -> Sequence[Content]:
        width, fit = room.width, max(1, room.height // self.tall)
        if not self.count:
            return self.empty(width)
        if self.cursor is not None:
            self._top = max(min(self._top, self.cursor), self.cursor - fit + 1)
        self._top = max(0, min(self._top, self.count - fit))
        end = min(self._top + fit, self.count)
        lines = []
        for index in range(self._top, end):
            more = "↓" if index == end - 1 < self.count - 1 else "↑" if index == self._top > 0 else " "
            for number, text in enumerate([*self._draw(index), BLANK][: self.tall]):
                pointer = "▸" if index == self.cursor and not number else " "
                text = text.truncate(max(width - 4, 1), ellipsis=True, pad=True)
                text = line((pointer, ACCENT), " ", text, " ", (" " if number else more, QUIET))
                lines.append(text.stylize_before("on $primary 22%") if index == self.cursor else text)
        return lines

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and (index := self._top + offset.y // self.tall) < self.count:
            self.show(self.count, index, self.tall)
            self.post_message(self.Pointed(self, index, event.chain > 1))

    async def on_mouse_scroll_down(self) -> None:
        await self.screen.run_action("cursor(1)")

    async def on_mouse_scroll_up(self) -> None:
        await self.screen.run_action("cursor(-1)")
