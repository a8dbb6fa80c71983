"""The installed wordnet's synsets by meaning and by wording, kept true to whichever view asks."""

from bisect import bisect_left
from collections import deque
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from lexenrich.cache import digest, source_digest
from lexenrich.index.postings import Postings, stems, tokens
from lexenrich.index.readings import Readings
from lexenrich.index.vectors import Vectors
from lexenrich.models.encoder import Encoder
from lexenrich.records import Synset, lemma_key
from lexenrich.wordnet.view import View

_SMALL = 1500


def text_of(synset: Synset) -> str:
    """What a synset's vector embeds: its English side if it has one, so that wordnets share vectors."""
    if synset.english:
        return f"{', '.join(synset.english[:4])}: {synset.english_definition}"
    return f"{', '.join(synset.members[:4])}: {synset.definition}"


class Overlay(NamedTuple):
    """Where a view departs from the index."""

    stale: np.ndarray  # rows whose synset is gone or reworded: they must not speak for it
    places: dict[str, int]  # each reworded or new synset's row in `vectors`
    vectors: np.ndarray
    pos: np.ndarray


class SynsetIndex:
    """Rows are grouped by part of speech, so that a query scans only its own."""

    def __init__(self, base: View, encoder: Encoder) -> None:
        self.base, self.encoder = base, encoder
        self._key = digest(base.snapshot.key, source_digest(__name__))
        letters = np.array(list(base.snapshot.pos), "U1")
        order = np.argsort(letters, kind="stable")
        self.ids = [base.snapshot.ids[row] for row in order.tolist()]
        self.rows = dict(zip(self.ids, range(len(self.ids)), strict=True))
        self._letters = letters[order]
        self.vectors = Vectors(encoder, self._key, len(self.ids), lambda row: text_of(self._read(row)))
        self.overlay = lru_cache(maxsize=256)(self._overlay)
        self._reworded: dict[str, tuple[Synset | None, bool, np.ndarray | None]] = {}
        self.readings = {side.language: Readings(side) for side in (base, base.english)}
        self._families: dict[str, tuple[tuple[str, ...], list[int]]] = {}
        self._endings: dict[str, list[str]] = {}

    def finish_if_small(self) -> None:
        """Indexing a small wordnet takes about as long as saying that its lists are provisional."""
        if len(self.ids) < _SMALL:
            deque(self.vectors.build(), maxlen=0)

    def hyponym_rows(self, view: View, id: str) -> list[int]:
        """Those of a synset's hyponyms that the index holds."""
        hyponyms = view.hyponyms(id)
        if id not in self._families or self._families[id][0] is not hyponyms:
            self._families[id] = hyponyms, [self.rows[child] for child in hyponyms if child in self.rows]
        return self._families[id][1]

    def part(self, pos: str) -> slice:
        return slice(int(self._letters.searchsorted(pos)), int(self._letters.searchsorted(pos, "right")))

    @cached_property
    def wording(self) -> Postings:
        """By the stems of each synset's members and definition."""
        key = digest(self._key, "wording")
        return Postings(key, lambda: (stems(text_of(synset)) for synset in self._all()))

    @cached_property
    def usage(self) -> Postings:
        """By the words of each synset's definitions and examples."""

        def words(s: Synset) -> list[str]:
            return tokens(" ".join((s.definition, s.english_definition, *s.examples, *s.english_examples)))

        return Postings(digest(self._key, "usage"), lambda: map(words, self._all()))

    def using(self, phrase: str) -> np.ndarray:
        """The rows whose definitions or examples held every word of the phrase, when installed."""
        return self.usage.holding(tokens(phrase))

    def compounds(self, side: View, head: str, limit: int = 400) -> list[str]:
        """The lemmas that end in `head`: `sheepdog` and `hunting dog` for `dog`."""
        if side.language not in self._endings:
            self._endings[side.language] = sorted(key[::-1] for key in side.words.senses)
        endings, ending = self._endings[side.language], lemma_key(head)[::-1]
        start = bisect_left(endings, ending + " ")
        found = takewhile(lambda key: key.startswith(ending), endings[start : start + limit])
        return [key[::-1] for key in found]

    def phrases(self, side: View, start: str, limit: int = 100) -> list[str]:
        """The lemmas whose first words are `start`: `walk out` for `walk`."""
        folded, prefix = side.words.folded, lemma_key(start) + " "
        at = bisect_left(folded, prefix)
        found = takewhile(lambda entry: entry.startswith(prefix), folded[at : at + limit])
        return [entry.split("\t")[1] for entry in found]

    def warm(self, views: Iterable[View]) -> None:
        """Encode, in one batch, the synsets that these views word differently."""
        pending = {
            text_of(synset)
            for view in views
            for id, synset in view.changed.items()
            if synset and not self._seen(id, synset) and self._differs(id, synset)
        }
        self.encoder.encode(sorted(pending))

    def _overlay(self, view: View) -> Overlay:
        fresh = {id: synset for id, synset in view.changed.items() if not self._seen(id, synset)}
        texts = {id: text_of(synset) for id, synset in fresh.items() if synset and self._differs(id, synset)}
        encoded = dict(zip(texts, self.encoder.encode([*texts.values()]), strict=True))
        for id, synset in fresh.items():
            self._reworded[id] = synset, synset is None or id in encoded, encoded.get(id)
        departed = {id: self._reworded[id][2] for id in view.changed if self._reworded[id][1]}
        vectors = {id: vector for id, vector in departed.items() if vector is not None}
        return Overlay(
            np.array([self.rows[id] for id in departed if id in self.rows], int),
            {id: place for place, id in enumerate(vectors)},
            np.array([*vectors.values()], np.float32).reshape(-1, self.encoder.width),
            np.array([view.pos(id) for id in vectors], "U1"),
        )

    def _seen(self, id: str, synset: Synset | None) -> bool:
        return id in self._reworded and self._reworded[id][0] is synset

    def _differs(self, id: str, synset: Synset) -> bool:
        return id not in self.rows or text_of(synset) != text_of(self.base.snapshot.read(id))

    def _read(self, row: int) -> Synset:
        return self.base.snapshot.decode(self.ids[row])

    def _all(self) -> Iterable[Synset]:
        return map(self._read, range(len(self.ids)))
