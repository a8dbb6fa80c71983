"""Cheap passes over a whole wordnet, which find the few synsets that are worth ranking.

A screen finds leads: likely edits, each with a few cheap features. Small trees, fitted to the ranker's
scores, turn those into a promise. That only says what to rank first: scores come from the ranker.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from lexenrich.evidence.resources import Resources
from lexenrich.wordnet.view import View

_CHUNK = 20_000


class Lead(NamedTuple):
    synset: str
    candidate: str  # a synset's id, or a word less its accents
    features: dict[str, float]


Screen = Callable[[Resources, View], Iterable[Lead]]


def paired_cosines(left: np.ndarray, right: np.ndarray, pairs: Sequence[tuple[int, int]]) -> np.ndarray:
    """For each pair of row numbers, the cosine of those rows of the two matrices."""
    rows = np.array(pairs, int).reshape(-1, 2)
    chunks = (rows[start : start + _CHUNK] for start in range(0, len(rows), _CHUNK))
    return np.concatenate([[], *(np.einsum("ij,ij->i", left[x[:, 0]], right[x[:, 1]]) for x in chunks)])


def synset_cosines(resources: Resources, pairs: Sequence[tuple[str, str]]) -> list[float]:
    rows, matrix = resources.index.rows, resources.index.vectors.matrix
    return paired_cosines(matrix, matrix, [(rows[left], rows[right]) for left, right in pairs]).tolist()
