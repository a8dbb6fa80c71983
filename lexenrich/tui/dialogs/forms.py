"""Questions that are answered by typing."""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import NamedTuple

from textual import events
from textual.widgets import Static, TextArea

from lexenrich.errors import LexenrichError
from lexenrich.text import printable
from lexenrich.tui import keys
from lexenrich.tui.dialogs.pages import Box
from lexenrich.tui.display.lines import QUIET, line
from lexenrich.tui.display.widgets import Drawing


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


class Form(Box):
    """Closes with what `submit` makes of the fields. If that fails, nothing typed is lost."""

    HINTS = keys.dialog("go on")

    def __init__(
        self,
        title: str,
        fields: Sequence[Field],
        submit: Callable[..., object] = lambda *values: values,
        about: Drawing = lambda width: (),
    ) -> None:
        self._fields, self._submit = fields, submit
        self._boxes = [TextBox(field.value) for field in fields]
        labels = [Static(line((field.label, QUIET)), classes="label") for field in fields]
        super().__init__(title, about, *chain(*zip(labels, self._boxes, strict=True)))

    def on_mount(self) -> None:
        self.set_focus(next((box for box in self._boxes if not box.text), self._boxes[0]))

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
