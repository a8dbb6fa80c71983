"""Questions that one key answers, lists to choose from by name, and pages to read."""

from collections.abc import Sequence
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Input

from lexenrich.records import POS_NAMES, fold
from lexenrich.tui import keys
from lexenrich.tui.display.lines import ACCENT, BLANK, QUIET, WORD, Part, line, paragraphs, wrap
from lexenrich.tui.display.screens import Dialog, ListScreen
from lexenrich.tui.display.widgets import Drawing, Panel, RowList

_FRAME = 4  # lines that a box spends on its border, its news and its keys


class Option(NamedTuple):
    key: str
    label: Part
    value: object


def numbered(options: Sequence[tuple[Part, object]]) -> list[Option]:
    return [Option(str(n) if n < 10 else "", label, value) for n, (label, value) in enumerate(options, 1)]


class Choice(Dialog):
    """One of a few options, each with its own key. `about` draws what is needed to decide."""

    def __init__(self, question: str, options: Sequence[Option], about: Drawing = lambda width: ()) -> None:
        super().__init__()
        self._question, self._about = question, about
        self._rows = RowList[Option](lambda option: line((f"{option.key:1}", ACCENT), "  ", option.label))
        self._rows.show(options)
        self._first = 0  # the first line of `about` on show
        self._room = 0  # how many are on show, if they are too many

    def parts(self) -> ComposeResult:
        with Vertical(classes="box"):
            yield Panel(self._draw_heading)
            yield self._rows
            yield from self.footer()

    def on_resize(self) -> None:
        self._rows.styles.max_height = max(self.size.height - _FRAME - 3, 1)
        self.redraw()

    def on_key(self, event: events.Key) -> None:
        for option in self._rows.items:
            if option.key and option.key == event.character:
                event.stop()
                self.dismiss(option.value)
                return

    def on_row_list_clicked(self) -> None:
        self.action_choose()

    def action_cursor(self, step: int) -> None:
        if abs(step) > 1 and self._room:
            self._first = max(self._first + (self._room if step > 0 else -self._room), 0)
            self.redraw()
        else:
            self._rows.move(step)

    def action_choose(self) -> None:
        self.dismiss(self._rows.pointed and self._rows.pointed.value)

    def _draw_heading(self, width: int) -> list[Content]:
        """It gives way to the options, which must be in sight, and is then read a page at a time."""
        question, about = wrap(line((self._question, WORD)), width, 3), self._about(width)
        room = max(self.app.size.height - _FRAME - len(self._rows.items) - len(question) - 1, 1)
        if len(about) <= room:
            self._room = 0
            return [*question, *about, BLANK]
        self._room, self._first = room, min(self._first, len(about) - room)
        place = f"Lines {self._first + 1} to {self._first + room} of {len(about)}. pagedown shows more."
        return [*question, *about[self._first : self._first + room], line((place, QUIET))]


def confirmation(question: str, yes: str, about: Drawing = lambda width: ()) -> Choice:
    """Saying no ends the flow, as dismissing any dialog does."""
    return Choice(
        question, [Option("y", f"Yes, {yes}", True), Option("n", "No, change nothing", None)], about
    )


def part_of_speech(question: str, likeliest: str = "n") -> Choice:
    letters = sorted(POS_NAMES, key=lambda pos: pos != likeliest)
    return Choice(question, [Option(pos, POS_NAMES[pos], pos) for pos in letters])


def bullets(texts: Sequence[str]) -> Drawing:
    return lambda width: paragraphs((f"· {text}" for text in texts), width, "")


class Menu(ListScreen[tuple[Content, object]]):
    """Too many options for a key each: typing narrows them."""

    AUTO_FOCUS = "Input"

    def __init__(self, title: str, options: Sequence[tuple[Part, object]]) -> None:
        super().__init__(Input(placeholder="Type to narrow the list", compact=True))
        self._title = title
        self._options = [(line(label), value) for label, value in options]
        self.rows.show(self._options)

    def on_input_changed(self) -> None:
        """An option that starts with the very word typed comes first."""
        words = fold(self.text).split()
        labelled = [(fold(option[0].plain), option) for option in self._options]
        labelled.sort(key=lambda pair: pair[0].split()[: len(words)] != words)
        self.show([option for label, option in labelled if all(word in label for word in words)])

    def on_input_submitted(self) -> None:
        self.action_choose()

    def choose(self, item: tuple[Content, object]) -> None:
        self.dismiss(item[1])

    def draw_title(self, width: int) -> list[Content]:
        return wrap(line((self._title, WORD)), width, 2)

    def draw_row(self, item: tuple[Content, object]) -> Content:
        return item[0]

    def draw_nothing(self, width: int) -> list[Content]:
        return paragraphs(["Nothing matches."], width)


class Checklist(ListScreen[str]):
    """Closes with the texts that are ticked."""

    BINDINGS = keys.bindings(keys.CHECKLIST)
    SHORTCUTS = keys.CHECKLIST

    def __init__(self, title: str, texts: Sequence[str], ticked: Sequence[str]) -> None:
        super().__init__()
        self._title, self._ticked = title, set(ticked)
        self.rows.show(list(dict.fromkeys([*ticked, *texts])))

    def action_tick(self) -> None:
        self._ticked ^= {self.rows.pointed or ""}
        self.show(self.rows.items, self.rows.highlighted)

    def choose(self, item: str) -> None:
        self.dismiss([text for text in self.rows.items if text in self._ticked])

    def hints(self) -> list[keys.Shortcut]:
        return [*keys.CHECKLIST, keys.DIALOG[0]._replace(hint="done"), keys.DIALOG[1]]

    def draw_title(self, width: int) -> list[Content]:
        return [line((self._title, WORD))]

    def draw_row(self, item: str) -> Content:
        return line(("[x] ", ACCENT) if item in self._ticked else ("[ ] ", QUIET), item)


class Reading(Dialog):
    """A page to read and scroll: the help, or all the evidence."""

    def __init__(self, draw: Drawing) -> None:
        super().__init__(classes="full")
        self._page = VerticalScroll(Panel(draw), can_focus=False)

    def parts(self) -> ComposeResult:
        yield self._page
        yield from self.footer()

    def hints(self) -> list[keys.Shortcut]:
        return keys.pick(keys.LIST, "down", "page down", "close")

    def on_key(self, event: events.Key) -> None:
        if event.character in ("q", "z", "?"):  # the key that opened it closes it
            event.stop()
            self.dismiss(None)

    def action_cursor(self, step: int) -> None:
        lines = step if abs(step) == 1 else (self._page.size.height - 2) * (1 if step > 0 else -1)
        self._page.scroll_relative(y=lines, animate=False, immediate=True)

    def action_choose(self) -> None:
        self.dismiss(None)
