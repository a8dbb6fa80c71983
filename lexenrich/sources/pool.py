"""The candidates for one query, and what each source has to say for them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

from lexenrich.records import Relation, lemma_key
from lexenrich.sources.inquiry import Inquiry
from lexenrich.suggestions import CandidateKey, Clusters, PatternScore
from lexenrich.wordnet.view import View

_SENSES = 16
_MANNER_WORDS = ("manner", "way", "modo", "maneira")


def roughly(count: int) -> float:
    """For a count that a hidden link would lower by one, such as a parent's hyponyms.

    Given it exactly, trees learn that `change` is the answer when it has 400 hyponyms and not its usual 401.
    """
    return 2 ** (math.floor(1.5 * math.log2(1 + count)) / 1.5) - 1


@dataclass(eq=False, slots=True)
class Proposal:
    target: str | None
    lemma: str = ""
    sources: dict[str, None] = field(default_factory=dict)
    features: dict[str, float] = field(default_factory=dict)
    voters: dict[str, None] = field(default_factory=dict)
    span: tuple[int, int] | None = None
    source_lemma: str = ""
    replaces: tuple[str, ...] = ()
    patterns: tuple[PatternScore, ...] = ()
    clusters: Clusters | None = None

    @property
    def key(self) -> CandidateKey:
        return CandidateKey.of(self.target, self.lemma)

    def add(self, name: str, value: float = 1.0) -> "Proposal":
        self.features[name] = self.features.get(name, 0.0) + value
        return self

    def most(self, name: str, value: float) -> "Proposal":
        if value >= self.features.get(name, value):
            self.features[name] = value
        return self

    def least(self, name: str, value: float) -> "Proposal":
        if value <= self.features.get(name, value):
            self.features[name] = value
        return self

    def vote(self, name: str, voter: str, weight: float = 1.0) -> "Proposal":
        self.voters[voter] = None
        return self.add(name, weight)


class Pool:
    """Sources name themselves as they propose, and that name is shown as evidence."""

    def __init__(self, inquiry: Inquiry) -> None:
        self.inquiry = inquiry
        self.synsets: dict[str, Proposal] = {}
        self.words: dict[str, Proposal] = {}
        self._adverbs: dict[tuple[str, str], tuple[str, ...]] = {}

    def __iter__(self) -> Iterator[Proposal]:
        return iter([*self.synsets.values(), *self.words.values()])

    def get(self, key: CandidateKey) -> Proposal | None:
        return self.synsets.get(key.target) if key.target else self.words.get(key.word)

    def drop(self, proposal: Proposal) -> None:
        if proposal.target:
            del self.synsets[proposal.target]
        else:
            del self.words[lemma_key(proposal.lemma)]

    def synset(self, source: str, id: str, word: str = "") -> Proposal:
        """`word` is the member by which it was found, and the one to show."""
        proposal = self.synsets.get(id) or self.synsets.setdefault(id, Proposal(id))
        proposal.sources[source] = None
        if word and not proposal.lemma:
            proposal.lemma = next((m for m in self.inquiry.view[id].members if m.lower() == word), "")
        return proposal

    def word(self, source: str, lemma: str) -> Proposal:
        key = lemma_key(lemma)
        proposal = self.words.get(key) or self.words.setdefault(key, Proposal(None, lemma))
        proposal.sources[source] = None
        if lemma == key:
            proposal.lemma = lemma
        return proposal

    def senses(
        self, source: str, word: str, side: View | None = None, limit: int = _SENSES
    ) -> list[Proposal]:
        """The word's senses that could answer, commonest first. For a manner, only the likeliest."""
        side = side or self.inquiry.side
        if self.inquiry.relation is Relation.MANNER:
            ids = self._manner_sense(word, side)
        else:
            ids = side.senses(word, self.inquiry.wanted)[:limit]
        return [self.synset(source, id, word) for id in ids]

    def members(self, source: str, id: str, limit: int = 8) -> list[Proposal]:
        """A synset's members, as words."""
        return [self.word(source, member) for member in self.inquiry.view[id].members[:limit]]

    def _manner_sense(self, adverb: str, side: View) -> tuple[str, ...]:
        """Nothing links verbs to adverb senses to learn from, so a rule of thumb picks the sense."""
        if (adverb, side.language) not in self._adverbs:
            ids = tuple(id for id in side.senses(adverb, "r") if self.inquiry.view[id].members)
            if len(ids) > 1:
                fits = [
                    cosine - 0.04 * rank + 0.1 * any(w in side[id].gloss for w in _MANNER_WORDS)
                    for rank, (id, cosine) in enumerate(zip(ids, self.inquiry.similarity(ids), strict=True))
                ]
                ids = (ids[fits.index(max(fits))],)
            self._adverbs[adverb, side.language] = ids
        return self._adverbs[adverb, side.language]
