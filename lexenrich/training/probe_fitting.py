"""Fits a probe: ridge-penalised logistic regression over each list, offset by the starting ranker."""

import zlib
from collections.abc import Callable, Iterator, Sequence

import numpy as np
from scipy.sparse import csr_array
from sklearn.linear_model import Ridge

from lexenrich.ranking.probe import STANDING, START, Probe, Weight
from lexenrich.training.decided_lists import JudgedList

LATEST = 1500  # queries that one fit learns from; its few hundred weights have settled by then
FOLDS = 5
PENALTY = 10.0
_FREER = 3.0  # how much further the weights on a candidate's standing in its list may move
_STEPS = 12
_SETTLED = 0.002  # the gain in log-likelihood, for each query, at which fitting stops

Fit = Callable[[Sequence[JudgedList]], Probe]


def fit_probe(lessons: Sequence[JudgedList]) -> Probe:
    """The penalty pulls towards the starting ranker, and stays the same as decisions mount up against it.

    No scikit-learn classifier takes an offset or a list, so Newton's method runs here, a `Ridge` a step.
    """
    taught = [lesson for lesson in lessons if lesson.right.any() or lesson.wrong.any()][-LATEST:]
    if not taught:
        return Probe({})
    design = _Design(taught)
    weights = np.zeros(design.matrix.shape[1], np.float32)

    def loss(weights: np.ndarray) -> float:
        return design.surprise(weights) + PENALTY / 2 * float(weights @ weights)

    before = loss(weights)
    for _ in range(_STEPS):
        rows, residuals = design.linearised(weights)
        ridge = Ridge(PENALTY, fit_intercept=False, copy_X=False).fit(rows, rows @ weights + residuals)
        tries = (weights + (ridge.coef_ - weights) / 2**halved for halved in range(8))
        weights, after = next(((w, now) for w in tries if (now := loss(w)) < before), (weights, before))
        if before - after < _SETTLED * len(taught):
            break
        before = after
    return design.probe(weights)


def held_out(lessons: Sequence[JudgedList], fit: Fit = fit_probe) -> list[np.ndarray]:
    """Each lesson's logits, from a probe that has seen no decision on its synset."""
    logits: dict[int, np.ndarray] = {}
    for taught, tested in _folds(lessons):
        probe = fit(taught)
        logits |= {at: probe.logits(lessons[at].features) for at in tested}
    return [logits[at] for at in range(len(lessons))]


def _folds(lessons: Sequence[JudgedList]) -> Iterator[tuple[list[JudgedList], list[int]]]:
    """Two folds are enough once half of the lessons is all that a fit would use."""
    count = FOLDS if len(lessons) < 2 * LATEST else 2
    folds = [zlib.crc32(f"fold {lesson.synset}".encode()) % count for lesson in lessons]
    for fold in sorted(set(folds)):
        taught = [lesson for lesson, own in zip(lessons, folds, strict=True) if own != fold]
        yield taught, [at for at, own in enumerate(folds) if own == fold]


class _Design:
    """All lists end to end. Each begins with a row of zeros, which is the choice "none of these".

    The columns are each feature, standardised; for those that some candidates lack, whether it is known; and
    last a 1 for every real candidate, whose weight is the bias.
    """

    def __init__(self, lessons: Sequence[JudgedList]) -> None:
        self.sizes = np.array([len(lesson.right) + 1 for lesson in lessons])
        self.firsts = np.cumsum(self.sizes) - self.sizes
        self.start = np.concatenate([np.append(0.0, lesson.features.start) for lesson in lessons])
        self.allowed = np.concatenate([_allowed(lesson) for lesson in lessons])
        self.names = sorted({name for lesson in lessons for name in lesson.features.names})
        columns = {name: at for at, name in enumerate(self.names)}
        values = np.full((self.sizes.sum(), len(columns)), np.nan, np.float32)
        for first, (names, own, _) in zip(self.firsts + 1, (x.features for x in lessons), strict=True):
            values[first : first + len(own), [columns[name] for name in names]] = own
        known = ~np.isnan(values)
        counts = np.maximum(known.sum(0), 1)
        self.means = (np.nansum(values, 0) / counts).astype(np.float32)
        values = np.where(known, values - self.means, 0)
        self.spreads = np.sqrt((values**2).sum(0) / counts).astype(np.float32).clip(0.1) * 2
        self.spreads[[name.startswith(STANDING) for name in self.names]] /= _FREER
        self.optional = np.flatnonzero(counts < len(values) - len(lessons))
        listed = known[:, [columns[START]]]
        self.matrix = np.hstack([values / self.spreads, known[:, self.optional], listed], dtype=np.float32)

    def surprise(self, weights: np.ndarray) -> float:
        """The negative log-likelihood of the verdicts."""
        return -float(np.log(np.add.reduceat(self._chances(weights) * self.allowed, self.firsts)).sum())

    def linearised(self, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The least-squares problem whose solution is a Newton step."""
        given = self._chances(weights)
        wanted = self._shares(given * self.allowed)
        root = np.sqrt(given.clip(1e-7)).astype(np.float32)
        rows = self._centred(self.matrix, given.astype(np.float32))
        rows *= root[:, None]
        return rows, ((wanted - given) / root).astype(np.float32)

    def probe(self, weights: np.ndarray) -> Probe:
        """The weights on the features' own scales, with how far each moves a candidate within its list."""
        count = len(self.names)
        slopes, present = weights[:count] / self.spreads, np.zeros(count)
        present[self.optional] = weights[count:-1]
        moves = self.matrix[:, :count] * weights[:count]
        moves[:, self.optional] += self.matrix[:, count:-1] * weights[count:-1]
        listed = self.matrix[:, -1]
        moves = self._centred(moves, self._shares(listed))[listed > 0]
        effects = np.sqrt((moves**2).mean(0)) * np.sign(weights[:count] + present)
        table = np.column_stack([slopes, present - slopes * self.means, effects]).round(5).tolist()
        return Probe(
            {name: Weight(*row) for name, row in zip(self.names, table, strict=True)}, float(weights[-1])
        )

    def _chances(self, weights: np.ndarray) -> np.ndarray:
        return self._shares(np.exp((self.start + self.matrix @ weights).clip(-60, 60)))

    def _shares(self, values: np.ndarray) -> np.ndarray:
        return values / np.repeat(np.add.reduceat(values, self.firsts), self.sizes)

    def _centred(self, matrix: np.ndarray, shares: np.ndarray) -> np.ndarray:
        averaging = csr_array((shares, np.arange(len(shares)), np.append(self.firsts, len(shares))))
        return matrix - np.repeat(averaging @ matrix, self.sizes, axis=0)


def _allowed(lesson: JudgedList) -> np.ndarray:
    """What the curator may have preferred. With nothing accepted, that is anything not rejected."""
    return np.append(False, lesson.right) if lesson.right.any() else np.append(True, ~lesson.wrong)
