"""Which texts hold which words."""

import re
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable

import msgspec
import numpy as np

from lexenrich import cache

_WORD = re.compile(r"[^\W\d_]+")
_TOO_COMMON = 0.05


def tokens(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def stems(text: str) -> list[str]:
    """Cut words serve both languages, and join `navigate` to `navigation`."""
    return [token.removesuffix("s")[:6] for token in tokens(text) if len(token) > 2]


class Postings:
    """For each term, the numbers of the documents that hold it."""

    def __init__(self, key: str, documents: Callable[[], Iterable[Iterable[str]]]) -> None:
        stored = cache.get_or_build(
            f"postings/{cache.digest(key, cache.source_digest(__name__))}", lambda: _pack(documents())
        )
        self._rows, norms = msgspec.msgpack.decode(stored, type=tuple[dict[str, bytes], bytes])
        self._norms = np.frombuffer(norms, np.float32)

    def rows(self, term: str) -> np.ndarray:
        return np.frombuffer(self._rows.get(term, b""), np.int32)

    def holding(self, terms: Iterable[str]) -> np.ndarray:
        """The documents that hold all of the terms."""
        first, *others = sorted((self.rows(term) for term in terms), key=len) or [self.rows("")]
        for rows in others:
            first = first[np.isin(first, rows, kind="table")] if len(first) else first
        return first

    def overlap(self, terms: Iterable[str]) -> np.ndarray:
        """The TF-IDF cosine of these terms with every document."""
        scores = np.zeros(len(self._norms), np.float32)
        total = 0.0
        for term in sorted(set(terms)):
            rows = self.rows(term)
            weight = _weight(len(rows), len(scores))
            scores[rows] += weight
            total += weight
        return scores / (self._norms * np.float32(max(total, 1.0) ** 0.5))


def _weight(holders: int, documents: int) -> float:
    if holders > max(_TOO_COMMON * documents, 50):
        return 0.0
    return float(np.log((documents + 1) / (holders + 1))) ** 2


def _pack(documents: Iterable[Iterable[str]]) -> bytes:
    rows: dict[str, array] = defaultdict(lambda: array("i"))
    count = 0
    for count, terms in enumerate(documents, 1):
        for term in set(terms):
            rows[term].append(count - 1)
    squares = np.ones(count, np.float32)
    for holders in rows.values():
        squares[holders] += _weight(len(holders), count)
    packed = {term: holders.tobytes() for term, holders in rows.items()}
    return msgspec.msgpack.encode((packed, np.sqrt(squares).tobytes()))
