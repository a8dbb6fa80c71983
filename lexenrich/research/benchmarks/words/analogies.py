"""The methods of Drozd et al. (2016) for finding a related word among word vectors."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from lexenrich.metrics import Ranks, unit
from lexenrich.research.benchmarks.words.entries import Entry

_NOISE = 300  # random words that LRCos takes as examples of no answer


class Space:
    """Words and their unit vectors. An entry whose word or answers it lacks counts as a miss."""

    def __init__(self, words: Sequence[str], matrix: np.ndarray) -> None:
        self.matrix = unit(matrix)
        self.rows: Mapping[str, int] = {word: row for row, word in enumerate(words)}

    def ranks(self, entries: Sequence[Entry], seed: int) -> dict[str, Ranks]:
        """Each method learns from the other entries and their first answers. 3CosAdd asks once for each."""
        pairs = [
            (self.rows[word], known[0])
            for word, answers in entries
            if word in self.rows and (known := self._known(answers))
        ]
        cosines = {row: self.matrix @ self.matrix[row] for pair in pairs for row in pair}
        noise = np.random.default_rng(seed).integers(len(self.matrix), size=_NOISE)
        found: dict[str, list[int | None]] = {
            name: [] for name in ("similarity", "3CosAdd", "3CosAvg", "LRCos")
        }
        for word, answers in entries:
            row = self.rows.get(word, -1)
            others = [pair for pair in pairs if pair[0] != row]
            if row not in cosines or not (right := self._known(answers)):
                for name, ranks in found.items():
                    ranks += [None] * (len(entries) - 1 if name == "3CosAdd" else 1)
                continue
            rank, near = _ranking(right), cosines[row]
            found["similarity"].append(rank(near, [row]))
            found["3CosAdd"] += [rank(near + cosines[b] - cosines[a], [row, a, b]) for a, b in others]
            found["3CosAdd"] += [None] * (len(entries) - 1 - len(others))
            found["3CosAvg"].append(rank(near + self._offset(others), [row]) if others else None)
            found["LRCos"].append(rank(near * self._answer_like(others, noise), [row]) if others else None)
        return dict(found)

    def _known(self, words: Sequence[str]) -> list[int]:
        return [self.rows[word] for word in words if word in self.rows]

    def _offset(self, pairs: Sequence[tuple[int, int]]) -> np.ndarray:
        sources, answers = map(list, zip(*pairs, strict=True))
        return self.matrix @ (self.matrix[answers] - self.matrix[sources]).mean(0)

    def _answer_like(self, pairs: Sequence[tuple[int, int]], noise: np.ndarray) -> np.ndarray:
        sources, answers = zip(*pairs, strict=True)
        rows = [*answers, *sources, *noise]
        classifier = LogisticRegression(class_weight="balanced")
        classifier.fit(self.matrix[rows], np.arange(len(rows)) < len(answers))
        logits = self.matrix @ classifier.coef_[0].astype(np.float32) + classifier.intercept_[0]
        return 1 / (1 + np.exp(-logits))


def _ranking(right: Sequence[int]) -> Callable[[np.ndarray, list[int]], int | None]:
    def rank(scores: np.ndarray, asked: list[int]) -> int | None:
        """The words of the question are no answers."""
        if not (allowed := [row for row in right if row not in asked]):
            return None
        top = scores[allowed].max()
        return int((scores > top).sum() - (scores[list(set(asked))] > top).sum()) + 1

    return rank
