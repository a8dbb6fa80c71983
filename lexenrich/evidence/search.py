"""Finds the synsets and words that are nearest to a query, in meaning and in wording."""

import weakref
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from lexenrich.index.crossing import cross
from lexenrich.index.postings import stems
from lexenrich.index.synsets import text_of
from lexenrich.index.vectors import best
from lexenrich.metrics import unit

if TYPE_CHECKING:
    from lexenrich.evidence.context import QueryContext


class Search:
    def __init__(self, context: QueryContext) -> None:
        # The context holds its search, and a cycle would keep the scans in memory long after the query.
        self._context, self._index = weakref.proxy(context), context.index
        self._part = context.index.part(context.pos)
        self._nearest: dict[int, list[tuple[str, float]]] = {}

    @cached_property
    def vector(self) -> np.ndarray:
        if self._context.synset.english or not self._context.view.lexicon.pivot:
            return self.vectors([self._context.id])[0]
        # The index is English and this synset is not. Its text crosses over, and its defining words help.
        crossed = cross(self._context.word_index.vectors([text_of(self._context.synset)]))[0]
        words = [mention.lemma for mention in self._context.genus[:1] * 2 + self._context.mentions]
        groups = [
            [id for id in self._context.view.senses(word, self._context.pos) if id != self._context.id]
            for word in words
        ]
        means = [self.vectors(ids).mean(0) for ids in groups if ids]
        return unit(crossed + 0.3 * unit(np.sum(means, axis=0))) if means else crossed

    def vectors(self, ids: Sequence[str]) -> np.ndarray:
        overlay, rows = self._index.overlay(self._context.view), self._index.rows
        self._index.vectors.ensure([rows[id] for id in ids if id not in overlay.places])
        vectors = self._index.vectors.matrix[[rows.get(id, 0) for id in ids]]
        for at, id in enumerate(ids):
            if id in overlay.places:
                vectors[at] = overlay.vectors[overlay.places[id]]
        return vectors

    def similarity(self, ids: Sequence[str]) -> list[float]:
        """The cosine of each synset with the query's."""
        return (self.vectors(ids) @ self.vector).tolist() if ids else []

    @cached_property
    def scan(self) -> np.ndarray:
        """The cosine with each indexed synset of the query's part of speech; 0 for one not yet indexed."""
        if not self._index.vectors.complete:
            self._index.vectors.ensure((best(self.overlap[self._part], 50) + self._part.start).tolist())
        return self._index.vectors.matrix[self._part] @ self.vector

    @cached_property
    def cosines(self) -> np.ndarray:
        """`scan` by index row, and 0 for the query itself and for rows that the view has outdated."""
        cosines = np.zeros(len(self._index.ids), np.float32)
        cosines[self._part] = self.scan
        return self._current(cosines)

    @cached_property
    def overlap(self) -> np.ndarray:
        """By index row, how much of the query's wording each synset shares."""
        return self._current(self._index.wording.overlap(stems(text_of(self._context.synset))))

    def nearest(self, count: int) -> list[tuple[str, float]]:
        """The synsets closest in meaning, with their cosines."""
        if count in self._nearest and self._index.vectors.complete:
            return self._nearest[count]
        overlay = self._index.overlay(self._context.view)
        found = self.among(best(self.cosines, count), count)
        cosines, ids = (
            (overlay.vectors @ self.vector) * (overlay.pos == self._context.pos),
            list(overlay.places),
        )
        found += [(ids[at], float(cosines[at])) for at in best(cosines, count) if ids[at] != self._context.id]
        self._nearest[count] = sorted(found, key=lambda pair: -pair[1])[:count]
        return self._nearest[count]

    def nearest_to(self, vectors: np.ndarray, count: int) -> list[list[tuple[str, float]]]:
        """For each of these other vectors, the nearest indexed synsets of the query's part of speech."""
        scans, stale = (
            vectors @ self._index.vectors.matrix[self._part].T,
            self._index.overlay(self._context.view).stale,
        )
        scans[:, stale[(stale >= self._part.start) & (stale < self._part.stop)] - self._part.start] = 0
        ids = self._index.ids
        return [
            [(ids[self._part.start + row], float(scan[row])) for row in best(scan, count)] for scan in scans
        ]

    def worded_alike(self, count: int) -> list[tuple[str, float]]:
        rows = best(self.overlap[self._part], count) + self._part.start
        return [(self._index.ids[row], float(self.overlap[row])) for row in rows]

    def among(self, rows: np.ndarray, count: int) -> list[tuple[str, float]]:
        """The nearest of these rows that have the query's part of speech."""
        if not self._index.vectors.complete:
            rows = rows[(rows >= self._part.start) & (rows < self._part.stop)]
            rows = rows[best(self.overlap[rows], count)]
            self.refresh(rows.tolist())
        chosen = rows[best(self.cosines[rows], count)].tolist()
        return [(self._index.ids[row], float(self.cosines[row])) for row in chosen]

    def refresh(self, rows: Sequence[int]) -> None:
        """Index these rows now, if the index has not reached them."""
        fresh = self._index.vectors.ensure(rows)
        self.cosines[fresh] = self._index.vectors.matrix[fresh] @ self.vector
        self._current(self.cosines)

    def closest(self, ids: Sequence[str], count: int) -> list[str]:
        """The nearest few of these synsets. Any that the index cannot judge come first."""
        if len(ids) <= count:
            return list(ids)
        known = [id for id in ids if id in self._index.rows]
        rows = np.array([self._index.rows[id] for id in known], int)
        order = np.argsort(-self.cosines[rows] - self.overlap[rows] / 10, kind="stable")
        return [*(id for id in ids if id not in self._index.rows), *(known[at] for at in order)][:count]

    @cached_property
    def compared_texts(self) -> list[str]:
        """What a candidate word is compared with: the synset's text, then its members on both sides."""
        return [
            text_of(self._context.synset),
            *dict.fromkeys([*self._context.lemmas[:6], *self._context.english_lemmas[:6]]),
        ]

    @cached_property
    def compared_vectors(self) -> np.ndarray:
        return self._context.word_index.vectors(self.compared_texts)

    @cached_property
    def word_vector(self) -> np.ndarray:
        return unit(
            self.compared_vectors[0]
            + (unit(self.compared_vectors[1:].mean(0)) if len(self.compared_vectors) > 1 else 0)
        )

    @property
    def scans_words(self) -> bool:
        """The nearest of a few indexed words would be near in name only, so it waits for all."""
        return self._context.answers.words and self._context.word_index.index.complete

    @cached_property
    def word_scan(self) -> np.ndarray:
        """The cosine with each of the language's frequent words."""
        return self._context.word_index.index.matrix @ self.word_vector

    @property
    def complete(self) -> bool:
        """Whether every index that this query reads is finished."""
        context = self._context
        dictionaries = (x.vectors.complete for x in (context.dictionary, context.english_dictionary) if x)
        return (
            self._index.vectors.complete and self.scans_words == context.answers.words and all(dictionaries)
        )

    @property
    def scans_senses(self) -> bool:
        context = self._context
        return bool(context.answers.words and context.dictionary and context.dictionary.vectors.complete)

    @cached_property
    def sense_scan(self) -> np.ndarray:
        """The cosine with each of the dictionary's indexed senses of the query's part of speech."""
        dictionary = self._context.dictionary
        assert dictionary
        return dictionary.vectors.matrix[dictionary.part(self._context.pos)] @ self.vector

    def _current(self, by_row: np.ndarray) -> np.ndarray:
        by_row[self._index.overlay(self._context.view).stale] = 0
        if self._context.id in self._index.rows:
            by_row[self._index.rows[self._context.id]] = 0
        return by_row


def scan_together(contexts: Sequence[QueryContext]) -> None:
    """Fill in the scans of many queries with one pass over the index, in place of one pass each."""
    index, word_index = contexts[0].index, contexts[0].word_index
    index.warm(context.view for context in contexts)
    for pos in {context.pos for context in contexts} if index.vectors.complete else ():
        alike = [context.search for context in contexts if context.pos == pos]
        scans = np.stack([search.vector for search in alike]) @ index.vectors.matrix[index.part(pos)].T
        for search, scan in zip(alike, scans, strict=True):
            search.scan = scan
    for pos in {context.pos for context in contexts}:
        alike = [context.search for context in contexts if context.pos == pos and context.search.scans_senses]
        if len(alike) > 1:
            senses = contexts[0].resources.sense_indexes[contexts[0].resources.code]
            scans = np.stack([search.vector for search in alike]) @ senses.vectors.matrix[senses.part(pos)].T
            for search, scan in zip(alike, scans, strict=True):
                search.sense_scan = scan
    if wordy := [context.search for context in contexts if context.search.scans_words]:
        word_index.vectors([text for search in wordy for text in search.compared_texts])
        scans = np.stack([search.word_vector for search in wordy]) @ word_index.index.matrix.T
        for search, scan in zip(wordy, scans, strict=True):
            search.word_scan = scan
