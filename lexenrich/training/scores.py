"""P@k, MRR and MAP of ranked lists. P@k is the share of queries with an accepted answer in the top k."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lexenrich import metrics

KS = (1, 3, 5, 10)
COLUMNS = ("queries", *(f"P@{k}" for k in KS), "MRR", "MAP")
FEWEST = 20  # queries with an accepted answer, below which no probe or interval means anything


class Outcome(NamedTuple):
    ranks: Sequence[int]  # of the answers that the list has, rising
    answers: int  # all of them


@dataclass(frozen=True, slots=True)
class Scores:
    queries: int
    p_at: dict[int, float]
    mrr: float
    map: float
    intervals: dict[str, tuple[float, float]]  # 95%, by "p@1" ... "mrr", "map"; empty with too few queries

    @classmethod
    def of(cls, outcomes: Sequence[Outcome]) -> Scores:
        firsts = first_ranks(outcomes)
        values = {f"p@{k}": metrics.hits(firsts, k) for k in KS}
        values |= {"mrr": metrics.reciprocals(firsts), "map": np.array(list(map(_precision, outcomes)))}
        *p_at, mrr, mean_precision = (float(each.mean()) for each in values.values())
        # Rounded, since resampling costs by the distinct value.
        spans = {name: metrics.interval(x.round(2)) for name, x in values.items() if len(x) >= FEWEST}
        return cls(len(outcomes), dict(zip(KS, p_at, strict=True)), mrr, mean_precision, spans)

    def cells(self, intervals: Collection[str] = ("p@1", "p@10", "mrr")) -> list[str]:
        """Under `COLUMNS`, with these measures' intervals where there are any: `.52 (.43-.61)`."""
        values = {f"p@{k}": x for k, x in self.p_at.items()} | {"mrr": self.mrr, "map": self.map}
        spans = {
            name: f" ({_short(a)}-{_short(b)})"
            for name, (a, b) in self.intervals.items()
            if name in intervals
        }
        return [f"{self.queries:,}", *(_short(x) + spans.get(name, "") for name, x in values.items())]


def first_ranks(outcomes: Sequence[Outcome]) -> metrics.Ranks:
    return [outcome.ranks[0] if outcome.ranks else None for outcome in outcomes]


def gain(new: Sequence[Outcome], old: Sequence[Outcome]) -> tuple[float, float]:
    """How much MRR rose on the same queries, and the standard error of that."""
    gains = metrics.reciprocals(first_ranks(new)) - metrics.reciprocals(first_ranks(old))
    return float(gains.mean()), float(gains.std() / np.sqrt(max(len(gains) - 1, 1)))


def queries(number: int, kind: str = "") -> str:
    return f"{number:,} {kind}{'query' if number == 1 else 'queries'}"


def _precision(outcome: Outcome) -> float:
    """Average precision. An answer that the list lacks adds nothing, and still counts."""
    return sum(found / rank for found, rank in enumerate(outcome.ranks, 1)) / outcome.answers


def _short(share: float) -> str:
    return f"{share:.2f}".removeprefix("0")
