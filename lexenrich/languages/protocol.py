"""What lexenrich needs to know of a language. Words go in and come out as lower-case lemmas."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

Known = Callable[[str, str], bool]
"""The word list: whether a lemma exists with a part of speech. Usually a view's `knows`."""


class Mention(NamedTuple):
    """A lemma that a text names, and where."""

    lemma: str
    start: int
    end: int


class Language(Protocol):
    code: str

    def is_function_word(self, word: str) -> bool: ...

    def lemmas(self, form: str, pos: str) -> tuple[str, ...]:
        """The known lemmas that `form` is or inflects, likeliest first: `geese` gives `goose`."""

    def guess_lemma(self, form: str, pos: str) -> str | None:
        """The lemma of a word that the list may lack, or None if it is no word of this part of speech."""

    def inflect(self, lemma: str, pos: str, form: str) -> str:
        """`form` is one that patterns can ask for: `give up` as a `gerund` is `giving up`."""

    def agree(self, determiner: str, word: str | None, pos: str) -> tuple[str, ...]:
        """The form of an article, contraction or the like that goes with `word`; all forms for None."""

    def mentions(self, text: str, pos: str) -> list[Mention]:
        """Every known content lemma of this part of speech in `text`, multiword ones too, in order."""

    def genus(self, definition: str, pos: str) -> list[Mention]:
        """The terms that a definition says its subject is a kind of, likeliest first."""

    def negated(self, definition: str, pos: str) -> list[Mention]:
        """What a definition denies, as lemmas of `pos`: "not wet" gives wet, "lacking hair" gives hairy."""

    def manner_adverbs(self, definition: str, verbs: Sequence[str] = ()) -> list[Mention]:
        """The adverbs of a definition, "in a quiet manner" as quietly; only those on `verbs`, if given."""

    def head_index(self, parts: Sequence[str], pos: str) -> int:
        """Which word of a phrase is its head: the last of `hunting dog`, the first of `cão de caça`."""

    def heads(self, lemma: str, pos: str) -> list[str]:
        """The known heads of a compound, longest first: `sheepdog` gives dog, `walk out` gives walk."""

    def negations(self, lemma: str, pos: str) -> list[str]:
        """Spellings, known or not, with a negating affix added, removed or swapped for its opposite."""

    def variants(self, lemma: str, pos: str) -> list[str]:
        """Other spellings, known or not: regional, hyphenated or closed, and twin suffixes (-ic, -ical)."""

    def derivations(self, lemma: str, pos: str, to_pos: str) -> list[str]:
        """Spellings, known or not, that regular derivation gives it in another part of speech."""

    def cognates(self, english: str, pos: str) -> list[str]:
        """Spellings, known or not, that an English word would regularly have here, likeliest first."""

    def sister_spelling(self, word: str, language: str, pos: str) -> str | None:
        """How a word of a kindred language would be spelt here, less the accents. None if it is not kin."""

    def pronominal(self, verb: str) -> str | None:
        """The verb with its reflexive pronoun, in a language that writes the two as one lemma."""

    def compose(self, english: str, pos: str, translate: Callable[[str, str], Sequence[str]]) -> list[str]:
        """An English multiword term built from `translate(part, pos)`: `tool box`, `caixa de ferramentas`."""
