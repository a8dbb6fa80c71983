"""The starting rankers: shipped for the default models, or refitted into the cache."""

import lzma
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import msgspec
import numpy as np

from lexenrich import cache
from lexenrich.evidence.pool import FIRST_STAGE
from lexenrich.evidence.resources import Resources
from lexenrich.files import atomic_write
from lexenrich.ranking.trees import Features, Trees, to_matrix
from lexenrich.records import Lexicon, Relation
from lexenrich.relations import method_of

SHIPPED = Path(__file__).with_name("shipped")
PRIOR = -5.0  # the log-odds of a candidate that nothing is known about
TRUST = 0.65  # the share kept of the first stage's log-odds, which hidden links make too sure


@dataclass(frozen=True)
class StartingRanker:
    """The first stage orders a whole pool on cheap features. The reranker corrects its shortlist with the
    language model's, and the slope and intercept turn the result into the log-odds of being accepted."""

    first_stage: Trees
    reranker: Trees
    slope: float = 1.0
    intercept: float = 0.0
    screen: Trees = field(default_factory=Trees)  # foresees which of a sweep's leads will score high

    @cached_property
    def version(self) -> str:
        return cache.digest(msgspec.json.encode(self))[:12]

    def logits(self, rows: Sequence[Features]) -> np.ndarray:
        """For rows that the first stage has scored."""
        start = np.array([row[FIRST_STAGE] for row in rows])
        return self.logits_of(to_matrix(rows, self.reranker.names), start)

    def logits_of(self, matrix: np.ndarray, first_stage: np.ndarray) -> np.ndarray:
        return self.slope * (TRUST * first_stage + self.reranker.score_matrix(matrix)) + self.intercept

    def explain(self, rows: Sequence[Features]) -> list[dict[str, float]]:
        """Each group of features' share of each row's log-odds."""
        stages = zip(self.first_stage.explain(rows), self.reranker.explain(rows), strict=True)
        return [
            {name: self.slope * (TRUST * a.get(name, 0) + b.get(name, 0)) for name in a | b}
            for a, b in stages
        ]


def first_stage_logits(first_stage: Trees, rows: Sequence[Features]) -> np.ndarray:
    return PRIOR + first_stage.score(rows)


def load_starting(resources: Resources, relation: Relation) -> StartingRanker:
    refitted = cache.load(_cache_name(resources, relation))
    if refitted is not None:
        return msgspec.json.decode(refitted, type=StartingRanker)
    return load_shipped(resources.base.lexicon, relation)


def load_shipped(lexicon: Lexicon, relation: Relation) -> StartingRanker:
    """A relation that nothing was fitted for yet gets a ranker that gives every candidate even odds."""
    file = shipped_file(lexicon, relation)
    if not file.exists():
        return StartingRanker(Trees(), Trees(), intercept=-TRUST * PRIOR)
    return msgspec.json.decode(lzma.decompress(file.read_bytes()), type=StartingRanker)


def shipped_file(lexicon: Lexicon, relation: Relation) -> Path:
    """Features mean the same in every language. Only being joined to English can call for another ranker."""
    apart = lexicon.pivot and method_of(relation).cases_with_english
    return SHIPPED / f"{relation}{'-with-english' if apart else ''}.json.xz"


def is_refitted(resources: Resources, relation: Relation) -> bool:
    return cache.load(_cache_name(resources, relation)) is not None


def keep(ranker: StartingRanker, resources: Resources, relation: Relation) -> None:
    cache.save(_cache_name(resources, relation), msgspec.json.encode(ranker))


def ship(ranker: StartingRanker, file: Path) -> None:
    with atomic_write(file) as output:
        output.write(lzma.compress(msgspec.json.encode(ranker)))


def _cache_name(resources: Resources, relation: Relation) -> str:
    return f"rankers/{cache.digest(resources.base.key, resources.features_key)}-{relation}"
