"""Cheap passes over a whole wordnet, which find the few synsets that are worth ranking.

A screen gives some synsets a promise from 0 to 1. That only says what to rank first: scores come from the ranker.
"""

from collections.abc import Callable, Iterable, Sequence

import numpy as np

from lexenrich.evidence.resources import Resources
from lexenrich.wordnet.view import View

Screen = Callable[[Resources, View], dict[str, float]]
_CHUNK = 20_000


def paired_cosines(left: np.ndarray, right: np.ndarray, pairs: Sequence[tuple[int, int]]) -> np.ndarray:
    """For each pair of row numbers, the cosine of those rows of the two matrices."""
    rows = np.array(pairs, int).reshape(-1, 2)
    chunks = (rows[start : start + _CHUNK] for start in range(0, len(rows), _CHUNK))
    return np.concatenate([[], *(np.einsum("ij,ij->i", left[x[:, 0]], right[x[:, 1]]) for x in chunks)])


def highest(promises: Iterable[tuple[str, float]]) -> dict[str, float]:
    """Each synset's highest positive promise, held to at most 1."""
    found: dict[str, float] = {}
    for id, promise in promises:
        if promise > found.get(id, 0):
            found[id] = min(promise, 1.0)
    return found
