"""Which concepts may be fitted on, and which are held out."""

import random
import zlib
from collections.abc import Iterator
from enum import Enum

from lexenrich.records import Synset
from lexenrich.wordnet.view import View


class Split(Enum):
    """Tenths of the concepts. They go by ILI, so a test concept is one in every wordnet."""

    TEST = (0,)
    VALIDATION = (1,)
    RERANKER = (2, 3)
    FIRST_STAGE = (4, 5, 6, 7, 8, 9)
    ALL_BUT_TEST = tuple(range(1, 10))


def tenth(synset: Synset) -> int:
    return zlib.crc32((synset.ili or synset.id).encode()) % 10


def shuffled(view: View, split: Split, pos: str = "nvar", seed: int = 0) -> Iterator[Synset]:
    ids = [id for id in view.ids() if view.pos(id) in pos]
    random.Random(seed).shuffle(ids)
    return (synset for id in ids if tenth(synset := view[id]) in split.value)
