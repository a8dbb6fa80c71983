"""The words that wordnets in other languages have for a concept, joined by its ILI."""

import io
from collections.abc import Sequence

from lexenrich import cache
from lexenrich.records import Lexicon, lemma_key
from lexenrich.references.folder import Reference
from lexenrich.references.tables import Table, TableFile, TableWriter
from lexenrich.wordnet import catalogue, concepts

Concept = tuple[str, tuple[str, ...]]  # an ILI and its words


class Sisters:
    """Several wordnets in one language are read as one. It is false when there are no sisters."""

    def __init__(self, tables: Sequence[tuple[str, Table[Concept]]] = ()) -> None:
        self._tables = sorted(tables, key=lambda pair: (pair[0], pair[1].key))
        self.languages = tuple(dict.fromkeys(language for language, _ in self._tables))
        self.key = cache.digest([(language, table.key) for language, table in self._tables])

    def words(self, ili: str | None) -> dict[str, tuple[str, ...]]:
        """The concept's words in each language that has some."""
        found: dict[str, tuple[str, ...]] = {}
        for language, table in self._tables:
            for _, words in table.find(f"\t{ili}"):
                found[language] = tuple(dict.fromkeys(found.get(language, ()) + words))
        return found

    def ilis(self, word: str, language: str) -> tuple[str, ...]:
        """The concepts that a word of a sister language names."""
        tables = (table for own, table in self._tables if own == language)
        return tuple(dict.fromkeys(ili for table in tables for ili, _ in table.find(lemma_key(word))))

    def __bool__(self) -> bool:
        return bool(self._tables)


def sister_lexicons(language: str | None = None) -> list[Lexicon]:
    """The installed wordnets that can be sisters to one in this language."""
    return [lexicon for lexicon in catalogue.whole_wordnets() if lexicon.language not in ("en", language)]


def describe_sister(lexicon: Lexicon) -> Reference:
    table = concept_table(lexicon)
    contents = f"words for {len(table):,} concepts" if table else "no words with an ILI"
    return Reference(lexicon.specifier, "sister", (lexicon.language,), contents, table.key if table else "")


def concept_table(lexicon: Lexicon) -> Table[Concept] | None:
    """A wordnet's words by ILI, or None if it has no ILIs. The first call takes a second or two."""
    code = cache.source_digest(
        __name__, "lexenrich.references.tables", concepts, "lexenrich.wordnet.database"
    )
    name = f"sisters/{cache.digest(catalogue.content_mark(lexicon), code)}"
    if (data := cache.mapped(name)) is None:
        file = io.BytesIO()
        writer = TableWriter(file)
        for ili, words in concepts.words_by_ili(lexicon).items():
            writer.add("concepts", (ili, words), [f"\t{ili}", *map(lemma_key, words)])  # no word has a tab
        writer.finish()
        cache.save(name, data := memoryview(file.getvalue()))
    return TableFile(data).table("concepts", Concept)
