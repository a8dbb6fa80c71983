"""Dialogs whose text may be longer than the screen: a page to read, and a question in a frame."""

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.widget import Widget

from lexenrich.tui import keys
from lexenrich.tui.display.lines import WORD, line, wrap
from lexenrich.tui.display.screens import Dialog
from lexenrich.tui.display.widgets import Drawing, Panel


class Scrolled(Dialog):
    def __init__(self, title: str, about: Drawing, *fields: Widget) -> None:
        super().__init__()
        self.title = title
        text = Panel(lambda width: [*wrap(line((self.title or "", WORD)), width, 3), *about(width)])
        self.page = VerticalScroll(text, *fields, can_focus=False)

    def action_cursor(self, step: int) -> None:
        lines = step if abs(step) == 1 else max(self.page.size.height - 2, 1) * (1 if step > 0 else -1)
        self.page.scroll_relative(y=lines, animate=False, immediate=True)


class Reading(Scrolled):
    """The help, the evaluation, or all the evidence."""

    DEFAULT_CLASSES = "full"
    HINTS = keys.pick(keys.LIST, "down", "page down", "close")

    def parts(self) -> ComposeResult:
        yield self.page
        yield from self.footer()

    def on_key(self, event: events.Key) -> None:
        if event.key == "enter" or event.character in ("q", "z", "?"):  # the key that opened it closes it
            event.stop()
            self.dismiss(None)


class Box(Scrolled):
    """Its text gives way to its last lines, which must stay in sight."""

    reserved = 6  # lines for the border, the news and the keys

    def parts(self) -> ComposeResult:
        yield Vertical(self.page, *self.footer(), classes="box")

    def on_resize(self) -> None:
        self.page.styles.max_height = max(self.size.height - self.reserved, 1)
