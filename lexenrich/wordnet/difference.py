"""What differs between two states of some synsets, as facts that were added, removed or moved.

Exports read only this, and so need to know nothing of the kinds of edit that led from one to the other.
"""

from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from lexenrich.links import INVERSE, SENSE_INVERSE
from lexenrich.records import Sense, Synset

State = Mapping[str, Synset | None]
"""Some synsets by id. None stands for one that does not exist."""

Fates = Mapping[Sense, Sense | None]
"""What became of each sense that left its place: the sense that it now is, or None if it was removed."""


class Kind(StrEnum):
    """What a fact is about, unless it is a link."""

    SYNSET = "synset"
    MEMBER = "member"
    GAP = "gap"
    DEFINITION = "definition"
    EXAMPLE = "example"
    LEXFILE = "lexfile"
    FRAME = "frame"
    ORDER = "order"


class Fact(NamedTuple):
    """One thing that a wordnet states. A link with an inverse is two facts, one from each end."""

    kind: str  # a `Kind`, or a WN-LMF relation
    source: str
    lemma: str = ""
    target: str = ""
    target_lemma: str = ""
    text: str = ""

    @property
    def sense(self) -> Sense:
        return Sense(self.source, self.lemma)

    @property
    def target_sense(self) -> Sense:
        return Sense(self.target, self.target_lemma)

    @property
    def inverse(self) -> Fact | None:
        """The same link from its other end."""
        kind = (SENSE_INVERSE if self.lemma else INVERSE).get(self.kind)
        return Fact(kind, *self.target_sense, *self.sense) if kind else None

    def following(self, fates: Fates) -> Fact | None:
        """The same fact about the senses as they are now. None if one of them was removed."""
        if not self.lemma:
            return self
        start, end = (fates.get(sense, sense) for sense in (self.sense, self.target_sense))
        return Fact(self.kind, *start, *end, self.text) if start and end else None


@dataclass(frozen=True)
class Difference:
    """What a moved sense takes along, such as its links and frames, is neither added nor removed."""

    added: list[Fact] = field(default_factory=list)
    removed: list[Fact] = field(default_factory=list)  # under the names that the senses had before
    moved: dict[Sense, Sense] = field(default_factory=dict)  # several may have become one

    def __bool__(self) -> bool:
        return bool(self.added or self.removed or self.moved)

    @classmethod
    def between(cls, before: State, after: State, fates: Fates) -> Difference:
        old: dict[Fact, Fact | None] = {}
        new: dict[Fact, None] = {}
        moving = {sense.lemma for pair in fates.items() for sense in pair if sense}
        for id, later in after.items():
            earlier = before[id]
            old.update((fact, fact.following(fates)) for fact in _facts(earlier, later, moving))
            new.update(dict.fromkeys(_facts(later, earlier, moving)))
            if earlier and later and _is_reordered(earlier, later, fates):
                new[Fact(Kind.ORDER, id)] = None
        kept = set(old.values())
        return cls(
            [fact for fact in new if fact not in kept],
            [fact for fact, now in old.items() if now not in new],
            {
                fact.sense: now.sense
                for fact, now in old.items()
                if fact.kind is Kind.MEMBER and now and now != fact and now in new
            },
        )


def _facts(synset: Synset | None, other: Synset | None, moving: Set[str]) -> Iterator[Fact]:
    """All that the synset states, less the links that `other` has too. Those can be thousands.

    A link of a word that is `moving` may belong to another sense in each, and so is always given.
    """
    if synset is None:
        return
    id = synset.id
    yield Fact(Kind.SYNSET, id)
    if not synset.members and not synset.lexicalized:
        yield Fact(Kind.GAP, id)
    for kind, text in (Kind.DEFINITION, synset.definition), (Kind.LEXFILE, synset.lexfile):
        if text:
            yield Fact(kind, id, text=text)
    yield from (Fact(Kind.EXAMPLE, id, text=text) for text in synset.examples)
    for member in synset.members:
        yield Fact(Kind.MEMBER, id, member)
        yield from (Fact(Kind.FRAME, id, member, text=frame) for frame in synset.frames_of(member))
    if other is None or other.links is not synset.links:
        shared = set(other.relations) if other else set()
        yield from (Fact(kind, id, target=to) for kind, to in synset.relations if (kind, to) not in shared)
    unchanged = set(other.sense_links if other else ())
    for link in synset.sense_links:
        if link.target_lemma in moving or link.lemma in moving or link not in unchanged:
            yield Fact(link.kind, id, *link[1:])


def _is_reordered(before: Synset, after: Synset, fates: Fates) -> bool:
    """Whether the members are in any order but the old ones as they were, followed by the new."""
    senses = (Sense(before.id, member) for member in before.members)
    stayed = [now.lemma for sense in senses if (now := fates.get(sense, sense)) and now.synset == before.id]
    expected = dict.fromkeys([*(member for member in stayed if member in after.members), *after.members])
    return tuple(expected) != after.members
