"""The first screen, for when there is no wordnet to open."""

from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from lexenrich.records import Lexicon
from lexenrich.tui import keys
from lexenrich.tui.background import Background
from lexenrich.tui.dialogs import Dialog, Field, Form
from lexenrich.tui.lines import ACCENT, BAD, BLANK, QUIET, WORD, bar, line, wrap
from lexenrich.tui.widgets import Panel, Rows
from lexenrich.wordnet.install import OFFERS, install

_BAR = 30


class Welcome(Dialog):
    """Installs the wordnet picked, if need be, and closes with its name."""

    def __init__(self, present: list[Lexicon]) -> None:
        super().__init__(classes="full")
        self._present = {lexicon.specifier: f"{lexicon.label} (installed)" for lexicon in present}
        ids = {*self._present, *(lexicon.id for lexicon in present)}
        self._offers = [*self._present.items(), *(offer for offer in OFFERS if offer[0] not in ids)]
        self._offers.append(("", "A WN-LMF file, a Princeton database folder, or another id"))
        self._installing = False
        self._news = BLANK
        self._status = Panel(lambda width: [BLANK, *wrap(self._news, width)], id="news")
        self._rows = Rows(self._draw_row, id="offers")
        self._rows.show(len(self._offers), tall=2)

    def compose(self) -> ComposeResult:
        yield Panel(self._draw_heading)
        yield self._rows
        yield self._status
        yield self.hint_line(*keys.pick(keys.LIST, "choose", "down", "quit"))

    def on_rows_pointed(self) -> None:
        self.action_choose()

    def action_close(self) -> None:
        """There is nothing behind this screen."""

    def action_cursor(self, step: int) -> None:
        if not self._installing:
            self._rows.move(step)

    def action_choose(self) -> None:
        name = self._offers[self._rows.cursor or 0][0]
        if self._installing:
            return
        if name in self._present:
            self.dismiss(name)
        elif name:
            self._install(name)
        else:
            form = Form("Add a wordnet", [Field("File, folder or id", required=True)], lambda source: source)
            self.app.push_screen(form, self._install)

    def _install(self, source: str | None) -> None:
        if source:
            self._installing = True
            self._advance(f"Installing {source}", 0, 0)
            background = Background.of(self)
            progress = partial(background.tell, self._advance)
            background.start(lambda: install(source, progress), self._finish, self._fail)

    def _advance(self, task: str, done: int, total: int) -> None:
        share = line(bar(done, total, _BAR), f" {min(1, done / total):4.0%}  ") if total else BLANK
        self._news = line(share, f"{task}…")
        self._status.redraw()

    def _finish(self, lexicons: list[Lexicon]) -> None:
        self.pop_until_active()
        self.dismiss(lexicons[-1].specifier)

    def _fail(self, reason: str) -> None:
        self._installing = False
        self._news = line((f"✗ {reason}", BAD))
        self._status.redraw()

    def _draw_heading(self, width: int) -> list[Content]:
        about = (
            "It suggests links and words for a wordnet, and records what you decide. Choose one to work on."
        )
        return [BLANK, line(("Welcome to lexenrich", ACCENT)), *wrap(line(about), width), BLANK]

    def _draw_row(self, index: int) -> list[Content]:
        name, description = self._offers[index]
        return [line((name or "Something else…", WORD)), line((description, QUIET))]
