"""The words that the wordnet lacks, each with its sentences, ready to join a synset or to be placed."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from textual.content import Content

from lexenrich.project import Project
from lexenrich.records import POS_NAMES
from lexenrich.tui import keys
from lexenrich.tui.dialogs import saving
from lexenrich.tui.dialogs.flow import Asking, Flow, Outcome, follow_edit
from lexenrich.tui.dialogs.forms import Field, Form
from lexenrich.tui.dialogs.picker import Picker
from lexenrich.tui.dialogs.waiting import Waiting
from lexenrich.tui.display.lines import BLANK, EXAMPLE, GOOD, QUIET, WORD, line, paragraphs, rule, wrap
from lexenrich.tui.display.screens import ListScreen
from lexenrich.tui.editor.creating import add_word
from lexenrich.tui.editor.placing import place

if TYPE_CHECKING:
    from lexenrich.review.missing import MissingWord

_MOST = 2000  # words; the language's own list has far more than anyone goes through


def choose_texts(project: Project) -> Asking:
    def locate(typed: str) -> list[Path]:
        names = filter(None, map(str.strip, typed.split(";")))
        return [project.path.parent / Path(name).expanduser() for name in names]

    def about(width: int) -> list[Content]:
        return paragraphs(
            ["With no file, it lists the language's common words that the wordnet lacks."], width
        )

    field = Field("Text files, from the project's folder, with ; between them")
    files = yield Form("Missing words", [field], locate, about)
    words = yield Waiting(
        "Looking for missing words…", lambda _: project.missing(files, None if files else _MOST)
    )
    yield MissingWords(project, words, ", ".join(file.name for file in files))


class MissingWords(ListScreen["MissingWord"]):
    SHORTCUTS = keys.MISSING
    HINTS = keys.pick(keys.MISSING, "place", "join a synset", "undo", "close", "help")

    def __init__(self, project: Project, words: Sequence[MissingWord], source: str) -> None:
        super().__init__(f"Missing words of {source}" if source else "Missing words")
        self._project, self._view = project, project.view
        self.rows.show(words)

    def choose(self, item: MissingWord) -> None:
        placing = partial(place, self._project, item.lemma, item.pos, partial(_uses, item, 2))
        follow_edit(self, self._project, placing, self._changed)

    def action_join(self) -> None:
        def join(word: MissingWord) -> Flow:
            title = f"Add “{word.lemma}” to the synset of…"
            advice = [word.meaning, *(f"“{sentence}”" for sentence in word.sentences[:3])]
            synset = yield Picker(self._view, title, advice=[text for text in advice if text])
            return add_word(self._project, synset.id, word.lemma)

        if word := self.rows.pointed:
            follow_edit(self, self._project, lambda: join(word), self._changed)

    def action_undo(self) -> None:
        follow_edit(self, self._project, lambda: saving.undo(self._project), self._changed)

    def draw_aside(self, width: int) -> Content:
        return line((f"{len(self.rows.items):,}", QUIET))

    def draw_row(self, item: MissingWord) -> Content:
        added = ("✓ added  " if self._is_added(item) else "", GOOD)
        about = f"  {POS_NAMES.get(item.pos, item.pos)}  {item.meaning}"
        return line((f"{item.count:>6,}  ", QUIET), added, (item.lemma, WORD), (about, QUIET))

    def draw_preview(self, item: MissingWord, width: int) -> list[Content]:
        return [rule(line((item.lemma, WORD)), width), *_uses(item, 4, width)]

    def draw_nothing(self, width: int) -> list[Content]:
        return paragraphs(["The wordnet has every word."], width)

    def _is_added(self, word: MissingWord) -> bool:
        return len(self._view.senses(word.lemma)) > len(self._project.base.senses(word.lemma))

    def _changed(self, outcome: Outcome) -> None:
        self._view, words, at = self._project.view, self.rows.items, self.rows.highlighted or 0
        self.show(words, at + 1 if words and self._is_added(words[at]) else at)


def _uses(word: MissingWord, most: int, width: int) -> list[Content]:
    """The dictionary's sense and some sentences, in which the word's beginning stands out."""
    stem = rf"(?i)\b{re.escape(word.lemma[: max(3, len(word.lemma) - 2)])}\w*"
    uses = [line((f"“{text}”", EXAMPLE)).highlight_regex(stem, style=WORD) for text in word.sentences[:most]]
    meaning = line(("In the dictionary: ", QUIET), word.meaning) if word.meaning else BLANK
    return [part for text in (meaning, *uses) for part in wrap(text, width, 2)]
