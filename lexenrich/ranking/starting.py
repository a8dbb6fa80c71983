"""The starting rankers: shipped for the default models, or refitted into the cache."""

import lzma
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import msgspec
import numpy as np

from lexenrich import cache
from lexenrich.files import atomic_write
from lexenrich.ranking.pipeline import SIEVE, sieve_logits
from lexenrich.ranking.resources import Resources
from lexenrich.ranking.trees import Features, Trees
from lexenrich.records import Relation

SHIPPED = Path(__file__).with_name("shipped")
SHIPPED_FOR = {"oewn", "omw-en", "omw-pt"}  # editions of the wordnet that they were fitted on
FEATURES_VERSION = 2  # raise it when a feature changes meaning, so that cached rankers and lists lapse


@dataclass(frozen=True)
class StartingRanker:
    """The sieve orders the whole pool on cheap features. The judge corrects it with the masked LM's."""

    sieve: Trees
    judge: Trees
    incumbency: float = 0.0  # log-odds in favour of a hypernym for being there already

    @cached_property
    def version(self) -> str:
        return cache.digest(FEATURES_VERSION, self.sieve.text.encode(), self.judge.text.encode())[:12]

    def logits(self, rows: Sequence[Features]) -> np.ndarray:
        """For rows that the sieve has scored."""
        return np.array([row[SIEVE] for row in rows]) + self.judge.score(rows)

    def rescore(self, rows: Sequence[Features]) -> np.ndarray:
        """Both stages again, for rows whose features were altered."""
        sifted = sieve_logits(self.sieve, rows)
        behind, top = f"{SIEVE}_behind_all", max(sifted, default=0.0)
        return self.logits([{**row, SIEVE: x, behind: top - x} for row, x in zip(rows, sifted, strict=True)])


def load_starting(resources: Resources, relation: Relation) -> StartingRanker:
    refitted = cache.load(_cached(resources, relation))
    if refitted is not None:
        return msgspec.json.decode(refitted, type=StartingRanker)
    return load_shipped(resources.code, relation)


def load_shipped(code: str, relation: Relation) -> StartingRanker:
    """Features mean the same in every language, so one with no ranker of its own starts from English."""
    file = _file(code, relation)
    packed = (file if file.exists() else _file("en", relation)).read_bytes()
    return msgspec.json.decode(lzma.decompress(packed), type=StartingRanker)


def is_refitted(resources: Resources, relation: Relation) -> bool:
    return cache.load(_cached(resources, relation)) is not None


def keep(ranker: StartingRanker, resources: Resources, relation: Relation) -> None:
    cache.save(_cached(resources, relation), msgspec.json.encode(ranker))


def ship(ranker: StartingRanker, code: str, relation: Relation) -> None:
    with atomic_write(_file(code, relation)) as file:
        file.write(lzma.compress(msgspec.json.encode(ranker)))


def _file(code: str, relation: Relation) -> Path:
    return SHIPPED / f"{code}-{relation}.json.xz"


def _cached(resources: Resources, relation: Relation) -> str:
    setting = resources.base.key, resources.model_name, resources.settings.layer
    return f"rankers/{cache.digest(FEATURES_VERSION, *setting)}-{relation}"
