"""The fitted trees that turn a member's features into the chance that it is wrong."""

import lzma
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import msgspec
import numpy as np

from lexenrich.doubts.spelling import ODDITY
from lexenrich.ranking.trees import Features, Trees, sigmoid

SHIPPED = Path(__file__).with_name("members.json.xz")


@dataclass(frozen=True)
class Stage:
    """A line through the trees' output makes it the log-odds for a member of any synset, cleaned or not."""

    trees: Trees
    slope: float = 1.0
    intercept: float = 0.0
    for_oddity: float = 0.0  # added where a row has the feature `ODDITY`

    def chances(self, rows: Sequence[Features]) -> np.ndarray:
        offsets = self.for_oddity * np.array([ODDITY in row for row in rows])
        return sigmoid(self.slope * self.trees.score(rows) + self.intercept + offsets)


@dataclass(frozen=True)
class MemberModel:
    spelling: Stage  # reads the features that need only look-ups
    meaning: Stage  # reads those too, and the ones that need vectors


@cache
def shipped_model() -> MemberModel:
    return msgspec.json.decode(lzma.decompress(SHIPPED.read_bytes()), type=MemberModel)
