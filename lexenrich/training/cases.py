"""Draws the cases that the starting rankers learn from, each with some of the references left out."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from lexenrich.ranking.pipeline import Request
from lexenrich.records import Relation
from lexenrich.relations import method_of
from lexenrich.relations.method import Case, Maker
from lexenrich.wordnet.splits import Split, shuffled
from lexenrich.wordnet.view import View

# What a curator may have installed, short of everything.
_FEWER_REFERENCES = (
    (),
    (),
    (),
    (),
    ("dictionary",),
    ("dictionary", "thesaurus"),
    ("sisters",),
    ("thesaurus", "sisters"),
)


def sample(view: View, make: Maker, split: Split, pos: str = "nvar", seed: int = 0) -> Iterator[Case]:
    """Random cases, at most one a synset, and the same ones for the same seed."""
    for synset in shuffled(view, split, pos, seed):
        if case := make(view, synset, random.Random(f"{seed} {synset.id}")):
            yield case


def hidden_cases(view: View, relation: Relation, stage: Split) -> Iterator[Case]:
    """The relation's cases for one stage, made from the wordnet itself. Half consult every reference."""
    method = method_of(relation)
    sets = (method.cases_with_english if view.lexicon.pivot else ()) or method.cases
    for seed, (make, pos, for_first_stage, for_reranker, scarce) in enumerate(sets):
        cases = sample(view, make, Split.ALL_BUT_TEST if scarce else stage, pos, seed)
        for at, case in enumerate(
            islice(cases, for_first_stage if stage is Split.FIRST_STAGE else for_reranker)
        ):
            yield with_fewer_references(case) if at % 2 and case.references is None else case


def with_fewer_references(case: Case) -> Case:
    return replace(case, references=random.Random(case.query.synset).choice(_FEWER_REFERENCES))


def requests(cases: Iterable[Case]) -> list[Request]:
    return [Request(case.view, case.query, references=case.references) for case in cases]
