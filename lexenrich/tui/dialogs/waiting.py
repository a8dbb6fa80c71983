"""A step of a flow that takes a while."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical

from lexenrich.records import Progress
from lexenrich.tui import keys
from lexenrich.tui.background import Background
from lexenrich.tui.display.lines import bar, paragraphs
from lexenrich.tui.display.screens import Dialog
from lexenrich.tui.display.widgets import Panel
from lexenrich.tui.keyboard import Keyboard

_BAR = 20


class Waiting(Dialog):
    """Closes by itself with what `work` gives, or else shows why it failed. If it `stays`, esc waits too."""

    def __init__(self, doing: str, work: Callable[[Progress], object], *, stays: bool = False) -> None:
        super().__init__()
        self._doing, self._work, self._stays = doing, work, stays

    def parts(self) -> ComposeResult:
        with Vertical(classes="box"):
            yield Panel(lambda width: paragraphs([self._doing], width, ""))
            yield from self.footer()

    def hints(self) -> list[keys.Shortcut]:
        return keys.pick(keys.DIALOG, "quit" if self._stays else "close")

    def on_mount(self) -> None:
        background = Background.of(self)
        background.start(
            partial(self._work, partial(background.tell, self._advance)), self._finish, self._fail
        )

    def action_close(self) -> None:
        if not self._stays:
            self.dismiss(None)

    def _advance(self, task: str, done: int, total: int) -> None:
        share = f"{bar(done, total, _BAR).plain} {min(1, done / total):4.0%}  " if total else ""
        self.say(f"{share}{task}…")

    def _finish(self, result: object) -> None:
        if self.is_attached:
            Keyboard.of(self).discard()  # they were not meant for the screen that comes next
            self.close_with(result)

    def _fail(self, reason: str) -> None:
        self._doing, self._stays = "That did not work.", False
        self.refuse(reason)
