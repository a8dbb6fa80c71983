"""A step of a flow that takes a while."""

from collections.abc import Callable

from lexenrich.errors import LexenrichError
from lexenrich.records import Progress
from lexenrich.tui import keys
from lexenrich.tui.background import Background
from lexenrich.tui.dialogs.pages import Box
from lexenrich.tui.display.lines import bar
from lexenrich.tui.keyboard import Keyboard

_BAR = 20


class Waiting(Box):
    """Closes by itself with what `work` gives, or else shows why it failed.

    If it `stays`, esc waits too. Otherwise esc stops the work, when that next reports its progress.
    """

    def __init__(self, doing: str, work: Callable[[Progress], object], *, stays: bool = False) -> None:
        super().__init__(doing, lambda width: ())
        self._work, self._stays = work, stays

    def hints(self) -> list[keys.Shortcut]:
        return keys.pick(keys.DIALOG, "quit" if self._stays else "close")

    def on_mount(self) -> None:
        self._background = Background.of(self)
        self._background.start(lambda: self._work(self._advance), self._finish, self._fail)

    def action_close(self) -> None:
        if not self._stays:
            self.dismiss(None)

    def _advance(self, task: str, done: int, total: int) -> None:
        if not (self.is_attached or self._stays):
            raise LexenrichError("The curator did not wait.")
        share = f"{bar(done, total, _BAR).plain} {min(1, done / total):4.0%}  " if total else ""
        self._background.tell(self.say, f"{share}{task}…")

    def _finish(self, result: object) -> None:
        if self.is_attached:
            Keyboard.of(self).discard()  # they were not meant for the screen that comes next
            self.close_with(result)

    def _fail(self, reason: str) -> None:
        self.title, self._stays = "That did not work.", False
        self.refuse(reason)
