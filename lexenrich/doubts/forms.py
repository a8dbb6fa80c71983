"""What the word lists and the references say of a written form, whatever synset it is in."""

from functools import lru_cache, partial

from lexenrich.evidence.resources import Resources
from lexenrich.index.words import zipf
from lexenrich.languages.dictionary import listed_lemma
from lexenrich.records import fold

_REMEMBERED = 50_000


class Forms:
    """The wordnet is never asked, since it would vouch for its own mistakes."""

    def __init__(self, resources: Resources, reference_kinds: tuple[str, ...] | None = None) -> None:
        self.resources, self.reference_kinds, self.code = resources, reference_kinds, resources.code
        self.references = resources.references_of(reference_kinds)
        self.dictionary = self.references.dictionary(self.code)
        self.listings = lru_cache(_REMEMBERED)(self._listings)
        self.accentings = lru_cache(_REMEMBERED)(self._accentings)
        self.translations_of = lru_cache(_REMEMBERED)(self.references.translations_of)
        self.zipf = lru_cache(_REMEMBERED)(partial(zipf, code=self.code))

    def _listings(self, word: str) -> int:
        """How many of the list of forms, the dictionary and its translations have it, in this letter case."""
        senses = self.dictionary.senses(word) if self.dictionary else ()
        defined = any(sense.word == word and "misspelling" not in sense.tags for sense in senses)
        translated = any(translation.word == word for translation in self.translations_of(word))
        return bool(listed_lemma(self.code, word)) + defined + translated

    def is_listed(self, word: str) -> bool:
        """In any letter case."""
        return bool(self.listings(word.lower()) or self.listings(word) or self.listings(word.capitalize()))

    def _accentings(self, word: str) -> list[str]:
        """The listed words that differ from it only in their accents, commonest first."""
        found = self.resources.word_index.accented(fold(word))
        return [other for other in found if other != word and self.is_listed(other)]
