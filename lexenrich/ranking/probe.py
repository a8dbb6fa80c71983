"""The probe: what a project's decisions add to the starting ranker's log-odds."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from lexenrich.ranking.trees import sigmoid, to_matrix
from lexenrich.suggestions import Candidate, Suggestions
from lexenrich.wordnet.view import View

STANDING = "list."  # the features that say where a candidate stands in its list
START = "list.start"
REASON = "your decisions"
_FLOOR = 1e-9
_TRACE = 0.003  # a share of the list's chance that is as good as none


class FeatureMatrix(NamedTuple):
    """A list as a probe sees it: a row for each candidate, and then for each of today's hypernyms."""

    names: tuple[str, ...]
    values: np.ndarray  # NaN where a feature is unknown
    start: np.ndarray  # the starting ranker's log-odds

    @classmethod
    def of(cls, view: View, found: Suggestions) -> FeatureMatrix:
        listed = found.candidates + found.current
        start = np.array([_odds(candidate.score) for candidate in listed])
        rows = [
            {**candidate.features, **standing, "list.today": at >= len(found.candidates)}
            for at, (candidate, standing) in enumerate(zip(listed, _standings(view, listed), strict=True))
        ]
        names = tuple(sorted({name for row in rows for name in row}))
        # Counts run into the hundreds, and one of those must not outvote all else.
        values = np.column_stack([np.arcsinh(to_matrix(rows, names)), start.clip(-12, 12)])
        return cls((*names, START), values.astype(np.float16), start)


class Weight(NamedTuple):
    slope: float  # for each unit of the feature's value, on the feature matrix's scale
    present: float  # for its being known at all
    effect: float  # how far it typically moves a candidate, in log-odds; signed


@dataclass(frozen=True)
class Probe:
    """Linear, and by feature name: under another model, a feature that has gone adds nothing."""

    weights: dict[str, Weight]
    bias: float = 0.0

    @cached_property
    def _table(self) -> tuple[dict[str, int], np.ndarray]:
        """The last row is for the names that it has not met."""
        rows = np.array([*self.weights.values(), (0, 0, 0)], np.float32)
        return {name: at for at, name in enumerate(self.weights)}, rows

    def logits(self, matrix: FeatureMatrix) -> np.ndarray:
        places, table = self._table
        slope, present, _ = table[[places.get(name, -1) for name in matrix.names]].T
        values = matrix.values.astype(np.float32)
        return matrix.start + np.nansum(values * slope + present, axis=1) + self.bias

    def apply(self, view: View, found: Suggestions, version: int) -> Suggestions:
        """The same candidates, scored and ordered afresh."""
        listed, offered = found.candidates + found.current, len(found.candidates)
        if listed:
            scores = sigmoid(self.logits(FeatureMatrix.of(view, found))).tolist()
            listed = tuple(map(_rescored, listed, scores, strict=True))
        candidates, current = (
            tuple(sorted(part, key=lambda candidate: -candidate.score))
            for part in (listed[:offered], listed[offered:])
        )
        return replace(found, candidates=candidates, current=current, ranker=f"{found.ranker}+probe{version}")


def _standings(view: View, listed: Sequence[Candidate]) -> list[dict[str, float]]:
    """Where each stands among the favourites, so that a taste for broader or narrower ones can be learnt."""
    total = max(sum(candidate.score for candidate in listed), _FLOOR)
    shares = {c.target: c.score / total for c in listed if c.target}
    sums = {id: dict.fromkeys(("children", "descendants", "parents", "ancestors"), 0.0) for id in shares}
    for id, share in shares.items():
        for above, steps in view.ancestors(id).items():
            if above in shares:
                sums[above]["children" if steps == 1 else "descendants"] += share
                sums[id]["parents" if steps == 1 else "ancestors"] += shares[above]
    return [
        {"list.replaces": bool(c.replaces), "list.new_word": c.target is None}
        | {f"list.{kin}": math.log1p(x / _TRACE) for kin, x in sums.get(c.target or "", {}).items()}
        for c in listed
    ]


def _rescored(candidate: Candidate, score: float) -> Candidate:
    moved = _odds(score) - _odds(candidate.score)
    reasons = sorted([*candidate.evidence.reasons, (REASON, moved)], key=lambda reason: -abs(reason[1]))
    return replace(candidate, score=score, evidence=replace(candidate.evidence, reasons=tuple(reasons)))


def _odds(chance: float) -> float:
    return math.log(max(chance, _FLOOR) / max(1 - chance, _FLOOR))
