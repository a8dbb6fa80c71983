"""What a relation's module declares."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from lexenrich.evidence.context import AnswerKind, QueryContext
from lexenrich.evidence.pool import Proposal, Step
from lexenrich.index.words import FAMILIAR, zipf
from lexenrich.records import Relation, Synset, lemma_key
from lexenrich.screening import Screen
from lexenrich.suggestions import CandidateKey, Query
from lexenrich.wordnet.view import View


@dataclass(frozen=True)
class Case:
    """A query to learn from. Its answers, if it has any, are `targets` and `words`."""

    view: View
    query: Query
    targets: frozenset[str] = frozenset()
    words: frozenset[str] = frozenset()
    verdicts: Mapping[CandidateKey, bool] = field(default_factory=dict)  # whether each was accepted
    exhaustive: bool = False  # a curator would accept the answers and reject all else
    labelled: bool = False  # its verdicts are on real proposals, so scores are calibrated on them
    weight: float = 1.0
    references: tuple[str, ...] | None = None  # the kinds to consult; by default, all

    def is_right(self, target: str | None, lemma: str) -> bool:
        by_word = not target or bool(self.targets)  # given both, any sense of the words will do
        return target in self.targets or (by_word and lemma_key(lemma) in self.words)


Maker = Callable[[View, Synset, random.Random], Case | None]
"""Makes a case about a synset, or None if the synset does not lend itself to it."""


class CaseSet(NamedTuple):
    """How many cases of one kind each stage learns from."""

    make: Maker
    pos: str
    for_first_stage: int
    for_reranker: int
    scarce: bool = False  # it may use any concept but the test ones, and not only its stage's tenths


@dataclass(frozen=True)
class Method:
    """How one relation is suggested. The fields are in the order in which the pipeline uses them."""

    answers: AnswerKind = field(default_factory=AnswerKind)
    # Gives the view without today's links, and those links, if they are to compete with the candidates.
    set_aside: Callable[[View, str], tuple[View, Sequence[str]]] = lambda view, id: (view, ())
    propose: Sequence[Step] = ()
    prompt: Sequence[Step] = ()  # the language model's proposals
    never: Sequence[Callable[[QueryContext, Proposal], bool]] = ()  # besides what would break a rule
    describe: Sequence[Step] = ()
    shortlist: int = 20
    rerank: Sequence[Step] = ()  # the features that need a model run
    screen: Screen | None = None  # finds the synsets that a sweep should rank
    cases: Sequence[CaseSet] = ()
    cases_with_english: Sequence[CaseSet] = ()  # in their place, for a wordnet that borrows from English


def everyday(make: Maker) -> Maker:
    """Most synsets are obscure, and those that curators open are not."""

    def make_everyday(view: View, synset: Synset, rng: random.Random) -> Case | None:
        common = any(
            member.isalpha() and zipf(member, view.language) > FAMILIAR for member in synset.members[:1]
        )
        return make(view, synset, rng) if common else None

    return make_everyday


def untouched(relation: Relation) -> Maker:
    """Nothing hidden and nothing right: most synsets that a curator opens are complete."""
    return lambda view, synset, rng: Case(view, Query(synset.id, relation)) if synset.members else None


def without_references(make: Maker) -> Maker:
    """For a relation that the references help so much that the other evidence needs cases of its own."""
    return lambda view, synset, rng: (case := make(view, synset, rng)) and replace(case, references=())
