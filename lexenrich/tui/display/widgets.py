"""Textual's widgets, set to draw again from a function whenever what they show may have changed."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from rich.segment import Segment
from textual import events
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.reactive import Reactive
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import OptionList

Drawing = Callable[[int], Iterable[Content]]
"""Gives the lines to show at a width."""

_BATCH = 100  # OptionList measures every option that it holds, which for a long history takes seconds


class Panel(Widget):
    """Lines drawn for the width that there is."""

    # Textual lays the screen out a second time whenever this changes, for scroll bars that a panel never has.
    virtual_size = Reactive(Size(), repaint=False)

    def __init__(self, draw: Drawing, id: str | None = None) -> None:
        super().__init__(id=id)
        self._draw = draw
        self._width = 0
        self._lines: Sequence[Content] = ()

    def redraw(self) -> None:
        if self._width and not _same(lines := [*self._draw(self._width)], self._lines):
            self.refresh(layout=len(lines) != len(self._lines) and self.styles.is_auto_height)
            self._lines = lines

    def render(self) -> Content:
        return Content("\n").join(self._at(self.size.width))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._at(width))

    def on_resize(self) -> None:
        self.redraw()

    def on_click(self, event: events.Click) -> None:
        if action := event.style.meta.get("action"):
            self.app.call_later(self.screen.run_action, action)

    def _at(self, width: int) -> Sequence[Content]:
        if width != self._width:
            self._width, self._lines = width, [*self._draw(width)]
        return self._lines


class RowList[T](OptionList, can_focus=False):
    """Items with a cursor. It takes no focus, so that a search box can keep the letters."""

    virtual_size = Reactive(Size(), repaint=False)  # OptionList updates its scroll bar with no new layout

    @dataclass
    class Clicked(Message):
        rows: RowList
        twice: bool

    def __init__(self, draw: Callable[[T], Content], id: str | None = None) -> None:
        super().__init__(id=id, compact=True)
        self._draw = draw
        self._prompts: list[Content] = []
        self.items: Sequence[T] = ()
        self.lines_each = 1

    @property
    def pointed(self) -> T | None:
        return None if self.highlighted is None else self.items[self.highlighted]

    @property
    def allow_vertical_scroll(self) -> bool:
        """Only the cursor scrolls the list, so the row that a key would decide is always in sight."""
        return False

    def show(self, items: Sequence[T], cursor: int | None = 0) -> None:
        self.items = items
        prompts = [self._draw(item) for item in items[: (cursor or 0) + _BATCH]]
        if not _same(prompts, self._prompts):
            top = self.scroll_y
            self._prompts = prompts
            self.set_options(prompts)
            self.scroll_to(y=top, force=True, immediate=True)
        self.point(cursor)

    def point(self, cursor: int | None) -> None:
        if cursor is not None and self.option_count < min(cursor + _BATCH // 2, len(self.items)):
            further = [self._draw(item) for item in self.items[self.option_count : cursor + _BATCH]]
            self._prompts += further
            self.add_options(further)
        self.highlighted = cursor

    def move(self, step: int) -> None:
        self.point((self.highlighted or 0) + step)

    def render_line(self, y: int) -> Strip:
        """The cursor is also a sign, for terminals with no colour."""
        strip = super().render_line(y)
        if self.highlighted is None or self.scroll_offset.y + y != self.highlighted * self.lines_each:
            return strip
        return Strip.join([Strip([Segment("▸", first.style) for first in strip.crop(0, 1)]), strip.crop(1)])

    def on_resize(self) -> None:
        self.call_later(self.scroll_to_highlight)

    def on_click(self, event: events.Click) -> None:
        if (index := event.style.meta.get("option")) is not None:
            self.point(index)
            self.post_message(self.Clicked(self, event.chain > 1))

    async def on_mouse_scroll_down(self) -> None:
        await self.screen.run_action("cursor(1)")

    async def on_mouse_scroll_up(self) -> None:
        await self.screen.run_action("cursor(-1)")


def _same(these: Sequence[Content], those: Sequence[Content]) -> bool:
    return len(these) == len(those) and all(a.is_same(b) for a, b in zip(these, those, strict=True))
