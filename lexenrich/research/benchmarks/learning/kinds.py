"""Other kinds of probe, and the thesis's extra negatives, on validation concepts. All are forced live."""

import warnings
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import fmean
from typing import Any

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.exceptions import ConvergenceWarning
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from lexenrich.ranking.probe import FeatureMatrix
from lexenrich.research.benchmarks.learning.curator import SEEDS, TASTES, answer_all, drawn, precision
from lexenrich.research.benchmarks.learning.pools import TAUGHT, Item, Pools
from lexenrich.research.benchmarks.options import Row
from lexenrich.training.boosting import TrainingList
from lexenrich.training.decided_lists import JudgedList
from lexenrich.training.probe_fitting import fit_probe
from lexenrich.wordnet.splits import Split

_POOL = 400
_TRIALS = (("parent", 10), ("parent", TAUGHT), ("grandparent", TAUGHT))

Scorer = Callable[[FeatureMatrix], np.ndarray]


def compare(pools: Pools) -> Iterator[Row]:
    plain, first = pools.first_stage(Split.VALIDATION, _POOL), pools.options.seed
    logistic = LogisticRegression(alpha=50)
    network = MLPClassifier((32,), alpha=3, max_iter=40, random_state=0)
    trees = HistGradientBoostingClassifier(max_iter=50, max_leaf_nodes=6, max_bins=31, l2_regularization=5)
    kinds: dict[str, tuple[Callable[[Sequence[JudgedList]], Scorer], Sequence[Item]]] = {
        "none": (lambda taught: lambda features: features.start, plain),
        "logistic over the list (the probe)": (_ours, plain),
        "  with synthetic negatives": (_ours, pools.with_negative("synthetic", _POOL)),
        "  with flipped negatives": (_ours, pools.with_negative("flipped", _POOL)),
        "logistic, judged candidates only": (partial(_pointwise, logistic, judged=True), plain),
        "logistic, candidate by candidate": (partial(_pointwise, logistic), plain),
        "multi-layer perceptron": (partial(_pointwise, network), plain),
        "boosted trees": (partial(_pointwise, trees), plain),
    }
    for name, (fit, items) in kinds.items():
        pools.options.progress("Comparing kinds of probe", 0, 0)
        row: Row = {"kind": name}
        for taste, count in _TRIALS:
            scores = []
            for order in (drawn(len(plain), seed) for seed in range(first, first + SEEDS)):
                taught = answer_all([items[at] for at in order[:count]], TASTES[taste])
                scores.append(
                    precision(answer_all([plain[at] for at in order[TAUGHT:]], TASTES[taste]), fit(taught))
                )
            row[f"P@1, {count} {taste}s"] = fmean(scores)
        yield row


def _ours(taught: Sequence[JudgedList]) -> Scorer:
    return fit_probe(taught).logits


def _pointwise(classifier: Any, taught: Sequence[JudgedList], judged: bool = False) -> Scorer:
    """The starting ranker's log-odds are one of its features."""
    names = sorted({name for lesson in taught for name in lesson.features.names})

    def matrix(features: FeatureMatrix) -> np.ndarray:
        unused = features.start
        return TrainingList(features.names, features.values, unused, unused, unused).with_columns(names)

    rows = np.concatenate([matrix(lesson.features) for lesson in taught])
    right, wrong = np.concatenate([x.right for x in taught]), np.concatenate([x.wrong for x in taught])
    used = right | wrong | (not judged)
    model = make_pipeline(
        SimpleImputer(add_indicator=True, keep_empty_features=True), StandardScaler(), classifier
    )
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        model.fit(rows[used], right[used])
    return lambda features: model.predict_proba(matrix(features))[:, 1]
