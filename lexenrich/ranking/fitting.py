"""Fits starting rankers to the wordnet's own links. No test or validation concept is ever a query."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

import numpy as np

from lexenrich.ranking import cases, pipeline
from lexenrich.ranking.cases import Case, Maker, Split
from lexenrich.ranking.pipeline import SIEVE, SIEVE_START, Request, Sheet
from lexenrich.ranking.resources import Resources
from lexenrich.ranking.starting import StartingRanker
from lexenrich.ranking.trees import Listing, Trees, chances, fit_trees, widened
from lexenrich.records import Progress, Relation, quiet
from lexenrich.sources.pool import Proposal
from lexenrich.sources.triples import extract_triples
from lexenrich.wordnet.view import View

FEWEST_CASES = 120
_FEWEST_FOR_A_SIEVE = 1200
_CHUNK = 32
_WRONG_PARENTS = 0.1  # the share of today's hypernyms that calibration takes to be wrong

# For each relation: how a case is made, for which parts of speech, and how many the sieve and the judge get.
Recipe = list[tuple[Maker, str, int, int]]
RECIPES: dict[Relation, Recipe] = {
    Relation.HYPERNYM: [
        (cases.hidden_hypernym, "n", 3500, 140),
        (cases.hidden_hypernym, "v", 3000, 140),
        (cases.newcomer, "n", 1500, 60),
        (cases.newcomer, "v", 1500, 60),
    ],
    Relation.HYPONYM: [
        (cases.raised_hyponym, "nv", 1600, 110),
        (cases.misfiled_hyponym, "nv", 400, 30),
        (cases.lost_hyponym, "nv", 600, 90),
        (cases.untouched(Relation.HYPONYM), "nv", 1200, 70),
        (cases.strayed_hyponym, "nv", 600, 30),
    ],
    Relation.SYNONYM: [
        (cases.hidden_member, "nvar", 3500, 500),
        (cases.untouched(Relation.SYNONYM), "nvar", 500, 50),
        (cases.everyday(cases.hidden_member), "nvar", 1200, 170),
        (cases.everyday(cases.untouched(Relation.SYNONYM)), "nvar", 400, 50),
    ],
    Relation.ANTONYM: [
        (cases.hidden_antonyms, "nvar", 2200, 300),
        (cases.untouched(Relation.ANTONYM), "nva", 500, 50),
        (cases.untouched(Relation.ANTONYM), "ar", 600, 60),
        (cases.indirect_antonyms, "a", 300, 40),
    ],
}
WITH_ENGLISH: dict[Relation, Recipe] = {
    Relation.SYNONYM: [
        (cases.emptied, "nvar", 3000, 400),
        (cases.hidden_member, "nvar", 1000, 120),
        (cases.untouched(Relation.SYNONYM), "nvar", 300, 50),
    ],
    Relation.ANTONYM: [
        (cases.hidden_antonyms, "nvar", 1200, 150),
        (cases.borrowed_antonyms, "nvar", 400, 50),
        (cases.untouched(Relation.ANTONYM), "nva", 300, 30),
        (cases.untouched(Relation.ANTONYM), "ar", 250, 25),
        (cases.indirect_antonyms, "a", 150, 20),
    ],
}
_SIEVE_OPTIONS = {
    "learning_rate": 0.07,
    "num_leaves": 24,
    "min_data_in_leaf": 40,
    "min_sum_hessian_in_leaf": 0.5,
    "lambda_l2": 20,
    "max_delta_step": 3,
    "feature_fraction": 0.4,
}
_JUDGE_OPTIONS = {
    "num_threads": 1,
    "learning_rate": 0.05,
    "num_leaves": 4,
    "min_data_in_leaf": 40,
    "min_sum_hessian_in_leaf": 2,
    "lambda_l2": 20,
    "feature_fraction": 0.5,
}
_JUDGED_BY = ("cloze.", "cluster.", "sieve.", "lexical.pos", "lexical.frequency", "lexical.own_members")


def fit_starting(
    resources: Resources,
    relation: Relation,
    progress: Progress = quiet,
    *,
    sieve: Trees | None = None,
    usable: Callable[[Case], bool] = lambda case: True,
) -> StartingRanker | None:
    """None if the wordnet has too few such links. Given a `sieve`, only the judge is fitted."""
    judged = list(filter(usable, training_cases(resources.base, relation, Split.JUDGE)))
    if sum(bool(case.targets or case.words) for case in judged) < FEWEST_CASES:
        return None
    if sieve is None:
        sifted = list(filter(usable, training_cases(resources.base, relation, Split.SIEVE)))
        sieve = fit_sieve(listings(resources, sifted, None, progress))
    return fit_judge(sieve, listings(resources, judged, sieve, progress), relation)


def feeds_a_sieve(view: View, relation: Relation) -> bool:
    answered = (case for case in training_cases(view, relation, Split.SIEVE) if case.targets or case.words)
    return any(islice(answered, _FEWEST_FOR_A_SIEVE - 1, None))


def training_cases(view: View, relation: Relation, split: Split) -> Iterator[Case]:
    if relation is Relation.MANNER:
        yield from _manner_cases(view, split)
        return
    recipes = RECIPES | WITH_ENGLISH if view.lexicon.pivot else RECIPES
    for seed, (make, pos, for_sieve, for_judge) in enumerate(recipes[relation]):
        yield from islice(
            cases.sample(view, make, split, pos, seed), for_sieve if split is Split.SIEVE else for_judge
        )


def listings(
    resources: Resources, chosen: Sequence[Case], sieve: Trees | None, progress: Progress = quiet
) -> list[Listing]:
    """Each case's whole pool for the sieve to learn from; or, given a sieve, its shortlist for the judge."""
    found = []
    for start in range(0, len(chosen), _CHUNK):
        chunk = chosen[start : start + _CHUNK]
        progress(f"Fitting the {chunk[0].query.relation} {'judge' if sieve else 'sieve'}", start, len(chosen))
        requests = [Request(case.view, case.query) for case in chunk]
        sheets = (
            pipeline.run(resources, requests, lambda relation: sieve)
            if sieve
            else pipeline.gather(resources, requests)
        )
        found += [_listing(case, sheet, bool(sieve)) for case, sheet in zip(chunk, sheets, strict=True)]
    return found


def fit_sieve(learnt: Sequence[Listing]) -> Trees:
    return fit_trees(learnt, min(400, 100 + len(learnt) // 20), **_SIEVE_OPTIONS)


def fit_judge(sieve: Trees, learnt: Sequence[Listing], relation: Relation) -> StartingRanker:
    """The judge has few cases, so it gets small trees and only the features that are new to it."""
    names = tuple(
        sorted({name for listing in learnt for name in listing.names if name.startswith(_JUDGED_BY)})
    )
    narrow = [listing._replace(names=names, matrix=widened(listing, names)) for listing in learnt]
    judge = fit_trees(narrow, _best_rounds(narrow), **_JUDGE_OPTIONS)
    if relation is not Relation.HYPERNYM:
        return StartingRanker(sieve, judge)
    scored = [(x.start + judge.score_matrix(x.matrix), x.right) for x in narrow]
    return StartingRanker(sieve, judge, _incumbency(scored))


def _best_rounds(learnt: Sequence[Listing], options: Sequence[int] = (30, 60, 100, 150, 220, 300)) -> int:
    """By four-fold cross-validation of the likelihood."""
    fits = np.zeros(len(options))
    for fold in range(4):
        trees = fit_trees([x for at, x in enumerate(learnt) if at % 4 != fold], options[-1], **_JUDGE_OPTIONS)
        for listing in learnt[fold::4]:
            matrix = widened(listing, trees.names)
            fits += [
                _likelihood(listing.start + trees.score_matrix(matrix, n), listing.right) for n in options
            ]
    return options[int(fits.argmax())]


def _likelihood(logits: np.ndarray, right: np.ndarray) -> float:
    given = chances(logits)
    return float(np.log(max(given[right].sum() if right.any() else 1 - given.sum(), 1e-9)))


def _incumbency(scored: Iterable[tuple[np.ndarray, np.ndarray]]) -> float:
    """The bonus that calibrates lists with nothing hidden, where today's parent is usually the right one."""
    rng = random.Random(0)
    trials = []
    for logits, right in scored:
        if right.any() and not right.all():
            plausible = rng.choice(np.flatnonzero(~right)[np.argsort(-logits[~right])][:5].tolist())
            trials += [(logits, right, right, 1 - _WRONG_PARENTS)]
            trials += [(logits, right, np.arange(len(right)) == plausible, _WRONG_PARENTS)]

    def fit(bonus: float) -> float:
        return sum(share * _likelihood(x + bonus * today, right) for x, right, today, share in trials)

    return max((step / 4 for step in range(32)), key=fit)


def _listing(case: Case, sheet: Sheet, sifted: bool) -> Listing:
    proposals: list[Proposal] = sheet.shortlist if sifted else list(sheet.pool)
    rows = [proposal.features for proposal in proposals]
    right = [case.is_right(proposal.target, proposal.lemma) for proposal in proposals]
    return Listing.of(rows, right, [row[SIEVE] if sifted else SIEVE_START for row in rows])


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
