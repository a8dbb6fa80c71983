"""Placing a word that the wordnet lacks: in a synset that already means it, or under a ranked parent."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content
from textual.widgets import Input

from lexenrich.errors import InputError
from lexenrich.project import Project
from lexenrich.records import Synset
from lexenrich.suggestions import Candidate, Suggestions
from lexenrich.tui import keys
from lexenrich.tui.background import Background
from lexenrich.tui.dialogs.flow import Flow
from lexenrich.tui.dialogs.picker import Offer, Picker
from lexenrich.tui.dialogs.questions import bullets, confirmation, part_of_speech
from lexenrich.tui.display.lines import CAUTION, QUIET, line, paragraphs, percent
from lexenrich.tui.display.synsets import summary
from lexenrich.tui.display.widgets import Drawing
from lexenrich.tui.editor.creating import NO_HEAD, NewSynset, add_word, finish
from lexenrich.tui.keyboard import Keyboard, now

_PARENTS = 20


class Home(NamedTuple):
    """A synset that the word is to join."""

    synset: str


def place(project: Project, word: str = "", pos: str = "n", about: Drawing = lambda width: ()) -> Flow:
    """`pos` is the likeliest part of speech."""
    new = NewSynset([word] if word else [])
    yield new.ask_texts("Place a word that the wordnet lacks", about, draft=False)
    new.pos = yield part_of_speech(f"“{new.words[0]}” is…", pos)
    if new.pos != "r":
        where = yield RankedPlaces(project, new)
        if isinstance(where, Home):
            return (yield from _join(project, project.view[where.synset], new))
        new.parent = where and where.id
    return (yield from finish(project, new))


def _join(project: Project, home: Synset, new: NewSynset) -> Flow:
    """The synset keeps its own texts, so the curator is told of whatever else was typed."""
    if unused := [*new.words[1:], *new.examples]:
        about = bullets([f"“{text}” is not added. M edits the synset afterwards." for text in unused])
        yield confirmation(f"Add only “{new.words[0]}” to “{home.name}”?", "add it", about)
    return add_word(project, home.id, new.words[0])


class RankedPlaces(Picker):
    """Closes with a parent, a `Home`, or "" for no head. The list has the keys until / is pressed."""

    AUTO_FOCUS = ""
    SHORTCUTS = keys.RANKED

    def __init__(self, project: Project, new: NewSynset) -> None:
        under = "is a satellite of" if new.pos == "a" else "is a kind of"
        title = f"“{new.words[0]}” {under}…  ({new.definition})"
        advice = ["Ranking its likely places… / searches for one meanwhile."]
        super().__init__(project.view, title, pos=new.pos, advice=advice)
        self._project, self._new_synset = project, new
        self._homes: list[Offer] = []
        self._offered_at = 0.0

    def on_mount(self) -> None:
        self.query_one(Input).placeholder = "/ searches for another"
        new = self._new_synset
        Background.of(self).start(
            lambda: self._project.place(new.words[0], new.definition, new.pos, top=_PARENTS),
            self._ranked,
            self._offer,
        )

    def action_close(self) -> None:
        """Leaving a search goes back to the ranked list."""
        self.query_one(Input).clear()
        super().action_close()

    def choose(self, item: Synset | Offer) -> None:
        try:
            Keyboard.of(self).require_pressed_after(self._offered_at)
        except InputError as error:
            self.refuse(str(error))
        else:
            super().choose(item)

    def hints(self) -> Sequence[keys.Shortcut]:
        return self.HINTS if self.focused else keys.pick(keys.RANKED, "accept", "down", "search", "close")

    def draw_title(self, width: int) -> Sequence[Content]:
        warning = "A synset may already mean this. Accepting a “same meaning” row adds the word there."
        return [*super().draw_title(width), *paragraphs([warning] if self._homes else [], width, CAUTION)]

    def _ranked(self, found: Suggestions) -> None:
        def offer(candidate: Candidate, is_home: bool) -> Offer:
            synset = self._project.view[candidate.target or ""]
            sign = ("= same meaning  ", CAUTION) if is_home else ""
            label = line((f"{percent(candidate.score):>4}  ", QUIET), sign, summary(synset, candidate.lemma))
            return Offer(label, Home(synset.id) if is_home else synset, synset)

        self._homes = [offer(home, True) for home in found.homes]
        self._offer(
            "The ranker found no place.",
            *self._homes,
            *(offer(c, False) for c in found.candidates if c.target),
        )

    def _offer(self, otherwise: str, *offers: Offer) -> None:
        """They never displace what the curator has searched for."""
        self.offered = [*offers, *([NO_HEAD] if self._new_synset.pos == "a" else [])]
        self.advice = [] if offers else [otherwise, "/ searches for one."]
        if self.is_attached and not self.text:
            self._offered_at = now()
            self.search()
