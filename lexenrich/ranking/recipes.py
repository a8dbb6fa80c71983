"""Which cases the starting rankers learn from.

Cases with something hidden teach what an answer looks like. Untouched ones teach that there is often none,
and most of all for the everyday words that curators open, whose close relatives look so much like answers.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from lexenrich.ranking import cases
from lexenrich.ranking.cases import Case, Maker, Split, everyday, untouched
from lexenrich.records import Relation
from lexenrich.sources.triples import extract_triples
from lexenrich.wordnet.view import View


class Portion(NamedTuple):
    make: Maker
    pos: str
    for_sieve: int
    for_judge: int


RECIPES = {
    Relation.HYPERNYM: [
        Portion(cases.hidden_hypernym, "n", 5000, 160),
        Portion(cases.hidden_hypernym, "v", 5000, 220),
        Portion(cases.newcomer, "n", 2500, 80),
        Portion(cases.newcomer, "v", 2000, 80),
        Portion(everyday(cases.hidden_hypernym), "n", 1500, 160),
    ],
    Relation.HYPONYM: [
        Portion(cases.raised_hyponym, "nv", 2000, 600),
        Portion(cases.misfiled_hyponym, "nv", 400, 30),
        Portion(cases.lost_hyponym, "nv", 1200, 200),
        Portion(untouched(Relation.HYPONYM), "nv", 1500, 70),
        Portion(cases.strayed_hyponym, "nv", 600, 30),
        Portion(everyday(cases.raised_hyponym), "nv", 500, 140),
        Portion(everyday(untouched(Relation.HYPONYM)), "nv", 1800, 120),
        Portion(cases.lost_compound, "n", 0, 400),  # only the masked LM proposes these
    ],
    Relation.SYNONYM: [
        Portion(cases.hidden_member, "nvar", 4500, 550),
        Portion(untouched(Relation.SYNONYM), "nvar", 500, 50),
        Portion(everyday(cases.hidden_member), "nvar", 2500, 500),
        Portion(everyday(untouched(Relation.SYNONYM)), "nvar", 1000, 100),
    ],
    Relation.ANTONYM: [
        Portion(cases.hidden_antonyms, "nvar", 3000, 400),
        Portion(untouched(Relation.ANTONYM), "nva", 1000, 80),
        Portion(untouched(Relation.ANTONYM), "ar", 1000, 80),
        Portion(cases.indirect_antonyms, "a", 400, 60),
        Portion(everyday(untouched(Relation.ANTONYM)), "nv", 2200, 250),
    ],
}
WITH_ENGLISH = {
    Relation.SYNONYM: [
        Portion(cases.emptied, "nvar", 5000, 450),
        Portion(cases.hidden_member, "nvar", 1200, 120),
        Portion(untouched(Relation.SYNONYM), "nvar", 300, 30),
        Portion(everyday(untouched(Relation.SYNONYM)), "nvar", 500, 50),
    ],
    Relation.ANTONYM: [
        Portion(cases.hidden_antonyms, "nvar", 1200, 150),
        Portion(cases.borrowed_antonyms, "nvar", 400, 50),
        Portion(untouched(Relation.ANTONYM), "nva", 400, 30),
        Portion(untouched(Relation.ANTONYM), "ar", 300, 25),
        Portion(cases.indirect_antonyms, "a", 150, 20),
        Portion(everyday(untouched(Relation.ANTONYM)), "nv", 800, 80),
    ],
}


def training_cases(view: View, relation: Relation, split: Split) -> Iterator[Case]:
    if relation is Relation.MANNER:
        yield from _manner_cases(view, split)
        return
    recipes = RECIPES | WITH_ENGLISH if view.lexicon.pivot else RECIPES
    for seed, (make, pos, for_sieve, for_judge) in enumerate(recipes[relation]):
        yield from islice(
            cases.sample(view, make, split, pos, seed), for_sieve if split is Split.SIEVE else for_judge
        )


def _manner_cases(view: View, split: Split) -> Iterator[Case]:
    """The triples that pass the thesis's filters are few, so the sieve learns from the others."""
    triples, _ = extract_triples(view.english)
    strict = {triple.troponym for triple in triples if triple.strict}
    for at, triple in enumerate(triples):
        if triple.strict if split is Split.JUDGE else triple.troponym not in strict:
            # In some the definition stays whole, to learn how far its own adverb can be trusted.
            for cut in (True, False) if at % 6 == 0 else (True,):
                if case := cases.manner_case(view, triple, cut=cut):
                    yield case
