"""Carries a vector from the multilingual encoder's space into the English encoder's.

A wordnet that is joined to English is indexed by its English side, so a text that exists only in its own
language must cross over to be compared with the synsets. One linear map, fitted on English texts that both
encoders have read, serves every language that the multilingual one knows.
"""

from functools import cache
from pathlib import Path

import numpy as np

from lexenrich.metrics import unit

MAP_FILE = Path(__file__).with_name("crossing.npy")  # a matrix, and in its last row an offset


def cross(vectors: np.ndarray) -> np.ndarray:
    return unit(vectors @ shipped_map()[:-1] + shipped_map()[-1])


@cache
def shipped_map() -> np.ndarray:
    return np.load(MAP_FILE).astype(np.float32)
