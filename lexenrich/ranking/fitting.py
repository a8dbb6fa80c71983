"""Fits starting rankers to the wordnet's own links. No test or validation concept is ever a query."""

import random
from collections.abc import Iterable, Sequence
from itertools import islice

import numpy as np

from lexenrich.ranking import pipeline
from lexenrich.ranking.cases import Case, Split
from lexenrich.ranking.pipeline import RELATIVE, SIEVE, SIEVE_START, Sheet
from lexenrich.ranking.recipes import training_cases
from lexenrich.ranking.resources import Resources
from lexenrich.ranking.starting import StartingRanker
from lexenrich.ranking.trees import Listing, Trees, chances, fit_trees, widened
from lexenrich.records import Progress, Relation, quiet
from lexenrich.wordnet.view import View

FEWEST_CASES = 120
_FEWEST_FOR_A_SIEVE = 1200
_CHUNK = 32
_WRONG_PARENTS = 0.1  # the share of today's hypernyms that calibration takes to be wrong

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
) -> StartingRanker | None:
    """None if the wordnet has too few such links. Given a `sieve`, only the judge is fitted."""
    judged = list(training_cases(resources.base, relation, Split.JUDGE))
    if sum(bool(case.targets or case.words) for case in judged) < FEWEST_CASES:
        return None
    if sieve is None:
        sifted = list(training_cases(resources.base, relation, Split.SIEVE))
        sieve = fit_sieve(listings(resources, sifted, None, progress))
    return fit_judge(sieve, listings(resources, judged, sieve, progress), relation)


def feeds_a_sieve(view: View, relation: Relation) -> bool:
    answered = (case for case in training_cases(view, relation, Split.SIEVE) if case.targets or case.words)
    return any(islice(answered, _FEWEST_FOR_A_SIEVE - 1, None))


def listings(
    resources: Resources, chosen: Sequence[Case], sieve: Trees | None, progress: Progress = quiet
) -> list[Listing]:
    """Each case's whole pool for the sieve to learn from; or, given a sieve, its shortlist for the judge."""
    found = []
    for start in range(0, len(chosen), _CHUNK):
        chunk = chosen[start : start + _CHUNK]
        progress(f"Fitting the {chunk[0].query.relation} {'judge' if sieve else 'sieve'}", start, len(chosen))
        requests = [case.request for case in chunk]
        sheets = (
            pipeline.run(resources, requests, lambda relation: sieve)
            if sieve
            else pipeline.gather(resources, requests)
        )
        found += [_listing(case, sheet, bool(sieve)) for case, sheet in zip(chunk, sheets, strict=True)]
    return found


def fit_sieve(learnt: Sequence[Listing]) -> Trees:
    return fit_trees(learnt, min(500, 100 + len(learnt) // 20), **_SIEVE_OPTIONS)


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
    proposals = sheet.shortlist if sifted else [p for p in sheet.pool if RELATIVE not in p.features]
    rows = [proposal.features for proposal in proposals]
    right = [case.is_right(proposal.target, proposal.lemma) for proposal in proposals]
    return Listing.of(rows, right, [row[SIEVE] if sifted else SIEVE_START for row in rows])
