"""Search as you type."""

from collections.abc import Mapping, Sequence

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Input

from lexenrich.records import POS_NAMES, Lexicon, Synset, fold
from lexenrich.tui import keys
from lexenrich.tui.background import Background
from lexenrich.tui.dialogs import Dialog
from lexenrich.tui.keyboard import Keyboard, now
from lexenrich.tui.lines import ACCENT, BLANK, QUIET, WORD, line, percent, rule, sense, spread, summary, wrap
from lexenrich.tui.widgets import Panel, Rows
from lexenrich.wordnet.search import search
from lexenrich.wordnet.view import View

_RESULTS = 100  # "break" has 75 senses
_KNOWS_FORMS: set[Lexicon] = set()  # those whose tables of inflection are loaded; no keystroke waits for that


class Picker(Dialog):
    """Closes with a synset, or with the text typed if `new` says what else can be done with that.

    Until something is typed it lists `offered`, or else shows `advice`.
    """

    AUTO_FOCUS = "Input"

    def __init__(
        self,
        view: View,
        title: str,
        *,
        text: str = "",
        pos: str | None = None,
        offered: Sequence[Synset] = (),
        new: str = "",
        advice: Sequence[str] = (),
        aside: Content = BLANK,
    ) -> None:
        super().__init__(classes="full")
        self._view, self._title, self._pos, self._new, self._aside = view, title, pos, new, aside
        self._offered, self._advice = offered, advice
        self._scores: Mapping[str, float] = {}
        self._offered_at = 0.0
        self._found: list[Synset | str] = []
        example = (
            "a word, a synset id or an ILI"
            if view.english is view
            else "a word, an English word, an id or an ILI"
        )
        self._box = Input(text, placeholder=f"Type {example}", compact=True)
        self._rows = Rows(self._draw_row)
        self._rows.empty = self._draw_nothing
        self._preview = Panel(self._draw_preview, id="preview")

    def compose(self) -> ComposeResult:
        yield Panel(self._draw_title, id="top")
        yield self._box
        yield self._rows
        yield self._preview
        yield self.hint_line(*keys.pick(keys.LIST, "choose", "down", "close"))

    def on_mount(self) -> None:
        self._list()
        if self._view.lexicon not in _KNOWS_FORMS:
            Background.of(self).start(lambda: search(self._view, "forms"), self._learn_forms)

    def _learn_forms(self, _: object = None) -> None:
        """A list in which the curator has moved the cursor is left as it is."""
        if self._view.lexicon not in _KNOWS_FORMS:
            _KNOWS_FORMS.add(self._view.lexicon)
            if self.is_attached and self.text and not self._rows.cursor:
                self._list()

    @property
    def text(self) -> str:
        return self._box.value.strip()

    def offer(self, scores: Mapping[str, float], advice: Sequence[str] = ()) -> None:
        """Ranked synsets that arrive late. They never displace what the curator has searched for."""
        self._offered, self._scores, self._advice = [self._view[id] for id in scores], scores, advice
        if self.is_attached and not self.text:
            self._offered_at = now()
            self._list()

    def matched(self, synset: Synset) -> str:
        """The member that the curator was typing."""
        typed = fold(self.text)
        begun = [member for member in synset.members if typed and fold(member).startswith(typed)]
        return min(begun, key=lambda member: (len(member), member != self.text), default="")

    def on_input_changed(self) -> None:
        self._list()

    def on_input_submitted(self) -> None:
        self.action_choose()

    def on_rows_pointed(self, event: Rows.Pointed) -> None:
        self._preview.redraw()
        if event.twice:
            self.action_choose()

    def action_cursor(self, step: int) -> None:
        self._rows.move(step)
        self._preview.redraw()

    def action_choose(self) -> None:
        if self.text and not self._view.knows(self.text) and not self._view.find(self.text):
            self._learn_forms()  # `mice` must open mouse, however soon enter follows
        if self._rows.cursor is not None and not Keyboard.of(self).pressed_before(self._offered_at):
            self.dismiss(self._found[self._rows.cursor])

    def _list(self) -> None:
        text = self.text
        forms = self._view.lexicon in _KNOWS_FORMS
        self._found = [
            *(search(self._view, text, _RESULTS, self._pos, forms=forms) if text else self._offered)
        ]
        if text and self._new and not self._view.find(text):
            # After the word's own senses, and before the longer words that it merely begins.
            self._found.insert(len(self._view.senses(text, self._pos)), text)
        self._rows.show(len(self._found))
        self._preview.redraw()

    def _draw_title(self, width: int) -> list[Content]:
        title = line((self._title, WORD))
        if title.cell_length + self._aside.cell_length < width:
            return [spread(title, self._aside, width)]
        return [*wrap(title, width, 2), *wrap(self._aside, width)]

    def _draw_row(self, index: int) -> list[Content]:
        found = self._found[index]
        if isinstance(found, str):
            return [line(("+  ", ACCENT), (found, WORD), "  ", (self._new, QUIET))]
        label = f"{percent(self._scores[found.id]):>4}" if found.id in self._scores else found.pos
        return [line((label, QUIET), "  ", summary(found, self.matched(found)))]

    def _draw_nothing(self, width: int) -> list[Content]:
        advice = self._advice
        if self.text:
            advice = [f"No {POS_NAMES[self._pos]} matches." if self._pos else "Nothing matches."]
            if self._view.english is not self._view:
                advice.append("Try the English word: it finds the concept even if that has no words yet.")
        return [part for text in advice for part in wrap(line((text, QUIET)), width) or [BLANK]]

    def _draw_preview(self, width: int) -> list[Content]:
        found = None if self._rows.cursor is None else self._found[self._rows.cursor]
        if not isinstance(found, Synset):
            return []
        return [rule(BLANK, width), *sense(self._view, found, width, self.matched(found), tight=True)]
