"""A language's frequent words, whatever the wordnet holds, with their frequencies and vectors."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property
from itertools import islice

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Indel

from lexenrich.cache import digest
from lexenrich.index.vectors import Vectors
from lexenrich.languages.frequency import frequencies
from lexenrich.models.encoder import Encoder
from lexenrich.records import fold

SIZE = 70_000
FAMILIAR = 3.7  # the `zipf` of a word that everybody knows
_REMEMBERED = 40_000


def zipf(word: str, code: str) -> float:
    """log10 of uses per billion words, or 0. A phrase counts as its rarest word."""
    table = frequencies(code)
    lowest = min((table.get(part, 0.0) for part in word.lower().replace("-", " ").split()), default=0.0)
    return math.log10(lowest) + 9 if lowest else 0.0


@cache
def frequent_words(code: str) -> list[str]:
    """Commonest first, inflected forms included."""
    return list(islice((word for word in frequencies(code) if word.isalpha() and len(word) > 1), SIZE))


class WordIndex:
    def __init__(self, code: str, encoder: Encoder) -> None:
        self.code, self.encoder = code, encoder
        self.words = frequent_words(code)
        self._rows = {word: row for row, word in enumerate(self.words)}
        self._others: dict[str, np.ndarray] = {}

    @cached_property
    def index(self) -> Vectors:
        return Vectors(self.encoder, digest(self.words), len(self.words), self.words.__getitem__)

    def __contains__(self, word: str) -> bool:
        return word in self._rows

    def vectors(self, texts: Sequence[str]) -> np.ndarray:
        """The vectors of any words or short texts."""
        if len(self._others) > _REMEMBERED:
            self._others.clear()
        self.index.ensure(list({self._rows[text] for text in texts if text in self._rows}))
        missing = [
            text for text in dict.fromkeys(texts) if text not in self._rows and text not in self._others
        ]
        self._others.update(zip(missing, self.encoder.encode(missing), strict=True))
        found = [self.index.matrix[self._rows[t]] if t in self._rows else self._others[t] for t in texts]
        return np.array(found, np.float32).reshape(-1, self.encoder.width)

    def accented(self, word: str) -> list[str]:
        """The words in use that are spelt like this one but for their accents, commonest first."""
        bare = fold(word)
        found = [*self._by_bare_form.get(bare, ()), *([bare] if bare in frequencies(self.code) else ())]
        return sorted(found, key=frequencies(self.code).__getitem__, reverse=True)

    def spelt_like(self, word: str, count: int = 8) -> list[tuple[str, float]]:
        """The words in use, rare ones too, that start as this one does and come closest, from 0 to 1."""
        bare, alike = fold(word), Indel.normalized_similarity
        found = process.extract(word, self._by_prefix.get(bare[:3], []), scorer=alike, limit=count)
        return [(form, alike(bare, fold(form))) for form, _, _ in found]

    @cached_property
    def _by_bare_form(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for word in frequencies(self.code):
            if not word.isascii():
                found[fold(word)].append(word)
        return found

    @cached_property
    def _by_prefix(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for word in frequencies(self.code):
            found[word[:3] if word.isascii() else fold(word[:3])].append(word)
        return found
