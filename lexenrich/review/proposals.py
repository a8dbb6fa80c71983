"""The edits that the sweep proposes, and the ways of narrowing a list of them."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from lexenrich.cache import digest
from lexenrich.curation import naming
from lexenrich.errors import InputError
from lexenrich.records import POS_NAMES, Relation, lemma_key


class Kind(StrEnum):
    MISSING_MEMBER = "missing-member"
    EMPTY_CONCEPT = "empty-concept"
    MISSING_CONCEPT = "missing-concept"
    WRONG_PARENT = "wrong-parent"
    REDUNDANT_PARENT = "redundant-parent"
    MISSING_PARENT = "missing-parent"
    WRONG_MEMBER = "wrong-member"
    MALFORMED_MEMBER = "malformed-member"
    MISSING_ANTONYM = "missing-antonym"
    MISSING_MANNER = "missing-manner"
    SAME_DEFINITION = "same-definition"
    MALFORMED_DEFINITION = "malformed-definition"

    @property
    def label(self) -> str:
        """Its name for people."""
        return _LABELS.get(self, self.replace("-", " ").capitalize())


_LABELS = {
    Kind.EMPTY_CONCEPT: "Word for an empty concept",
    Kind.SAME_DEFINITION: "Two synsets with one definition",
}


def kind_named(name: str | None) -> Kind | None:
    return naming.choice(Kind, name) if name else None


@dataclass(frozen=True, slots=True)
class ProposedEdit:
    """One edit, which a curator accepts or rejects as a whole.

    | kind                          | action | `synset`   | `lemma`          | `target`       | `replaces` |
    | missing member, empty concept | add    |            | the word         |                |            |
    | missing concept               | create | the parent | the word         |                |            |
    | missing or wrong parent       | add    | the child  | the word shown   | the new parent | old ones   |
    | redundant parent              | remove | the child  | the word shown   | the parent     |            |
    | wrong member                  | remove |            | the member       |                |            |
    | malformed member              | rename |            | the new spelling |                | the old    |
    | missing antonym or manner     | add    |            | the target's     | a synset       |            |
    | same definition               | remove | the copy   | the word shown   | it merges here |            |
    | malformed definition          | rename |            |                  |                |            |
    """

    kind: Kind
    synset: str
    relation: Relation | None  # None for an edit of the synset as a whole
    action: Literal["add", "remove", "rename", "create"]
    lemma: str = ""
    target: str | None = None
    replaces: tuple[str, ...] = ()
    score: float = 0.0  # the chance that a curator accepts it
    why: str = ""
    source_lemma: str = ""  # antonym: the synset's member that it opposes
    hypernym: str | None = None  # manner: the parent that the verb is a way of
    definition: str = ""  # malformed definition: the mended one
    meaning: str = ""  # a dictionary's sense of the word, to read and never to copy
    model: str = ""
    ranker: str = ""

    @property
    def id(self) -> str:
        """The same for the same edit, whatever its score, and from whichever end an antonym is seen."""
        ends = [self.synset, self.target or self.lemma]
        about = sorted(ends) if self.relation is Relation.ANTONYM else ends
        return digest(self.action, str(self.relation), about, self.definition)[:16]

    @property
    def questions(self) -> set[tuple[str, ...]]:
        """What it is an answer to. Edits that answer one question are rivals, and only the best is listed."""
        if self.action == "create":
            return {("concept", lemma_key(self.lemma), self.meaning)}
        if self.relation is Relation.HYPERNYM:
            return {("parent", self.synset), ("link", *sorted([self.synset, self.target or ""]))}
        if self.relation is not Relation.SYNONYM:
            return {("edit", self.id)}
        if self.action == "remove":
            return {("member", self.synset, self.lemma)}
        respelt = {("member", self.synset, old) for old in self.replaces}
        return {("word", self.synset, lemma_key(self.lemma)), *respelt}


@dataclass(frozen=True, slots=True)
class Selection:
    """Which edits to list. The default is all of them."""

    kind: Kind | None = None
    subtree: str | None = None  # a synset: only the edits of it, and of what lies below it
    pos: str | None = None
    min_score: float = 0.0

    def __post_init__(self) -> None:
        object.__setattr__(self, "kind", kind_named(self.kind))
        if self.pos is not None and self.pos not in POS_NAMES:
            raise InputError(f"{self.pos!r} is no part of speech. Use one of: {', '.join(POS_NAMES)}.")
        if not 0 <= self.min_score <= 1:
            raise InputError(f"A score lies between 0 and 1, and {self.min_score} does not.")


EVERYTHING = Selection()
