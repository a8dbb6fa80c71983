"""Questions that are answered by typing."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.widgets import Static, TextArea

from lexenrich.errors import LexenrichError
from lexenrich.text import printable
from lexenrich.tui import keys
from lexenrich.tui.display.lines import QUIET, WORD, line, wrap
from lexenrich.tui.display.screens import Dialog
from lexenrich.tui.display.widgets import Drawing, Panel


class Field(NamedTuple):
    label: str
    value: str = ""
    required: bool = False


class TextBox(TextArea):
    """One line of text, wrapped so that a long definition can be read whole while it is reworded."""

    def __init__(self, value: str) -> None:
        super().__init__(printable(value), compact=True, highlight_cursor_line=False)
        self.cursor_location = self.document.end

    async def on_key(self, event: events.Key) -> None:
        """Enter goes on, and so does an arrow at the edge of the text."""
        actions = {
            "enter": "choose",
            "up": "cursor(-1)" if self.navigator.is_first_wrapped_line(self.cursor_location) else "",
            "down": "cursor(1)" if self.navigator.is_last_wrapped_line(self.cursor_location) else "",
        }
        if action := actions.get(event.key):
            event.stop()
            event.prevent_default()
            await self.screen.run_action(action)


class Form(Dialog):
    """Closes with what `submit` makes of the fields. If that fails, nothing typed is lost."""

    def __init__(
        self,
        title: str,
        fields: Sequence[Field],
        submit: Callable[..., object] = lambda *values: values,
        about: Drawing = lambda width: (),
    ) -> None:
        super().__init__()
        self._title, self._fields, self._submit, self._about = title, fields, submit, about
        self._boxes = [TextBox(field.value) for field in fields]

    def parts(self) -> ComposeResult:
        with Vertical(classes="box"):
            with VerticalScroll(can_focus=False):
                yield Panel(lambda width: [*wrap(line((self._title, WORD)), width, 3), *self._about(width)])
                for field, box in zip(self._fields, self._boxes, strict=True):
                    yield Static(line((field.label, QUIET)), classes="label")
                    yield box
            yield from self.footer()

    def hints(self) -> list[keys.Shortcut]:
        return [keys.DIALOG[0]._replace(hint="go on"), keys.DIALOG[1]]

    def on_mount(self) -> None:
        self.set_focus(next((box for box in self._boxes if not box.text), self._boxes[0]))

    def on_resize(self) -> None:
        self.query_one(VerticalScroll).styles.max_height = max(self.size.height - 6, 1)

    def action_cursor(self, step: int) -> None:
        at = self._boxes.index(self.focused) if self.focused in self._boxes else 0
        self.set_focus(self._boxes[max(0, min(at + step, len(self._boxes) - 1))])

    def action_choose(self) -> None:
        if self.focused in self._boxes[:-1]:
            self.action_cursor(1)
            return
        for field, box in zip(self._fields, self._boxes, strict=True):
            if field.required and not box.text.strip():
                self.refuse(f"{field.label}: this cannot be empty.")
                self.set_focus(box)
                return
        try:
            result = self._submit(*(box.text.strip() for box in self._boxes))
        except LexenrichError as error:
            self.refuse(str(error))
        else:
            self.dismiss(result)
