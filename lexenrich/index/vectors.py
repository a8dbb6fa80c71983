"""A matrix of text vectors that fills in gradually and survives being interrupted."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from lexenrich import cache
from lexenrich.models.encoder import Encoder

_STEP = 96  # texts encoded between two chances for a waiting query to run
_LOOKUP = 4096


class Vectors:
    """A row is all zeros until it is `ready`. Each text is cached as it is encoded, so nothing is redone."""

    def __init__(self, encoder: Encoder, key: str, count: int, text: Callable[[int], str]) -> None:
        self._encoder, self._text = encoder, text
        self._file = f"index/{cache.digest(encoder.key, key)}.float32"
        stored = cache.mapped(self._file)
        self.complete = stored is not None
        self.ready = np.full(count, self.complete)
        if stored is None:
            self.matrix = np.zeros((count, encoder.width), np.float32)
        else:
            self.matrix = np.frombuffer(stored, np.float32).reshape(count, encoder.width)

    def ensure(self, rows: Sequence[int]) -> list[int]:
        """Encode those of these rows that are not ready, and say which they were."""
        missing = [] if self.complete else [row for row in rows if not self.ready[row]]
        if missing:
            self.matrix[missing] = self._encoder.encode([self._text(row) for row in missing])
            self.ready[missing] = True
        return missing

    def build(self) -> Iterator[int]:
        """Fill the matrix in short steps, yielding the number of rows ready after each."""
        if self.complete:
            return
        by_length: list[tuple[int, int]] = []
        for start in range(0, len(self.ready), _LOOKUP):
            rows = range(start, min(start + _LOOKUP, len(self.ready)))
            texts = [self._text(row) for row in rows]
            held = self._encoder.holds(texts)
            self.ensure([row for row, cached in zip(rows, held, strict=True) if cached])
            by_length += [
                (len(text), row) for row, text in zip(rows, texts, strict=True) if not self.ready[row]
            ]
            yield int(self.ready.sum())
        by_length.sort()  # attention pads the texts of a step to one length
        for start in range(0, len(by_length), _STEP):
            self.ensure([row for _, row in by_length[start : start + _STEP]])
            yield int(self.ready.sum())
        if not self.complete:
            cache.save(self._file, self.matrix.tobytes())
            self.complete = True


def best(scores: np.ndarray, count: int) -> np.ndarray:
    """The indices of the highest positive scores, best first."""
    floor = 0.0
    if len(scores) > 64 * count:  # the best of a sample is a bar that spares sorting the rest
        floor = max(0.0, float(np.partition(scores[::16], -count)[-count]) - 1e-6)
    above = np.flatnonzero(scores > floor)
    return above[np.argsort(-scores[above], kind="stable")[:count]]
