"""Linear models that read a pair's direction or score from one feature of its two words (5.5.3 and 6.4)."""

import random
from collections.abc import Iterator, Sequence
from math import nan
from typing import NamedTuple

import numpy as np

from lexenrich.metrics import interval
from lexenrich.research.hyperlex import Pair
from lexenrich.research.spearman import spearman
from lexenrich.research.studies import measures
from lexenrich.research.studies.measures import Values
from lexenrich.research.studies.pairs import Parts
from lexenrich.research.studies.results import Row

TASKS = ("sign", "spearman")
WEIGHTS = ("hyponym", "hypernym", "difference", "ratio")
_FOLDS = 10
_FEWEST = 3


class Fold(NamedTuple):
    train: list[Pair]
    negatives: list[Pair]  # synthetic, and only ever trained on
    test: list[Pair]


def schemes(parts: Parts, negatives: Sequence[Pair], seed: int) -> dict[str, list[Fold]]:
    """The published lexical split tests few pairs, so lexical folds test every one as well."""
    pairs = [pair for part in parts.values() for pair in part]
    shuffled = random.Random(seed).sample(pairs, len(pairs))

    def fold(train: list[Pair], test: list[Pair]) -> Fold:
        tested = {word for pair in test for word in pair[:2]}
        train, made = ([pair for pair in own if tested.isdisjoint(pair[:2])] for own in (train, negatives))
        known = {word for pair in train for word in pair[:2]}
        return Fold(train, [pair for pair in made if known.issuperset(pair[:2])], test)

    return {
        "published": [fold(parts["train"], parts["test"])],
        "folds": [fold(pairs, shuffled[at::_FOLDS]) for at in range(_FOLDS)],
    }


def models(values: Values, folds: Sequence[Fold], seed: int) -> Iterator[Row]:
    """Each task, with and without synthetic negatives. Weights are the mean over the folds."""
    usable = {pair: both for pair, both in values.items() if not np.isnan(both).any()}
    kept = [Fold(*([pair for pair in part if pair in usable] for part in fold)) for fold in folds]
    kept = [fold for fold in kept if fold.test and len(fold.train) >= _FEWEST]
    tests = [np.array([usable[pair] for pair in fold.test]) for fold in kept]
    scores = np.array([pair.score for fold in kept for pair in fold.test])
    for task in TASKS if kept else ():
        for negatives in False, True:
            weights = [_fit(usable, fold, task == "sign", negatives, seed) for fold in kept]
            forward, backward = (
                np.concatenate([_inputs(x[:, ::step]) @ w for x, w in zip(tests, weights, strict=True)])
                for step in (1, -1)
            )
            if task == "sign":
                right = ((forward > 0).astype(float) + (backward <= 0)) / 2
                result, (low, high), p = float(right.mean()), interval(right), nan
            else:
                (result, p, _), low, high = spearman(forward, scores), nan, nan
            yield {
                "task": task,
                "negatives": negatives,
                "tested": len(scores),
                "result": result,
                "low": low,
                "high": high,
                "p": p,
            } | {f"weight_{name}": w for name, w in zip(WEIGHTS, np.mean(weights, 0).tolist(), strict=False)}


def _fit(values: Values, fold: Fold, flip: bool, negatives: bool, seed: int) -> np.ndarray:
    """The difference repeats the two raw features, so least squares takes the smallest weights that fit.

    With `flip`, each pair is also learnt backwards with its score negated, so the sign tells the direction.
    """
    both = np.array([values[pair] for pair in fold.train])
    scores = np.array([pair.score for pair in fold.train])
    if flip:
        both, scores = np.concatenate([both, both[:, ::-1]]), np.r_[scores, -scores]
    if negatives and fold.negatives:
        signs = np.random.default_rng(seed).choice([-1, 1], len(fold.negatives))
        both = np.concatenate([both, [values[pair] for pair in fold.negatives]])
        scores = np.r_[scores, 0.001 * signs * flip]
    return np.linalg.lstsq(_inputs(both), scores / 10, rcond=1e-9)[0]


def _inputs(both: np.ndarray) -> np.ndarray:
    return np.column_stack([both, measures.difference(both), measures.ratio(both), np.ones(len(both))])
