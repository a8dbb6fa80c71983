"""Fits a probe: ridge-penalised logistic regression, offset by the starting ranker."""

import zlib
from collections.abc import Callable, Iterator, Sequence

import numpy as np
from scipy.optimize import brentq, minimize
from scipy.special import expit
from threadpoolctl import threadpool_limits

from lexenrich.ranking.probe import STANDING, Probe, Weight
from lexenrich.training.decided_lists import JudgedList

LATEST = 1500  # queries that one fit learns from; its few hundred weights have settled by then
FOLDS = 5
PENALTY = 10.0
FEWEST_OF_EACH = 5  # acceptances and rejections, below which they say nothing of the chance of either
_FREER = 3.0  # how much further the bias may move, and the weights on a candidate's standing in its list
_SETTLED = 1e-5  # the share of the loss by which a step must lower it, for fitting to go on

Fit = Callable[[Sequence[JudgedList]], Probe]


def fit_probe(lists: Sequence[JudgedList]) -> Probe:
    """Answers teach the order within their lists, and verdicts the chance of being accepted.

    The penalty pulls towards the starting ranker, and stays the same as decisions mount up against it.
    A curator's taste lies in a few of the hundreds of features, and a first fit spreads it over all that
    resemble those. So a second fit lets each weight move as freely as the first found it to matter.
    """
    taught = [each for each in lists if each.right.any() or each.wrong.any()][-LATEST:]
    if not taught:
        return Probe({})
    design = _Design(taught)
    with threadpool_limits(1, "blas"):  # further threads would spin, and far more so beside a sweep
        sizes = np.abs(design.fit(np.ones(design.matrix.shape[1]))[:-1])
        return design.probe(design.fit(np.append(sizes / (np.sqrt(np.mean(sizes**2)) or 1), 1)))


def has_both_verdicts(accepted: np.ndarray) -> bool:
    """A curator who only ever accepts, and passes over the rest, would seem to accept everything."""
    return bool(min(accepted.sum(), (~accepted).sum()) >= FEWEST_OF_EACH)


def log_losses(logits: np.ndarray, accepted: np.ndarray) -> np.ndarray:
    """How much each verdict surprises the scores."""
    return np.logaddexp(0, np.where(accepted, -logits, logits))


def held_out(lists: Sequence[JudgedList], fit: Fit = fit_probe) -> list[np.ndarray]:
    """Each list's logits, from a probe that has seen no decision on its synset."""
    logits: dict[int, np.ndarray] = {}
    for taught, tested in _folds(lists):
        probe = fit(taught)
        logits |= {at: probe.logits(lists[at].features) for at in tested}
    return [logits[at] for at in range(len(lists))]


def _folds(lists: Sequence[JudgedList]) -> Iterator[tuple[list[JudgedList], list[int]]]:
    """Two folds are enough once half of the lists is all that a fit would use."""
    count = FOLDS if len(lists) < 2 * LATEST else 2
    folds = [zlib.crc32(f"fold {each.synset}".encode()) % count for each in lists]
    for fold in sorted(set(folds)):
        taught = [each for each, own in zip(lists, folds, strict=True) if own != fold]
        yield taught, [at for at, own in enumerate(folds) if own == fold]


class _Design:
    """All lists end to end.

    The columns are each feature, standardised; for those that some candidates lack, whether it is known; and
    last a constant, whose weight is the bias.
    """

    def __init__(self, lists: Sequence[JudgedList]) -> None:
        sizes = [len(each.right) for each in lists]
        firsts = np.cumsum(sizes) - sizes
        self.owner = np.repeat(np.arange(len(lists)), sizes)
        self.start = np.concatenate([each.features.start for each in lists])
        self.right = np.concatenate([each.right for each in lists])
        self.answered = np.array([each.right.any() for each in lists])
        judged = np.concatenate([first + each.verdicts() for first, each in zip(firsts, lists, strict=True)])
        self.judged = judged if has_both_verdicts(self.right[judged]) else judged[:0]

        self.names = sorted({name for each in lists for name in each.features.names})
        columns = {name: at for at, name in enumerate(self.names)}
        values = np.full((len(self.start), len(columns)), np.nan, np.float32)
        for first, (names, own, _) in zip(firsts, (each.features for each in lists), strict=True):
            values[first : first + len(own), [columns[name] for name in names]] = own
        known = ~np.isnan(values)
        counts = np.maximum(known.sum(0), 1)
        self.means = (np.nansum(values, 0) / counts).astype(np.float32)
        values = np.where(known, values - self.means, 0)
        self.spreads = np.sqrt((values**2).sum(0) / counts).astype(np.float32).clip(0.1) * 2
        self.spreads[[name.startswith(STANDING) for name in self.names]] /= _FREER
        self.optional = np.flatnonzero(counts < len(values))
        constant = np.full((len(values), 1), _FREER)
        self.matrix = np.hstack([values / self.spreads, known[:, self.optional], constant], dtype=np.float32)

    def fit(self, freedom: np.ndarray) -> np.ndarray:
        """The weights. Each is penalised by its square, in units of its `freedom`."""

        def loss(units: np.ndarray) -> tuple[float, np.ndarray]:
            surprise, gradient = self._surprise(units * freedom)
            return surprise + PENALTY / 2 * units @ units, gradient * freedom + PENALTY * units

        untrained = np.zeros(len(freedom))
        return minimize(loss, untrained, jac=True, method="L-BFGS-B", options={"ftol": _SETTLED}).x * freedom

    def _surprise(self, weights: np.ndarray) -> tuple[float, np.ndarray]:
        """The negative log-likelihood, and its gradient."""
        logits, owner, judged = self._logits(weights), self.owner, self.judged
        odds = np.exp(logits.clip(-60, 60))
        of_all = np.bincount(owner, odds)
        of_answers = np.where(self.answered, np.bincount(owner, odds * self.right), of_all)
        pulls = (odds / of_all[owner] - odds * self.right / of_answers[owner]) * self.answered[owner]
        pulls[judged] += expit(logits[judged]) - self.right[judged]
        surprise = np.log(of_all / of_answers).sum() + log_losses(logits[judged], self.right[judged]).sum()
        return float(surprise), pulls.astype(np.float32) @ self.matrix

    def probe(self, weights: np.ndarray) -> Probe:
        """The weights on the features' own scales, with how far each typically moves a candidate."""
        count = len(self.names)
        slopes, present = weights[:count] / self.spreads, np.zeros(count)
        present[self.optional] = weights[count:-1]
        moves = self.matrix[:, :count] * weights[:count].astype(np.float32)
        moves[:, self.optional] += self.matrix[:, count:-1] * weights[count:-1].astype(np.float32)
        effects = moves.std(0) * np.sign(weights[:count] + present)
        table = np.column_stack([slopes, present - slopes * self.means, effects]).round(5).tolist()
        named = {name: Weight(*row) for name, row in zip(self.names, table, strict=True)}
        return Probe(named, float(weights[-1] * _FREER) if len(self.judged) else self._level_bias(weights))

    def _level_bias(self, weights: np.ndarray) -> float:
        """Where only the order was taught, the lists keep the total chance that the starting ranker gave."""
        logits, total = self._logits(weights), expit(self.start).sum()
        reach = np.abs(logits - self.start).max() + 1
        return float(brentq(lambda bias: expit(logits + bias).sum() - total, -reach, reach))

    def _logits(self, weights: np.ndarray) -> np.ndarray:
        return self.start + self.matrix @ weights.astype(np.float32)
