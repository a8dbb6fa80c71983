"""The candidates for one query, and what each source has to say for them."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import wraps
from typing import TYPE_CHECKING

from lexenrich.evidence.context import QueryContext
from lexenrich.records import Action, Edit, lemma_key
from lexenrich.references import Sense, Translation
from lexenrich.suggestions import CandidateKey, Clusters, PatternScore, Query
from lexenrich.wordnet.view import View

if TYPE_CHECKING:
    from lexenrich.evidence.prompting import ClozeAnswers

_SENSES = 16
_FAVOURITES = 3
_CONTENDERS = 5
_TOO_FAR_BEHIND = 2.0  # in log-odds
FIRST_STAGE = "first_stage.logit"


def bucketed(count: int) -> float:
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
    columns: Sequence[int] = ()  # the single pieces of the masked LM that spell it
    patterns: tuple[PatternScore, ...] = ()
    clusters: Clusters | None = None
    sense: Sense | None = None  # the dictionary's sense that speaks most for it
    glossed_rows: set[int] = field(default_factory=set)  # those of its senses whose gloss names a member
    translation: Translation | None = None
    findings: tuple[str, ...] = ()
    attested: bool = True
    required: bool = False  # it was asked for, or is one of today's links
    found: bool = True  # some evidence proposed it, and no rule dropped it

    @property
    def key(self) -> CandidateKey:
        return CandidateKey.of(self.target, self.lemma)

    def edit(self, query: Query) -> Edit:
        return Edit(Action.ADD, query.relation, query.synset, self.target, self.lemma, self.source_lemma)

    def add(self, name: str, value: float = 1.0) -> Proposal:
        self.features[name] = self.features.get(name, 0.0) + value
        return self

    def most(self, name: str, value: float) -> Proposal:
        if value >= self.features.get(name, value):
            self.features[name] = value
        return self

    def least(self, name: str, value: float) -> Proposal:
        if value <= self.features.get(name, value):
            self.features[name] = value
        return self

    def vote(self, name: str, voter: str, weight: float = 1.0) -> Proposal:
        self.voters[voter] = None
        return self.add(name, weight)


class Pool:
    """Sources name themselves as they propose, and that name is shown as evidence."""

    def __init__(self, context: QueryContext, current: Sequence[str] = ()) -> None:
        self.context = context
        self.current = current  # today's links, which are hidden from the view and compete like any candidate
        self.cloze_answers: ClozeAnswers | None = None
        self.shortlist: list[Proposal] = []  # best first, once the first stage has run
        self.synsets: dict[str, Proposal] = {}
        self.words: dict[str, Proposal] = {}
        self.sense_leads: dict[str, float] = {}  # how clearly each adverb's sense beat its others
        self._adverbs: dict[tuple[str, str], tuple[str, ...]] = {}

    def __iter__(self) -> Iterator[Proposal]:
        return iter([*self.synsets.values(), *self.words.values()])

    @property
    def favourites(self) -> list[Proposal]:
        """The few that are worth model runs of their own."""
        return self.shortlist[:_FAVOURITES]

    @property
    def contenders(self) -> list[Proposal]:
        """The first few, less any that the first stage puts too far behind for a prompt to rescue."""
        first = self.shortlist[:_CONTENDERS]
        return [
            p
            for p in first
            if p.features.get(FIRST_STAGE, 0) >= first[0].features.get(FIRST_STAGE, 0) - _TOO_FAR_BEHIND
        ]

    @property
    def scored(self) -> list[Proposal]:
        """The shortlist, and after it those that must have a score whatever it is."""
        return self.shortlist + [p for p in self if p.required and p not in self.shortlist]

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
            proposal.lemma = next((m for m in self.context.view[id].members if m.lower() == word), "")
        return proposal

    def word(self, source: str, lemma: str) -> Proposal:
        key = lemma_key(lemma)
        proposal = self.words.get(key) or self.words.setdefault(key, Proposal(None, lemma))
        proposal.sources[source] = None
        if lemma == key:
            proposal.lemma = lemma
        return proposal

    def senses(
        self, source: str, word: str, view: View | None = None, limit: int = _SENSES
    ) -> list[Proposal]:
        """The word's senses that could answer, commonest first. For a manner, only the likeliest."""
        view = view or self.context.english
        if self.context.answers.modify_hypernym:
            ids = self._manner_sense(word, view)
        else:
            ids = view.senses(word, self.context.answer_pos)[:limit]
        return [self.synset(source, id, word) for id in ids]

    def members(self, source: str, id: str, limit: int = 8) -> list[Proposal]:
        """A synset's members, as words."""
        return [self.word(source, member) for member in self.context.view[id].members[:limit]]

    def _manner_sense(self, adverb: str, view: View) -> tuple[str, ...]:
        """Nothing links verbs to adverb senses, so the weights were fitted on 650 model-labelled choices."""
        if (adverb, view.language) not in self._adverbs:
            ids = [id for id in view.senses(adverb, "r") if self.context.view[id].members]
            if len(ids) > 1:
                cosines, english = self.context.search.similarity(ids), self.context.english
                fits = {
                    id: cosine - 0.025 * rank + 0.135 * math.log1p(len(english[id].examples))
                    for rank, (id, cosine) in enumerate(zip(ids, cosines, strict=True))
                }
                ids.sort(key=fits.__getitem__, reverse=True)
                self.sense_leads[ids[0]] = fits[ids[0]] - fits[ids[1]]
            self._adverbs[adverb, view.language] = tuple(ids[:1])
        return self._adverbs[adverb, view.language]


Step = Callable[[Sequence[Pool]], None]
"""The one signature of evidence. A step takes many pools, so that it can run a model on all at once."""


def each(gather: Callable[[QueryContext, Pool], None]) -> Step:
    """Makes a step of a function that needs only one pool at a time."""

    @wraps(gather)
    def step(pools: Sequence[Pool]) -> None:
        for pool in pools:
            gather(pool.context, pool)

    return step
