"""Questions that one key answers, and lists to choose from by name."""

from collections.abc import Sequence
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.content import Content

from lexenrich.records import POS_NAMES, fold
from lexenrich.tui import keys
from lexenrich.tui.dialogs.pages import Box
from lexenrich.tui.display.lines import ACCENT, QUIET, Part, line, paragraphs
from lexenrich.tui.display.screens import ListScreen
from lexenrich.tui.display.widgets import Drawing, RowList

_FRAME = 5  # lines that a choice spends on its border, its news, its keys and a gap


class Option(NamedTuple):
    key: str
    label: Part
    value: object


def numbered(options: Sequence[tuple[Part, object]]) -> list[Option]:
    return [Option(str(n) if n < 10 else "", label, value) for n, (label, value) in enumerate(options, 1)]


class Choice(Box):
    """One of a few options, each with its own key. `about` draws what is needed to decide."""

    def __init__(self, question: str, options: Sequence[Option], about: Drawing = lambda width: ()) -> None:
        super().__init__(question, about)
        self._rows = RowList[Option](lambda option: line((f"{option.key:1}", ACCENT), "  ", option.label))
        self._rows.show(options)
        self.reserved = _FRAME + len(options)

    def footer(self) -> ComposeResult:
        yield self._rows
        yield from super().footer()

    def hints(self) -> list[keys.Shortcut]:
        return keys.pick(keys.DIALOG, "choose", *["page down"] * self.page.show_vertical_scrollbar, "close")

    def on_mount(self) -> None:
        self.watch(self.page, "show_vertical_scrollbar", self.redraw)

    def on_resize(self) -> None:
        self._rows.styles.max_height = max(self.size.height - _FRAME - 1, 1)

    def on_key(self, event: events.Key) -> None:
        if chosen := next((x for x in self._rows.items if x.key and x.key == event.character), None):
            event.stop()
            self.dismiss(chosen.value)

    def on_row_list_clicked(self) -> None:
        self.action_choose()

    def action_cursor(self, step: int) -> None:
        if abs(step) > 1 and self.page.show_vertical_scrollbar:
            super().action_cursor(step)
        else:
            self._rows.move(step)

    def action_choose(self) -> None:
        self.dismiss(self._rows.pointed and self._rows.pointed.value)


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
        super().__init__(title, "Type to narrow the list")
        self._options = [(line(label), value) for label, value in options]
        self.rows.show(self._options)

    def on_input_changed(self) -> None:
        """An option that starts with the very word typed comes first."""
        words = fold(self.text).split()
        labelled = [(fold(option[0].plain), option) for option in self._options]
        labelled.sort(key=lambda pair: pair[0].split()[: len(words)] != words)
        self.show([option for label, option in labelled if all(word in label for word in words)])

    def choose(self, item: tuple[Content, object]) -> None:
        self.dismiss(item[1])

    def draw_row(self, item: tuple[Content, object]) -> Content:
        return item[0]


class Checklist(ListScreen[str]):
    """Closes with the texts that are ticked."""

    SHORTCUTS = keys.CHECKLIST
    HINTS = (*keys.CHECKLIST, *keys.dialog("done"))

    def __init__(self, title: str, texts: Sequence[str], ticked: Sequence[str]) -> None:
        super().__init__(title)
        self._ticked = set(ticked)
        self.rows.show(list(dict.fromkeys([*ticked, *texts])))

    def action_tick(self) -> None:
        self._ticked ^= {self.rows.pointed or ""}
        self.show(self.rows.items, self.rows.highlighted)

    def choose(self, item: str) -> None:
        self.dismiss([text for text in self.rows.items if text in self._ticked])

    def draw_row(self, item: str) -> Content:
        return line(("[x] ", ACCENT) if item in self._ticked else ("[ ] ", QUIET), item)
