"""The values that every layer passes around. All are frozen."""

import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

Progress = Callable[[str, int, int], None]
"""Hears of long work: what is being done, how much is done, and the total (0 if unknown)."""


def quiet(task: str, done: int, total: int) -> None:
    """The `Progress` that shows nothing."""


def lemma_key(word: str) -> str:
    """A word as it is looked up: letter case and spacing do not count, accents do."""
    return " ".join(unicodedata.normalize("NFC", word).lower().replace("_", " ").split())


def fold(word: str) -> str:
    """A word as it is searched for: `avó` and `avô` are both `avo`."""
    key = lemma_key(word)
    if key.isascii():
        return key
    return "".join(c for c in unicodedata.normalize("NFD", key) if not unicodedata.combining(c))


POS_NAMES = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}


class Relation(StrEnum):
    HYPERNYM = "hypernym"
    HYPONYM = "hyponym"
    SYNONYM = "synonym"
    ANTONYM = "antonym"
    MANNER = "manner"

    @property
    def parts_of_speech(self) -> tuple[str, ...]:
        """Those that can take this relation."""
        if self is Relation.MANNER:
            return ("v",)
        return ("n", "v") if self in (Relation.HYPERNYM, Relation.HYPONYM) else tuple(POS_NAMES)


class Action(StrEnum):
    ADD = "add"
    REMOVE = "remove"
    CREATE = "create"


class Verdict(StrEnum):
    ACCEPT = "accept"
    REJECT = "reject"
    SKIP = "skip"
    CONFIRM = "confirm"  # fine as it is
    GAP = "gap"  # this language has no word for the concept


@dataclass(frozen=True, slots=True)
class Lexicon:
    """An installed wordnet."""

    id: str
    version: str
    language: str
    label: str = ""
    pivot: str | None = None  # the English wordnet whose words are joined to it by ILI
    borrows_links: bool = False  # it has no hierarchy of its own, so it shows the pivot's

    @property
    def specifier(self) -> str:
        return f"{self.id}:{self.version}"


class SenseLink(NamedTuple):
    """A link from one member of a synset to one member of another."""

    kind: str
    lemma: str
    target: str
    target_lemma: str


@dataclass(frozen=True, slots=True)
class Synset:
    """A concept. One with no words in this language has its ILI as `id`, and only `english` members."""

    id: str
    pos: str  # a satellite is "a", with `satellite` set
    members: tuple[str, ...] = ()
    definition: str = ""
    examples: tuple[str, ...] = ()
    ili: str | None = None
    lexfile: str = ""
    satellite: bool = False
    lexicalized: bool = True
    frames: tuple[str, ...] = ()
    links: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by WN-LMF relation name
    sense_links: tuple[SenseLink, ...] = ()
    english: tuple[str, ...] = ()
    english_definition: str = ""
    english_examples: tuple[str, ...] = ()
    english_links: tuple[SenseLink, ...] = ()

    def linked(self, kind: str) -> tuple[str, ...]:
        return self.links.get(kind, ())

    @property
    def antonyms(self) -> tuple[SenseLink, ...]:
        return tuple(link for link in self.sense_links if link.kind == "antonym")

    @property
    def gloss(self) -> str:
        """The definition to show: its own, or else the borrowed one."""
        return self.definition or self.english_definition

    @property
    def in_english(self) -> "Synset":
        """The same concept and links, under its English words."""
        return replace(
            self,
            members=self.english,
            definition=self.english_definition,
            examples=self.english_examples,
            sense_links=self.english_links,
        )

    @property
    def name(self) -> str:
        """One word to call it by."""
        return next(iter(self.members or self.english), self.id)


@dataclass(frozen=True, slots=True)
class Edit:
    """One change to a wordnet.

    | relation          | `target`              | `lemma`                 | also                    |
    | hypernym, hyponym | a synset              | the word shown          |                         |
    | hyponym, `CREATE` | the new synset's id   | its member              | `definition`, `example` |
    | synonym           | None                  | the member              |                         |
    | antonym           | a synset              | the target's member     | `source_lemma`          |
    | manner            | an adverb synset      | the word shown          | `hypernym`              |
    """

    action: Action
    relation: Relation
    source: str
    target: str | None = None
    lemma: str = ""
    source_lemma: str = ""
    hypernym: str | None = None
    definition: str = ""
    example: str = ""
