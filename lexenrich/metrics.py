"""Measures of ranked lists, of graded scores, and of clusters of vectors."""

from collections.abc import Iterable, Sequence

import numpy as np

Ranks = Sequence[int | None]
"""For each query, where its first acceptable answer came (1 is the top), or None if it never did."""


def first_hit(right: Iterable[bool]) -> int | None:
    return next((rank for rank, hit in enumerate(right, 1) if hit), None)


def hits(ranks: Ranks, k: int) -> np.ndarray:
    """1 for each query with an acceptable answer in its top k. The mean is the thesis's P@k."""
    return np.array([rank is not None and rank <= k for rank in ranks], float)


def reciprocals(ranks: Ranks) -> np.ndarray:
    """The mean is MRR."""
    return np.array([1 / rank if rank else 0.0 for rank in ranks])


def interval(values: np.ndarray, resamples: int = 1000) -> tuple[float, float]:
    """The 95% bootstrap interval of the mean. Resampling counts keeps it quick for any number of queries."""
    distinct, counts = np.unique(values, return_counts=True)
    draws = np.random.default_rng(0).multinomial(len(values), counts / len(values), resamples)
    low, high = np.quantile(draws @ distinct / len(values), [0.025, 0.975])
    return float(low), float(high)


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)


def self_similarity(vectors: np.ndarray) -> float:
    """The mean cosine between two uses of a word. A narrow word is more like itself than a broad one."""
    units = unit(vectors)
    return _off_diagonal_mean(units @ units.T)


def cohesion(vectors: np.ndarray) -> float:
    """The mean Euclidean distance between two uses of a word."""
    return _off_diagonal_mean(_distances(vectors, vectors))


def silhouette_of(own: np.ndarray, rival: np.ndarray) -> np.ndarray:
    """From mean distances to two clusters, how much better a point sits in its own, from -1 to 1.

    Near 1, "stroll" belongs with the other kinds of walking and not with the kinds of running.
    """
    return (rival - own) / np.maximum(np.maximum(own, rival), 1e-9)


def silhouette(own: np.ndarray, rival: np.ndarray) -> float:
    """The mean silhouette of the vectors in `own`, against the cluster `rival`."""
    within = _distances(own, own).sum(1) / (len(own) - 1)
    return float(silhouette_of(within, _distances(own, rival).mean(1)).mean())


def _distances(left: np.ndarray, right: np.ndarray) -> np.ndarray:
    return np.linalg.norm(left[:, None] - right[None], axis=-1)


def _off_diagonal_mean(square: np.ndarray) -> float:
    return float((square.sum() - square.trace()) / (len(square) * (len(square) - 1)))
