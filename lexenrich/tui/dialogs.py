"""Questions put to the curator. Each closes with None if it is dismissed."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, Static

from lexenrich.errors import LexenrichError
from lexenrich.tui import keys
from lexenrich.tui.lines import ACCENT, BAD, BLANK, QUIET, WORD, Part, hints, line, wrap
from lexenrich.tui.widgets import Panel, Rows


class Dialog(ModalScreen[Any]):
    BINDINGS = keys.bindings(keys.DIALOG, keys.LIST, keys.EVERYWHERE)

    def action_close(self) -> None:
        self.dismiss(None)

    def hint_line(self, *shown: keys.Key) -> Panel:
        return Panel(lambda width: [hints(shown, width)], id="hints")


class Option(NamedTuple):
    key: str
    label: Part
    value: object


class Choice(Dialog):
    """One of a few options, each with its own key. `about` draws what is needed to decide."""

    def __init__(
        self,
        question: str,
        options: Sequence[Option],
        about: Callable[[int], Sequence[Content]] | None = None,
    ) -> None:
        super().__init__()
        self._question, self._options, self._about = question, options, about
        self._rows = Rows(lambda i: [line((f"{options[i].key:1}", ACCENT), "  ", options[i].label)])
        self._rows.show(len(options))

    def compose(self) -> ComposeResult:
        with Vertical(classes="box"):
            yield Panel(self._heading)
            yield self._rows
            yield self.hint_line(*keys.DIALOG)

    def _heading(self, width: int) -> list[Content]:
        about = self._about(width) if self._about else ()
        return [*wrap(line((self._question, WORD)), width, 6), *about, BLANK]

    def on_key(self, event: events.Key) -> None:
        for option in self._options:
            if option.key and option.key == event.character:
                event.stop()
                self.dismiss(option.value)
                return

    def on_rows_pointed(self, event: Rows.Pointed) -> None:
        self.dismiss(self._options[event.index].value)

    def action_cursor(self, step: int) -> None:
        self._rows.move(step)

    def action_choose(self) -> None:
        self.dismiss(self._options[self._rows.cursor or 0].value)


def numbered(options: Sequence[tuple[Part, object]]) -> list[Option]:
    return [Option(str(n) if n < 10 else "", label, value) for n, (label, value) in enumerate(options, 1)]


class Field(NamedTuple):
    label: str
    value: str = ""
    required: bool = False


class Form(Dialog):
    """Closes with what `submit` makes of the fields. If that fails, nothing typed is lost."""

    def __init__(
        self, title: str, fields: Sequence[Field], submit: Callable[..., object] = lambda *values: values
    ) -> None:
        super().__init__()
        self._title, self._fields, self._submit = title, fields, submit
        self._inputs = [Input(field.value, select_on_focus=False, compact=True) for field in fields]
        self._problem = Static(id="problem")

    def compose(self) -> ComposeResult:
        with Vertical(classes="box"):
            yield Static(line((self._title, WORD)))
            for field, box in zip(self._fields, self._inputs, strict=True):
                yield Static(line((field.label, QUIET)), classes="label")
                yield box
            yield self._problem
            yield self.hint_line(keys.DIALOG[0]._replace(hint="go on"), keys.DIALOG[1])

    def on_mount(self) -> None:
        self.set_focus(next((box for box in self._inputs if not box.value), self._inputs[0]))

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if event.input is self._inputs[-1]:
            self.action_choose()
        else:
            self.action_cursor(1)

    def action_cursor(self, step: int) -> None:
        at = self._inputs.index(self.focused) if self.focused in self._inputs else 0
        self.set_focus(self._inputs[max(0, min(at + step, len(self._inputs) - 1))])

    def action_choose(self) -> None:
        for field, box in zip(self._fields, self._inputs, strict=True):
            if field.required and not box.value.strip():
                self._problem.update(line((f"✗ {field.label}: this cannot be empty.", BAD)))
                self.set_focus(box)
                return
        try:
            result = self._submit(*(box.value.strip() for box in self._inputs))
        except LexenrichError as error:
            self._problem.update(line((f"✗ {error}", BAD)))
        else:
            self.dismiss(result)


class Reading(Dialog):
    """A page to read and scroll: the help, or all the evidence."""

    def __init__(self, draw: Callable[[int], Sequence[Content]]) -> None:
        super().__init__(classes="full")
        self._page = VerticalScroll(Panel(draw), can_focus=False)

    def compose(self) -> ComposeResult:
        yield self._page
        yield self.hint_line(*keys.pick(keys.LIST, "down", "page down", "close"))

    def on_key(self, event: events.Key) -> None:
        if event.character in ("q", "z", "?"):  # the key that opened it closes it
            event.stop()
            self.dismiss(None)

    def action_cursor(self, step: int) -> None:
        lines = step if abs(step) == 1 else (self._page.size.height - 2) * (1 if step > 0 else -1)
        self._page.scroll_relative(y=lines, animate=False, immediate=True)

    def action_choose(self) -> None:
        self.dismiss(None)
