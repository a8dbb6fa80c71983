"""Groups of words that are near in meaning."""

from collections.abc import Sequence
from functools import lru_cache

from lexenrich.cache import digest
from lexenrich.records import lemma_key
from lexenrich.references.tables import Table

Group = tuple[str, ...]


class Thesaurus:
    """The installed thesauri of one language, read as one. It is false when there are none."""

    def __init__(self, tables: Sequence[Table[Group]] = ()) -> None:
        self._tables = tables
        self.key = digest([table.key for table in tables])
        self.groups = lru_cache(maxsize=5_000)(self._groups)

    def _groups(self, word: str) -> Sequence[Group]:
        """Every group that holds the word."""
        key = lemma_key(word)
        return tuple(group for table in self._tables for group in table.find(key))

    def __bool__(self) -> bool:
        return bool(self._tables)
