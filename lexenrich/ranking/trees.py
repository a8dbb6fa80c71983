"""Gradient-boosted trees that choose among a query's candidates, or choose none of them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import lightgbm
import numpy as np

Features = Mapping[str, float]


class Listing(NamedTuple):
    """One query's candidates, ready to learn from."""

    names: tuple[str, ...]
    matrix: np.ndarray
    right: np.ndarray
    start: np.ndarray  # the log-odds that the trees are to correct

    @classmethod
    def of(cls, rows: Sequence[Features], right: Sequence[bool], start: Sequence[float]) -> "Listing":
        names = tuple(sorted({name for row in rows for name in row}))
        return cls(names, to_matrix(rows, names), np.array(right, bool), np.array(start, float))


def to_matrix(rows: Sequence[Features], names: Sequence[str]) -> np.ndarray:
    columns = {name: at for at, name in enumerate(names)}
    cells = [
        (at * len(names) + columns[name], value)
        for at, row in enumerate(rows)
        for name, value in row.items()
        if name in columns
    ]
    matrix = np.full(len(rows) * len(names), np.nan, np.float32)
    matrix[[cell for cell, _ in cells]] = [value for _, value in cells]
    return matrix.reshape(len(rows), len(names))


def chances(logits: np.ndarray) -> np.ndarray:
    """Softmax, with "none of these" as a further choice whose logit is 0."""
    return np.exp(logits - np.logaddexp.reduce(np.append(logits, 0.0)))


@dataclass(frozen=True)
class Trees:
    """`text` is LightGBM's plain-text format: loading it runs no code."""

    names: tuple[str, ...]
    text: str

    @cached_property
    def _booster(self) -> lightgbm.Booster:
        return lightgbm.Booster(model_str=self.text)

    def score(self, rows: Sequence[Features]) -> np.ndarray:
        return self.score_matrix(to_matrix(rows, self.names))

    def score_matrix(self, matrix: np.ndarray, rounds: int | None = None) -> np.ndarray:
        if not len(matrix):
            return np.zeros(0)
        return np.asarray(self._booster.predict(matrix, num_iteration=rounds, num_threads=1))

    def explain(self, rows: Sequence[Features]) -> list[dict[str, float]]:
        """Each feature's share of each score: the change in expected score at every split on the way."""
        leaves = np.asarray(self._booster.predict(to_matrix(rows, self.names), pred_leaf=True, num_threads=1))
        paths, firsts = self._paths
        return [dict(zip(self.names, paths[firsts + row].sum(0).tolist(), strict=True)) for row in leaves]

    @cached_property
    def _paths(self) -> tuple[np.ndarray, np.ndarray]:
        """A row of shares for each leaf of each tree, and each tree's first row. Exact SHAP is too slow."""
        tables = []
        for block in self.text.split("end of trees")[0].split("\nTree=")[1:]:
            tree = {
                key: value.split() for key, _, value in (line.partition("=") for line in block.splitlines())
            }
            table = np.zeros((int(tree["num_leaves"][0]), len(self.names)), np.float32)
            inner = np.zeros_like(table)
            for node, feature in enumerate(map(int, tree["split_feature"])):  # parents precede children
                for child in int(tree["left_child"][node]), int(tree["right_child"][node]):
                    into, at, kind = (inner, child, "internal") if child >= 0 else (table, ~child, "leaf")
                    into[at] = inner[node]
                    into[at, feature] += float(tree[f"{kind}_value"][at]) - float(
                        tree["internal_value"][node]
                    )
            tables.append(table)
        return np.concatenate(tables), np.cumsum([0, *map(len, tables[:-1])])


def fit_trees(listings: Sequence[Listing], rounds: int, **options: float) -> Trees:
    """Maximise the chance given to each query's right candidates, or to none where it has none."""
    names = tuple(sorted({name for listing in listings for name in listing.names}))
    matrix = np.concatenate([widened(listing, names) for listing in listings])
    data = lightgbm.Dataset(
        matrix, np.zeros(len(matrix)), init_score=np.concatenate([x.start for x in listings])
    )
    settings = {"max_bin": 63, "deterministic": True, "force_col_wise": True, "seed": 0, "verbose": -1}
    booster = lightgbm.train({"objective": _softmax(listings), **settings, **options}, data, rounds)
    kept = ("split_gain=", "leaf_weight=", "internal_weight=", "tree_sizes=")
    lines = booster.model_to_string().split("feature_importances:")[0].splitlines()
    return Trees(names, "\n".join(line for line in lines if not line.startswith(kept)) + "\n")


def widened(listing: Listing, names: Sequence[str]) -> np.ndarray:
    """The listing's matrix with these columns."""
    matrix = np.full((len(listing.matrix), len(names)), np.nan, np.float32)
    own = {name: at for at, name in enumerate(listing.names)}
    shared = [(at, own[name]) for at, name in enumerate(names) if name in own]
    matrix[:, [at for at, _ in shared]] = listing.matrix[:, [at for _, at in shared]]
    return matrix


def _softmax(listings: Sequence[Listing]) -> Callable[..., tuple[np.ndarray, np.ndarray]]:
    owner = np.repeat(np.arange(len(listings)), [len(listing.right) for listing in listings])
    right = np.concatenate([listing.right for listing in listings])

    def objective(logits: np.ndarray, data: lightgbm.Dataset) -> tuple[np.ndarray, np.ndarray]:
        odds = np.exp(np.clip(logits, -30, 30))
        given = odds / (1 + np.bincount(owner, odds))[owner]
        wanted = odds * right / np.maximum(np.bincount(owner, odds * right), 1e-30)[owner]
        return given - wanted, np.maximum(given * (1 - given), 1e-6)

    return objective
