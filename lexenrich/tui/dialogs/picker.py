"""Search as you type."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual.content import Content

from lexenrich.records import POS_NAMES, Lexicon, Synset, fold
from lexenrich.tui import keys
from lexenrich.tui.background import Background
from lexenrich.tui.display.lines import ACCENT, BLANK, QUIET, line, paragraphs, titled
from lexenrich.tui.display.screens import ListScreen
from lexenrich.tui.display.synsets import preview, summary
from lexenrich.wordnet.search import search
from lexenrich.wordnet.view import View

_RESULTS = 100  # "break" has 75 senses
_KNOWS_FORMS: set[Lexicon] = set()  # those whose tables of inflection are loaded; no keystroke waits for that


class Offer(NamedTuple):
    """A row that is something other than a search result."""

    label: Content
    value: object
    synset: Synset | None = None  # the one to preview


class Picker(ListScreen[Synset | Offer]):
    """Closes with a synset, an offer's value, or the text typed if `new` says what can be done with that.

    Until something is typed it lists `offered`, with `advice` below.
    """

    AUTO_FOCUS = "Input"
    HINTS = keys.pick(keys.LIST, "choose", "down", "close")

    def __init__(
        self,
        view: View,
        title: str,
        *,
        text: str = "",
        pos: str | None = None,
        offered: Sequence[Synset | Offer] = (),
        new: str = "",
        advice: Sequence[str] = (),
        aside: Callable[[int], Content] = lambda width: BLANK,
    ) -> None:
        english = "" if view.english is view else "an English word, "
        super().__init__(title, f"Type a word, {english}a synset id or an ILI", text)
        self._view, self._pos, self._new, self._aside = view, pos, new, aside
        self.offered, self.advice = offered, advice

    def on_mount(self) -> None:
        self.search()
        if self._view.lexicon not in _KNOWS_FORMS:
            Background.of(self).start(lambda: search(self._view, "forms"), self._learn_forms)

    def on_input_changed(self) -> None:
        self.search()

    def on_input_submitted(self) -> None:
        if self.text and not self._view.knows(self.text) and not self._view.find(self.text):
            self._learn_forms()  # `mice` must open mouse, however soon enter follows

    def search(self) -> None:
        if not (text := self.text):
            self.show(self.offered)
            return
        forms = self._view.lexicon in _KNOWS_FORMS
        found: list[Synset | Offer] = [*search(self._view, text, _RESULTS, self._pos, forms=forms)]
        if self._new and not self._view.find(text):
            # Where a synset is needed for an edit, it comes before the longer words that it merely begins.
            at = len(self._view.senses(text, self._pos)) if self._pos else len(found)
            found.insert(at, Offer(line(("+  ", ACCENT), titled(text, self._new)), text))
        self.show(found)

    def matched(self, synset: Synset) -> str:
        """The member that the curator was typing."""
        typed = fold(self.text)
        begun = [member for member in synset.members if typed and fold(member).startswith(typed)]
        return min(begun, key=lambda member: (len(member), member != self.text), default="")

    def choose(self, item: Synset | Offer) -> None:
        self.dismiss(item.value if isinstance(item, Offer) else item)

    def draw_aside(self, width: int) -> Content:
        return self._aside(width)

    def draw_row(self, item: Synset | Offer) -> Content:
        if isinstance(item, Offer):
            return item.label
        return line((item.pos, QUIET), "  ", summary(item, self.matched(item)))

    def draw_preview(self, item: Synset | Offer, width: int) -> list[Content]:
        if synset := item.synset if isinstance(item, Offer) else item:
            return preview(self._view, synset, width, self.matched(synset))
        return self.draw_nothing(width) if len(self.rows.items) == 1 or not self.text else []

    def draw_nothing(self, width: int) -> list[Content]:
        if not self.text:
            return paragraphs(self.advice, width)
        advice = [f"No {POS_NAMES[self._pos]} matches." if self._pos else "Nothing matches."]
        if self._view.english is not self._view:
            advice.append("Try the English word: it finds the concept even if that has no words yet.")
        return paragraphs(advice, width)

    def _learn_forms(self, _: object = None) -> None:
        """A list in which the curator has moved the cursor is left as it is."""
        if self._view.lexicon not in _KNOWS_FORMS:
            _KNOWS_FORMS.add(self._view.lexicon)
            if self.is_attached and self.text and not self.rows.highlighted:
                self.search()
