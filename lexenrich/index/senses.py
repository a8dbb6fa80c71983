"""A dictionary's senses by meaning and by wording."""

import re
from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np

from lexenrich import cache
from lexenrich.index.postings import Postings, tokens
from lexenrich.index.vectors import Vectors
from lexenrich.index.words import zipf
from lexenrich.models.encoder import Encoder
from lexenrich.records import POS_NAMES, lemma_key
from lexenrich.references import Dictionary, Sense

_ASIDE = re.compile(r"\([^)]*\)|\[[^]]*]")
_OPENING = re.compile(r"^(synonym of |o mesmo que )?(an? |the |to |um |uma )?")
_OPENING_WORDS = 8  # of a gloss, among which its genus is


@lru_cache(maxsize=50_000)
def paraphrases(sense: Sense) -> tuple[str, ...]:
    """The words that a sense is said to equal."""
    glossed = () if sense.alt_of else paraphrases_in(sense.gloss, sense.pos)
    return tuple(
        dict.fromkeys(map(lemma_key, (*sense.alt_of, *sense.synonyms, *sense.entry_synonyms, *glossed)))
    )


def paraphrases_in(gloss: str, pos: str) -> list[str]:
    """The clauses that are only a word or a list of words: `wander` and `roam` in "To wander; to roam"."""
    found = []
    for clause in re.split(r"[;:]|\. ", _ASIDE.sub("", gloss.lower())):
        parts = [part.strip(" .") for part in re.split(r",| or ", clause) if part.strip(" .")]
        words = [_OPENING.sub("", part) for part in parts]
        # "a large, heavy stone" is one phrase, and "a rock, a large stone" is two.
        alike = len({" " in word for word in words}) == 1 or set(words).isdisjoint(parts)
        if (alike or pos != "n") and all(len(word.split()) <= 3 for word in words):
            found += words
    return found


def text_of_sense(sense: Sense, language: str) -> str:
    """What a sense's vector embeds. Where it can, it has the form of a synset's text."""
    return f"{sense.word}: {sense.gloss}" if sense.gloss_language == language else sense.gloss


class SenseIndex:
    """It holds the vectors of words that are in use, by part of speech. Others are encoded when asked for."""

    def __init__(self, dictionary: Dictionary, encoder: Encoder, gloss_language: str) -> None:
        self.dictionary, self._encoder, self._gloss_language = dictionary, encoder, gloss_language
        self._key = cache.digest(dictionary.key, gloss_language, cache.source_digest(__name__))
        stored = cache.get_or_build(f"senses/{self._key}", self._choose_rows)
        self._letters, self.rows = np.frombuffer(stored, np.int32).reshape(2, -1)
        self.places = np.full(len(dictionary), -1)  # each sense's row in `vectors`
        self.places[self.rows] = np.arange(len(self.rows))
        self.vectors = Vectors(encoder, self._key, len(self.rows), lambda at: self._text(self.at(at)))

    def at(self, place: int) -> Sense:
        return self.dictionary.sense(int(self.rows[place]))

    def part(self, pos: str) -> slice:
        return slice(*self._letters.searchsorted([ord(pos), ord(pos) + 1]).tolist())

    def senses(self, word: str, pos: str) -> list[Sense]:
        """The word's defined senses, less those in which it is only an inflection."""
        return [sense for sense in self.dictionary.senses(word, pos) if self._is_defined(sense)]

    def holds(self, sense: Sense) -> bool:
        return bool(self.places[sense.row] >= 0)

    def equal_to(self, term: str, pos: str) -> np.ndarray:
        """The dictionary's rows that have the term among their `paraphrases`."""
        return self._wording.rows(f"{pos}={term}")

    def opening_with(self, term: str) -> np.ndarray:
        """The places in `vectors` of the senses whose first few words hold the term."""
        return self.places[self._wording.holding(tokens(term))]

    def vectors_of(self, senses: Sequence[Sense]) -> np.ndarray:
        places = self.places[[sense.row for sense in senses]]
        self.vectors.ensure(places[places >= 0].tolist())
        found = np.empty((len(senses), self._encoder.width), np.float32)
        found[places >= 0] = self.vectors.matrix[places[places >= 0]]
        if others := np.flatnonzero(places < 0).tolist():
            found[others] = self._encoder.encode([self._text(senses[at]) for at in others])
        return found

    @cached_property
    def _wording(self) -> Postings:
        def terms(sense: Sense) -> list[str]:
            if not self._is_defined(sense):
                return []
            opening = tokens(sense.gloss)[:_OPENING_WORDS] if self.places[sense.row] >= 0 else []
            return [*opening, *(f"{sense.pos}={term}" for term in paraphrases(sense))]

        return Postings(self._key, lambda: map(terms, self.dictionary))

    def _choose_rows(self) -> bytes:
        chosen = sorted(
            (ord(sense.pos), sense.row)
            for sense in self.dictionary
            if self._is_defined(sense) and not sense.alt_of and zipf(sense.word, self.dictionary.language)
            if sense.gloss_language == self._gloss_language
        )
        return np.array(chosen, np.int32).reshape(-1, 2).T.tobytes()

    def _is_defined(self, sense: Sense) -> bool:
        return bool(sense.gloss) and not sense.form_of and sense.pos in POS_NAMES

    def _text(self, sense: Sense) -> str:
        return text_of_sense(sense, self.dictionary.language)
