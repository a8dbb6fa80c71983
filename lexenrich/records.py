"""The values that every layer passes around. All are frozen."""

import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path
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


class Key(NamedTuple):
    """What makes two suggestions the same: the synset if there is one, and otherwise the word."""

    target: str | None
    word: str

    @classmethod
    def of(cls, target: str | None, lemma: str = "") -> "Key":
        return cls(target, "" if target else lemma_key(lemma))


@dataclass(frozen=True, slots=True)
class Query:
    synset: str
    relation: Relation
    hypernym: str | None = None  # for manner; the synset's first hypernym if not given


@dataclass(frozen=True, slots=True)
class PatternScore:
    pattern: str
    prompt: str  # the filled pattern, with ____ where the candidate goes
    probability: float


@dataclass(frozen=True, slots=True)
class Clusters:
    """The contextual vectors of the query's word and the candidate's, projected on a plane."""

    query: tuple[tuple[float, float], ...]
    candidate: tuple[tuple[float, float], ...]
    silhouette: float


@dataclass(frozen=True, slots=True)
class Evidence:
    sources: tuple[str, ...] = ()  # "cloze", "definition", "neighbours", "morphology", ...
    patterns: tuple[PatternScore, ...] = ()  # best first
    span: tuple[int, int] | None = None  # where the query's `gloss` names the candidate
    voters: tuple[str, ...] = ()  # neighbouring synsets whose links point at it
    reasons: tuple[tuple[str, float], ...] = ()  # what moved the score most, in log-odds
    clusters: Clusters | None = None


@dataclass(frozen=True, slots=True)
class Candidate:
    lemma: str
    target: str | None  # None for a synonym, and for a hyponym that needs a new synset
    score: float  # the chance that it is right
    source_lemma: str = ""  # antonym: the query's member that it opposes
    replaces: tuple[str, ...] = ()  # hypernym: it can only be accepted in place of these parents
    evidence: Evidence = Evidence()
    logit: float = 0.0  # the starting ranker's, against 0 for "none of these"
    features: Mapping[str, float] = field(default_factory=dict)  # "group.name"; absent means unknown

    @property
    def key(self) -> Key:
        return Key.of(self.target, self.lemma)


@dataclass(frozen=True, slots=True)
class Suggestions:
    query: Query
    candidates: tuple[Candidate, ...]  # best first
    current: tuple[Candidate, ...] = ()  # today's hypernyms, scored on the same scale
    unoffered: tuple[Candidate, ...] = ()  # scored on request; the ranker would not have shown them
    model: str = ""
    ranker: str = ""
    provisional: bool = False  # the index is unfinished, so this list will improve


@dataclass(frozen=True, slots=True)
class Settings:
    """How suggestions are computed. None means the default for the wordnet's language."""

    model: str | None = None
    device: str | None = None
    layer: int | None = None  # take contextual vectors from this layer of the masked LM
    patterns: tuple[str, ...] = ()  # the TOML text of each of the project's own pattern files
    disabled: frozenset[str] = frozenset()  # pattern ids
    corpus: Path | None = None
