"""The installed references, as a project in one language consults them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain
from typing import Any

from lexenrich.cache import digest
from lexenrich.records import lemma_key
from lexenrich.references.dictionary import Dictionary, Sense, Translation
from lexenrich.references.folder import open_reference, reference_files
from lexenrich.references.sisters import Sisters, concept_table, sister_lexicons
from lexenrich.references.tables import Table, TableFile
from lexenrich.references.thesaurus import Group, Thesaurus

KINDS = ("dictionary", "thesaurus", "sisters")


def installed(language: str) -> References:
    """The references for a wordnet in this language. Nothing is opened until it is used."""
    return References(language)


class References:
    """A kind that is not installed, or not among `kinds`, finds nothing."""

    def __init__(self, language: str, kinds: Iterable[str] = KINDS) -> None:
        self.language, self.kinds = language, frozenset(kinds)
        if unknown := self.kinds - set(KINDS):
            raise ValueError(f"{min(unknown)!r} is none of {', '.join(KINDS)}")
        self.translations = lru_cache(maxsize=5000)(self._translations)

    def subset(self, kinds: Iterable[str]) -> References:
        """The same references, but only those of these kinds."""
        return References(self.language, (kind for kind in kinds if kind in self.kinds or kind not in KINDS))

    @cached_property
    def key(self) -> str:
        """A digest of all that can be looked up here, or "" if there is nothing."""
        parts: list[Any] = [
            *self._dictionaries.values(),
            *self._translation_tables,
            self.thesaurus,
            self.sisters,
        ]
        keys = [part.key for part in parts if part]
        return digest(keys) if keys else ""

    def dictionary(self, language: str) -> Dictionary | None:
        """The dictionary of the wordnet's own language, or of English."""
        return self._dictionaries.get(language)

    def _translations(self, english: str, pos: str | None = None) -> Sequence[Translation]:
        """An English word's translations into the wordnet's language."""
        return self._find_translations(f"\t{lemma_key(english)}", pos)

    def translations_of(self, word: str, pos: str | None = None) -> Sequence[Translation]:
        """The translations between English and this word of the wordnet's language."""
        return self._find_translations(lemma_key(word), pos)

    def all_translations(self) -> Iterator[Translation]:
        return chain.from_iterable(self._translation_tables)

    @cached_property
    def thesaurus(self) -> Thesaurus:
        return Thesaurus(self._tables("thesaurus", f"groups {self.language}", Group))

    @cached_property
    def sisters(self) -> Sisters:
        lexicons = sister_lexicons(self.language) if "sisters" in self.kinds else []
        return Sisters([(each.language, table) for each in lexicons if (table := concept_table(each))])

    def _find_translations(self, key: str, pos: str | None) -> Sequence[Translation]:
        found = (translation for table in self._translation_tables for translation in table.find(key))
        return tuple(translation for translation in found if pos is None or translation.pos == pos)

    @cached_property
    def _dictionaries(self) -> dict[str, Dictionary]:
        tables = {code: self._tables("dictionary", f"senses {code}", Sense) for code in (self.language, "en")}
        return {code: Dictionary(code, found) for code, found in tables.items() if found}

    @cached_property
    def _translation_tables(self) -> list[Table[Translation]]:
        return self._tables("dictionary", f"translations {self.language}", Translation)

    def _tables(self, kind: str, name: str, record: Any) -> list[Table]:
        """They are in the order of their keys, so that row numbers depend on content alone."""
        tables = [file.table(name, record) for file in self._files] if kind in self.kinds else []
        return sorted({table.key: table for table in tables if table}.values(), key=lambda table: table.key)

    @cached_property
    def _files(self) -> list[TableFile]:
        return list(map(open_reference, reference_files()))
