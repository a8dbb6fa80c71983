"""Gradient-boosted trees that score candidates by their named features."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, repeat
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    import lightgbm

Features = Mapping[str, float]


def to_matrix(rows: Sequence[Features], names: Sequence[str]) -> np.ndarray:
    """A row for each candidate and a column for each name, with NaN where a feature is unknown."""
    columns = {name: at for at, name in enumerate(names)}
    matrix = np.full((len(rows), len(names) + 1), np.nan, np.float32)  # the last column takes other names
    places = np.fromiter(map(columns.get, chain.from_iterable(rows), repeat(len(names))), int)
    values = np.fromiter(chain.from_iterable(row.values() for row in rows), np.float32)
    matrix[np.repeat(np.arange(len(rows)), [len(row) for row in rows]), places] = values
    return np.ascontiguousarray(matrix[:, :-1])


def group_of(feature: str) -> str:
    return feature.partition(".")[0]


def sigmoid(logits: np.ndarray | float) -> np.ndarray:
    return 1 / (1 + np.exp(-np.clip(logits, -30, 30)))


@dataclass(frozen=True)
class Trees:
    """`text` is LightGBM's plain-text format: loading it runs no code."""

    names: tuple[str, ...] = ()
    text: str = ""  # with no trees, every score is 0

    @cached_property
    def _booster(self) -> lightgbm.Booster:
        import lightgbm  # it takes a second, which reading a finished sweep need not wait for

        return lightgbm.Booster(model_str=self.text)

    def score(self, rows: Sequence[Features]) -> np.ndarray:
        return self.score_matrix(to_matrix(rows, self.names))

    def score_matrix(self, matrix: np.ndarray) -> np.ndarray:
        if not (len(matrix) and self.text):
            return np.zeros(len(matrix))
        return np.asarray(self._booster.predict(matrix, num_threads=1))

    def explain(self, rows: Sequence[Features]) -> list[dict[str, float]]:
        """Each group of features' share of each score: the change in expected score at every split on the
        way. Single features overlap too much for their shares to mean anything."""
        if not (rows and self.text):
            return [{} for _ in rows]
        leaves = np.asarray(self._booster.predict(to_matrix(rows, self.names), pred_leaf=True, num_threads=1))
        paths, firsts = self._paths
        return [dict(zip(self._groups, row, strict=True)) for row in paths[firsts + leaves].sum(1).tolist()]

    @cached_property
    def _groups(self) -> list[str]:
        return sorted(set(map(group_of, self.names)))

    @cached_property
    def _paths(self) -> tuple[np.ndarray, np.ndarray]:
        """A row of shares for each leaf of each tree, and each tree's first row. Exact SHAP is too slow."""
        tables, columns = [], [self._groups.index(group_of(name)) for name in self.names]
        for block in self.text.split("end of trees")[0].split("\nTree=")[1:]:
            tree = {
                key: value.split() for key, _, value in (line.partition("=") for line in block.splitlines())
            }
            table = np.zeros((int(tree["num_leaves"][0]), len(self._groups)), np.float32)
            inner = np.zeros_like(table)
            for node, feature in enumerate(map(int, tree["split_feature"])):  # parents precede children
                for child in int(tree["left_child"][node]), int(tree["right_child"][node]):
                    into, at, kind = (inner, child, "internal") if child >= 0 else (table, ~child, "leaf")
                    into[at] = inner[node]
                    into[at, columns[feature]] += float(tree[f"{kind}_value"][at]) - float(
                        tree["internal_value"][node]
                    )
            tables.append(table)
        return np.concatenate(tables), np.cumsum([0, *map(len, tables[:-1])])
