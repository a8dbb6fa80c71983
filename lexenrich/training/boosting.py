"""Fits trees to lists whose answers are known, and to candidates that were accepted or rejected."""

import zlib
from collections.abc import Callable, Sequence
from typing import NamedTuple

import lightgbm
import numpy as np

from lexenrich.ranking.trees import Features, Trees, sigmoid, to_matrix

_UNUSED_LINES = ("split_gain=", "leaf_weight=", "internal_weight=", "tree_sizes=")
Objective = Callable[..., tuple[np.ndarray, np.ndarray]]


class TrainingList(NamedTuple):
    """One query's candidates, ready to learn from."""

    names: tuple[str, ...]
    matrix: np.ndarray
    right: np.ndarray  # the known answers, which should come first
    start: np.ndarray  # the log-odds that the trees are to correct
    verdicts: np.ndarray  # 1 for accepted, 0 for rejected, and NaN where nobody has judged
    concept: str = ""  # the lists about one concept stay in one fold
    weight: float = 1.0
    labelled: bool = False  # its verdicts are on real proposals
    candidates: Sequence[str] = ()  # each row's synset, or its word less the accents

    @classmethod
    def of(cls, rows: Sequence[Features], right: Sequence[bool], start: Sequence[float]) -> TrainingList:
        names = tuple(sorted(set().union(*rows)))
        unjudged = np.full(len(rows), np.nan)
        return cls(names, to_matrix(rows, names), np.array(right, bool), np.array(start, float), unjudged)

    def with_columns(self, names: Sequence[str]) -> np.ndarray:
        matrix = np.full((len(self.matrix), len(names)), np.nan, np.float32)
        own = {name: at for at, name in enumerate(self.names)}
        shared = [(at, own[name]) for at, name in enumerate(names) if name in own]
        matrix[:, [at for at, _ in shared]] = self.matrix[:, [at for _, at in shared]]
        return matrix


def choice_or_none(lists: Sequence[TrainingList]) -> Objective:
    """Maximises the chance given to each list's answers, or to "none of these" where it has none."""
    owner, right, weight = _stacked(lists)

    def objective(logits: np.ndarray, data: lightgbm.Dataset) -> tuple[np.ndarray, np.ndarray]:
        gradient, curvature = _softmax(logits, owner, right, none=1.0)
        return gradient * weight, np.maximum(curvature * weight, 1e-6)

    return objective


def order_and_verdicts(lists: Sequence[TrainingList]) -> Objective:
    """Known answers teach only the order within their list, since hiding one says nothing of how often
    a real list has any. Verdicts teach the chance of being accepted."""
    owner, right, weight = _stacked(lists)
    answered = np.bincount(owner, right)[owner] > 0
    verdicts = np.concatenate([x.verdicts for x in lists])
    judged, accepted = ~np.isnan(verdicts), np.nan_to_num(verdicts)

    def objective(logits: np.ndarray, data: lightgbm.Dataset) -> tuple[np.ndarray, np.ndarray]:
        gradient, curvature = _softmax(logits, owner, right, none=0.0)
        chance = sigmoid(logits)
        gradient = gradient * answered + (chance - accepted) * judged
        curvature = curvature * answered + chance * (1 - chance) * judged
        return gradient * weight, np.maximum(curvature * weight, 1e-6)

    return objective


def fit_trees(
    lists: Sequence[TrainingList],
    rounds: int,
    goal: Callable[[Sequence[TrainingList]], Objective] = choice_or_none,
    **options: float,
) -> Trees:
    names = tuple(sorted(set().union(*(x.names for x in lists))))
    matrix = np.concatenate([x.with_columns(names) for x in lists])
    data = lightgbm.Dataset(
        matrix, np.zeros(len(matrix)), init_score=np.concatenate([x.start for x in lists])
    )
    settings = {"max_bin": 63, "deterministic": True, "force_col_wise": True, "num_threads": 1, "verbose": -1}
    booster = lightgbm.train({"objective": goal(lists), "seed": 0, **settings, **options}, data, rounds)
    lines = booster.model_to_string().split("feature_importances:")[0].splitlines()
    return Trees(names, "\n".join(line for line in lines if not line.startswith(_UNUSED_LINES)) + "\n")


def held_out_scores(
    lists: Sequence[TrainingList], fit: Callable[[Sequence[TrainingList]], Trees], count: int
) -> list[np.ndarray]:
    """Each list's scores, by trees fitted on the folds that do not hold its concept."""
    folds = [zlib.crc32(f"fold {x.concept}".encode()) % count for x in lists]
    fitted = {k: fit([x for x, own in zip(lists, folds, strict=True) if own != k]) for k in set(folds)}
    return [
        fitted[k].score_matrix(x.with_columns(fitted[k].names)) for x, k in zip(lists, folds, strict=True)
    ]


def _stacked(lists: Sequence[TrainingList]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each row of all the lists end to end: its list, whether it is an answer, and its weight."""
    owner = np.repeat(np.arange(len(lists)), [len(x.right) for x in lists])
    return owner, np.concatenate([x.right for x in lists]), np.array([x.weight for x in lists])[owner]


def _softmax(
    logits: np.ndarray, owner: np.ndarray, right: np.ndarray, none: float
) -> tuple[np.ndarray, np.ndarray]:
    odds = np.exp(np.clip(logits, -30, 30))
    given = odds / (none + np.bincount(owner, odds))[owner]
    wanted = odds * right / np.maximum(np.bincount(owner, odds * right), 1e-30)[owner]
    return given - wanted, given * (1 - given)
