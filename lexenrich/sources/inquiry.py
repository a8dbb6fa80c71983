"""One query, with everything that sources and features ask about it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from lexenrich.index.postings import stems, tokens
from lexenrich.index.synsets import SynsetIndex, text_of
from lexenrich.index.vectors import best
from lexenrich.index.vocabulary import Vocabulary, zipf
from lexenrich.languages import Language, Mention, get_language
from lexenrich.metrics import unit
from lexenrich.records import Relation, Synset, lemma_key
from lexenrich.suggestions import Query
from lexenrich.wordnet.view import View


@dataclass(eq=False)
class Inquiry:
    """Definitions and links are read on the `side` that describes the synset: English, if it borrows."""

    view: View
    query: Query
    index: SynsetIndex
    vocabulary: Vocabulary

    def __post_init__(self) -> None:
        self.relation = self.query.relation
        self.synset = self.view[self.query.synset]
        if self.relation is Relation.MANNER and not self.query.hypernym:
            self.query = replace(self.query, hypernym=next(iter(self.synset.linked("hypernym")), None))
        self.id, self.pos = self.synset.id, self.synset.pos
        self.wanted = "r" if self.relation is Relation.MANNER else self.pos
        self.side = self.view.english if self.synset.english else self.view
        self.subject = self.side[self.id]
        self.terms = [lemma_key(member) for member in self.subject.members]
        self.words = [lemma_key(member) for member in self.synset.members]
        self.language = get_language(self.view.language, self.view.knows)
        self.side_language: Language = get_language(self.side.language, self.side.knows)
        self.readings = self.index.readings[self.side.language]
        self._part = self.index.part(self.pos)

    @cached_property
    def hypernym(self) -> Synset | None:
        """The verb that a manner adverb would modify."""
        id = self.query.hypernym
        return self.view[id] if id and self.relation is Relation.MANNER else None

    @cached_property
    def genus(self) -> list[Mention]:
        return self.side_language.genus(self.subject.definition, self.pos)

    @cached_property
    def mentions(self) -> list[Mention]:
        return self.side_language.mentions(self.subject.definition, self.pos)

    @cached_property
    def denied(self) -> list[Mention]:
        return self.side_language.negated(self.subject.definition, self.pos)

    @cached_property
    def opposite_words(self) -> set[str]:
        """The known antonyms of the words in its members and definition."""
        words = set(tokens(text_of(self.synset)))
        links = (
            link for word in words for id in self.side.senses(word)[:8] for link in self.side[id].antonyms
        )
        return {link.target_lemma.lower() for link in links if link.lemma.lower() in words}

    @cached_property
    def co_members(self) -> set[str]:
        """The words that share some synset with one of its members."""
        ids = (id for term in self.terms[:6] for id in self.side.senses(term, self.pos)[:12])
        return {member.lower() for id in ids for member in self.side[id].members}

    @cached_property
    def heads(self) -> set[str]:
        return {head for term in self.terms[:4] for head in self.side_language.heads(term, self.pos)}

    def lemma_of(self, form: str) -> str | None:
        """The lemma that a word form could offer as an answer, known to the wordnet or not."""
        if self.language.is_function_word(form):
            return None
        known = self.language.lemmas(form, self.wanted)
        return known[0] if known else self.language.guess_lemma(form, self.wanted)

    @property
    def ordinary_words(self) -> list[str]:
        return self.index.readings[self.view.language].ordinary_words(self.pos)

    def attestations(self, phrase: str) -> int:
        """How many of the first few texts that hold all of a phrase's words hold the phrase itself."""
        ids = (self.index.ids[row] for row in self.index.using(phrase)[:8])
        texts = (
            " ".join((self.view[id].definition, *self.view[id].examples)) for id in ids if id in self.view
        )
        return sum(phrase in text.lower() for text in texts)

    def in_use(self, word: str) -> bool:
        """Whether a spelling that rules have produced is a real word."""
        return zipf(word, self.view.language) > 0 or self.view.knows(word)

    @cached_property
    def vector(self) -> np.ndarray:
        if self.synset.english or not self.view.lexicon.pivot:
            return self.vectors([self.id])[0]
        # The index is English and this synset is not, so the senses of the words that define it stand in.
        words = [mention.lemma for mention in self.genus[:1] * 2 + self.mentions]
        groups = [[id for id in self.view.senses(word, self.pos) if id != self.id] for word in words]
        means = [self.vectors(ids).mean(0) for ids in groups if ids]
        return unit(np.sum(means, axis=0)) if means else self.vectors([self.id])[0]

    def vectors(self, ids: Sequence[str]) -> np.ndarray:
        overlay, rows = self.index.overlay(self.view), self.index.rows
        self.index.vectors.ensure([rows[id] for id in ids if id not in overlay.places])
        vectors = self.index.vectors.matrix[[rows.get(id, 0) for id in ids]]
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
        if not self.index.vectors.complete:
            self.index.vectors.ensure((best(self.overlap[self._part], 50) + self._part.start).tolist())
        return self.index.vectors.matrix[self._part] @ self.vector

    @cached_property
    def cosines(self) -> np.ndarray:
        """`scan` by index row, and 0 for the query itself and for rows that the view has outdated."""
        cosines = np.zeros(len(self.index.ids), np.float32)
        cosines[self._part] = self.scan
        return self._current(cosines)

    @cached_property
    def overlap(self) -> np.ndarray:
        """By index row, how much of the query's wording each synset shares."""
        return self._current(self.index.wording.overlap(stems(text_of(self.synset))))

    def nearest(self, count: int) -> list[tuple[str, float]]:
        """The synsets closest in meaning, with their cosines."""
        overlay = self.index.overlay(self.view)
        found = self.among(best(self.cosines, count), count)
        cosines, ids = (overlay.vectors @ self.vector) * (overlay.pos == self.pos), list(overlay.places)
        found += [(ids[at], float(cosines[at])) for at in best(cosines, count) if ids[at] != self.id]
        return sorted(found, key=lambda pair: -pair[1])[:count]

    def worded_alike(self, count: int) -> list[tuple[str, float]]:
        rows = best(self.overlap[self._part], count) + self._part.start
        return [(self.index.ids[row], float(self.overlap[row])) for row in rows]

    def among(self, rows: np.ndarray, count: int) -> list[tuple[str, float]]:
        """The nearest of these rows that have the query's part of speech."""
        if not self.index.vectors.complete:
            rows = rows[(rows >= self._part.start) & (rows < self._part.stop)]
            rows = rows[best(self.overlap[rows], count)]
            self.refresh(rows.tolist())
        chosen = rows[best(self.cosines[rows], count)].tolist()
        return [(self.index.ids[row], float(self.cosines[row])) for row in chosen]

    def refresh(self, rows: Sequence[int]) -> None:
        """Index these rows now, if the index has not reached them."""
        fresh = self.index.vectors.ensure(rows)
        self.cosines[fresh] = self.index.vectors.matrix[fresh] @ self.vector
        self._current(self.cosines)

    def closest(self, ids: Sequence[str], count: int) -> list[str]:
        """The nearest few of these synsets. Any that the index cannot judge come first."""
        if len(ids) <= count:
            return list(ids)
        known = [id for id in ids if id in self.index.rows]
        rows = np.array([self.index.rows[id] for id in known], int)
        order = np.argsort(-self.cosines[rows] - self.overlap[rows] / 10, kind="stable")
        return [*(id for id in ids if id not in self.index.rows), *(known[at] for at in order)][:count]

    @cached_property
    def probe_texts(self) -> list[str]:
        """What a candidate word is compared with: the synset's text, then its members on both sides."""
        return [text_of(self.synset), *dict.fromkeys([*self.words[:6], *self.terms[:6]])]

    @cached_property
    def probes(self) -> np.ndarray:
        return self.vocabulary.vectors(self.probe_texts)

    @cached_property
    def word_probe(self) -> np.ndarray:
        return unit(self.probes[0] + (unit(self.probes[1:].mean(0)) if len(self.probes) > 1 else 0))

    @property
    def takes_words(self) -> bool:
        return self.relation in (Relation.SYNONYM, Relation.HYPONYM)

    @property
    def scans_words(self) -> bool:
        """The nearest of a few indexed words would be near in name only, so it waits for all."""
        return self.takes_words and self.vocabulary.index.complete

    @cached_property
    def word_scan(self) -> np.ndarray:
        """The cosine with each of the language's frequent words."""
        return self.vocabulary.index.matrix @ self.word_probe

    def _current(self, by_row: np.ndarray) -> np.ndarray:
        by_row[self.index.overlay(self.view).stale] = 0
        if self.id in self.index.rows:
            by_row[self.index.rows[self.id]] = 0
        return by_row


def scan_together(inquiries: Sequence[Inquiry]) -> None:
    """Fill in the scans of many inquiries with one pass over the index, in place of one pass each."""
    index, vocabulary = inquiries[0].index, inquiries[0].vocabulary
    index.warm(inquiry.view for inquiry in inquiries)
    for pos in {inquiry.pos for inquiry in inquiries} if index.vectors.complete else ():
        alike = [inquiry for inquiry in inquiries if inquiry.pos == pos]
        scans = np.stack([inquiry.vector for inquiry in alike]) @ index.vectors.matrix[index.part(pos)].T
        for inquiry, scan in zip(alike, scans, strict=True):
            inquiry.scan = scan
    if wordy := [inquiry for inquiry in inquiries if inquiry.scans_words]:
        vocabulary.vectors([text for inquiry in wordy for text in inquiry.probe_texts])
        scans = np.stack([inquiry.word_probe for inquiry in wordy]) @ vocabulary.index.matrix.T
        for inquiry, scan in zip(wordy, scans, strict=True):
            inquiry.word_scan = scan
