"""Synsets as published benchmarks name them: `dog.n.01` is the first noun sense of "dog" in WordNet 3.0."""

import re

from rapidfuzz.distance import Indel

from lexenrich.records import lemma_key
from lexenrich.wordnet.view import View

WORDNET = "omw-en:2.0"
NAME = re.compile(r"(.+)\.([nv])\.(\d{1,3})")
_SAME_DEFINITION = 0.6


def lemma_of(name: str) -> str:
    return lemma_key(name.rsplit(".", 2)[0])


def find(view: View, name: str, definition: str) -> str | None:
    """By definition, since wn numbers the senses of `Turkey` and `turkey` apart. The number breaks ties."""
    if not (parts := NAME.fullmatch(name)):
        return None
    fits = [
        (_likeness(view[id].definition, definition), number == int(parts[3]), id)
        for number, id in enumerate(view.senses(parts[1], parts[2]), 1)
    ]
    return max(fits)[2] if fits and max(fits)[0] >= _SAME_DEFINITION else None


def _likeness(left: str, right: str) -> float:
    """Readers of WordNet's glosses disagree on where the examples start, so their tails hardly count."""
    length = min(len(left), len(right))
    return Indel.normalized_similarity(left[:length], right[:length]) - abs(len(left) - len(right)) / 10_000
