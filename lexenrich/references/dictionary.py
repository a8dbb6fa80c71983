"""A dictionary's senses and translations."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate

import msgspec

from lexenrich.cache import digest
from lexenrich.records import lemma_key
from lexenrich.references.tables import Table

# The parts of speech that a dictionary has besides a wordnet's n, v, a and r.
NAME = "name"
FUNCTION_WORD = "function"  # an article, pronoun, preposition, conjunction or the like
OTHER = "other"  # an interjection, a numeral or a set phrase


class Sense(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """One sense of a word. The lists that begin with `entry_` belong to all the senses of its entry."""

    row: int  # its place in the dictionary, from 0
    word: str
    pos: str
    rank: int  # its place in its entry, from 0
    gloss: str  # empty where the dictionary has the word and does not define it
    gloss_language: str
    tags: tuple[str, ...] = ()  # such as obsolete, slang, Brazil, pronominal or medicine
    examples: tuple[str, ...] = ()
    form_of: tuple[str, ...] = ()  # the lemmas that it is an inflection of
    alt_of: tuple[str, ...] = ()  # the words that it is another spelling or a short form of
    synonyms: tuple[str, ...] = ()
    antonyms: tuple[str, ...] = ()
    hypernyms: tuple[str, ...] = ()
    entry_synonyms: tuple[str, ...] = ()
    entry_antonyms: tuple[str, ...] = ()
    entry_hypernyms: tuple[str, ...] = ()


class Translation(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """An English word and a word of the wordnet's language that share a sense."""

    word: str
    note: str  # a few words on which sense is meant
    tags: tuple[str, ...]
    english: str
    pos: str
    note_language: str


class Dictionary:
    """The installed dictionaries of one language, read as one. Letter case does not count in a look-up."""

    def __init__(self, language: str, tables: Sequence[Table[Sense]]) -> None:
        self.language = language
        self.key = digest([table.key for table in tables])
        self._parts = list(zip(accumulate(map(len, tables), initial=0), tables, strict=False))
        self.senses = lru_cache(maxsize=8000)(self._senses)

    def _senses(self, word: str, pos: str | None = None) -> Sequence[Sense]:
        key = lemma_key(word)
        return tuple(
            _renumbered(sense, first)
            for first, table in self._parts
            for sense in table.find(key)
            if pos is None or sense.pos == pos
        )

    def sense(self, row: int) -> Sense:
        for first, table in reversed(self._parts):
            if row >= first:
                return _renumbered(table[row - first], first)
        raise IndexError(row)

    def words(self, pos: str | None = None) -> list[str]:
        """Each headword once, inflected forms included. This reads the whole dictionary."""
        return list(dict.fromkeys(sense.word for sense in self if pos is None or sense.pos == pos))

    def __len__(self) -> int:
        return sum(len(table) for _, table in self._parts)

    def __iter__(self) -> Iterator[Sense]:
        return (_renumbered(sense, first) for first, table in self._parts for sense in table)


def _renumbered(sense: Sense, first: int) -> Sense:
    return msgspec.structs.replace(sense, row=sense.row + first) if first else sense
