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
    """Each suggested relation has a name, and the letters of the parts of speech that can take it."""

    parts_of_speech: tuple[str, ...]

    HYPERNYM = "hypernym", "nv"
    HYPONYM = "hyponym", "nv"
    SYNONYM = "synonym", "nvar"
    ANTONYM = "antonym", "nvar"
    MANNER = "manner", "v"

    def __new__(cls, value: str, letters: str = "") -> Relation:
        member = str.__new__(cls, value)
        member._value_, member.parts_of_speech = value, tuple(letters)
        return member


class Action(StrEnum):
    ADD = "add"
    REMOVE = "remove"
    CREATE = "create"
    SET = "set"
    RENAME = "rename"
    TRANSFER = "transfer"
    MERGE = "merge"
    DELETE = "delete"


class Aspect(StrEnum):
    """What an edit is about, when that is neither a member nor a link."""

    SYNSET = "synset"
    DEFINITION = "definition"
    EXAMPLE = "example"
    LEXFILE = "lexfile"
    FRAMES = "frames"
    ORDER = "order"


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


class Sense(NamedTuple):
    """One member of one synset."""

    synset: str
    lemma: str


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
    english_id: str = ""
    member_frames: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # `frames` pools them
    incoming: tuple[str, ...] = ()  # synsets that may have a link to this one with no inverse
    origins: Mapping[str, Sense | None] = field(default_factory=dict)  # `View.origin` reads them
    supersedes: tuple[str, ...] = ()  # the synsets that were merged into it

    def linked(self, kind: str) -> tuple[str, ...]:
        return self.links.get(kind, ())

    @property
    def relations(self) -> list[tuple[str, str]]:
        """Each link to another synset, as its WN-LMF name and its target."""
        return [(kind, id) for kind, ids in self.links.items() if kind != "sense_source" for id in ids]

    @property
    def neighbours(self) -> list[str]:
        """Every synset that it or one of its senses has a link to or from."""
        linked = (id for ids in self.links.values() for id in ids)
        by_sense = (link.target for link in self.sense_links + self.english_links)
        return list(dict.fromkeys([*linked, *by_sense, *self.incoming]))

    def frames_of(self, member: str) -> tuple[str, ...]:
        return self.member_frames.get(member, ())

    @property
    def antonyms(self) -> tuple[SenseLink, ...]:
        return tuple(link for link in self.sense_links if link.kind == "antonym")

    @property
    def gloss(self) -> str:
        """The definition to show: its own, or else the borrowed one."""
        return self.definition or self.english_definition

    @property
    def in_english(self) -> Synset:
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
    """One change to the synset `source`. The view, the rules, the log and every export read this.

    | action        | relation          | `target`       | `lemma`         | also                        |
    | add, remove   | synonym           |                | the member      |                             |
    | add, remove   | a synset relation | a synset       | the word shown  | for a manner, `hypernym`    |
    | add, remove   | a sense relation  | a synset       | its member      | `source_lemma`              |
    | add, remove   | example           |                |                 | `example`                   |
    | create        | a synset relation | the new synset | its member      | `definition`, `example`     |
    | create        | synset            | `source` again | its member      | those, and its `pos`        |
    | set           | definition        |                |                 | `definition`                |
    | set           | lexfile, order    |                |                 | `values`                    |
    | set           | frames            |                | the member      | `values`                    |
    | rename        | synonym           |                | the new form    | `source_lemma`, the old one |
    | transfer      | synonym           | its new synset | the member      |                             |
    | merge, delete | synset            | what it joins  |                 |                             |
    """

    action: Action
    relation: str  # a `Relation` or an `Aspect` if it has the value of one, or else a WN-LMF name
    source: str
    target: str | None = None
    lemma: str = ""
    source_lemma: str = ""
    hypernym: str | None = None
    definition: str = ""
    example: str = ""
    values: tuple[str, ...] = ()
    pos: str = ""

    def __post_init__(self) -> None:
        if type(self.relation) is str:
            object.__setattr__(self, "relation", _NAMED.get(self.relation, self.relation))

    @property
    def suggested_relation(self) -> Relation | None:
        """The relation whose suggestions this edit answers; None for any other kind of edit."""
        plain = self.action in (Action.ADD, Action.REMOVE, Action.CREATE)
        return self.relation if plain and isinstance(self.relation, Relation) else None

    @property
    def link(self) -> str | None:
        """The WN-LMF name of the link that it adds or removes, if it is about one."""
        if self.relation is Relation.SYNONYM or isinstance(self.relation, Aspect):
            return None
        return "in_manner" if self.relation is Relation.MANNER else str(self.relation)

    @property
    def synsets(self) -> tuple[str, ...]:
        """Those that it names."""
        return (self.source, self.target) if self.target and self.target != self.source else (self.source,)

    @property
    def senses(self) -> tuple[Sense, ...]:
        """Those that it names. For a respelt or moved sense, the old one comes first."""
        here, there = self.source, self.target or self.source
        if self.source_lemma:
            return Sense(here, self.source_lemma), Sense(there, self.lemma)
        if self.action is Action.TRANSFER:
            return Sense(here, self.lemma), Sense(there, self.lemma)
        named = self.action is Action.CREATE or self.relation in (Relation.SYNONYM, Aspect.FRAMES)
        return (Sense(there, self.lemma),) if named and self.lemma else ()


_NAMED: dict[str, StrEnum] = {str(member): member for member in (*Aspect, *Relation)}
