"""What a view leaves out and an export needs: the entries and senses behind an installed wordnet's words."""

import re
import sqlite3
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from lexenrich.records import Lexicon, Synset
from lexenrich.wordnet.catalogue import find_lexicon, lexicon_rows, reading
from lexenrich.wordnet.database import bare_lemma

_PRINCETON_30 = ("omw-en", "omw-en30", "own-en", "pwn30")
_OFFSET = re.compile(r"(\d{8})-([nvasr])$")


class Sense(NamedTuple):
    id: str
    entry: str


class Entry(NamedTuple):
    id: str
    last_rank: int  # of its senses


class Inventory:
    def __init__(self, db: sqlite3.Connection, specifier: str) -> None:
        self.db = db
        self.id, self.version = specifier.split(":", 1)
        self.rows = lexicon_rows(db, specifier)
        self.scope = f"lexicon_rowid IN ({','.join(map(str, self.rows))})"

    def has(self, table: str, id: str) -> bool:
        return bool(self.db.execute(f"SELECT 1 FROM {table} WHERE id = ? AND {self.scope}", [id]).fetchone())

    def senses(self, synset: str, lemma: str) -> list[Sense]:
        rows = self.db.execute(
            f"""SELECT s.id, e.id, f.form FROM synsets y CROSS JOIN senses s ON s.synset_rowid = y.rowid
                JOIN entries e ON e.rowid = s.entry_rowid
                JOIN forms f ON f.entry_rowid = e.rowid AND f.rank = 0
                WHERE y.id = ? AND y.{self.scope} AND s.{self.scope} ORDER BY s.rowid""",
            [synset],
        )
        return [Sense(id, entry) for id, entry, form in rows if bare_lemma(form) == lemma]

    def entry(self, lemma: str, synset: Synset) -> Entry | None:
        """The entry that a new sense of this word joins: of homographs, the first."""
        forms = [lemma, unicodedata.normalize("NFD", lemma), *(f"{lemma}({x})" for x in ("a", "p", "ip"))]
        row = self.db.execute(
            f"""SELECT e.id, (SELECT coalesce(max(entry_rank), 0) FROM senses
                              WHERE entry_rowid = e.rowid AND {self.scope})
                FROM forms f CROSS JOIN entries e ON e.rowid = f.entry_rowid
                WHERE f.form IN (?, ?, ?, ?, ?) AND f.rank = 0 AND e.{self.scope} AND e.pos IN (?, ?)
                ORDER BY length(f.form), e.pos, e.rowid""",
            [*forms, synset.pos, "s" if synset.satellite else synset.pos],
        ).fetchone()
        return row and Entry(*row)

    def states_link(self, ili: str | None, kind: str, target_ili: str | None) -> bool:
        found = self.db.execute(
            f"""SELECT 1 FROM ilis i CROSS JOIN synsets s ON s.ili_rowid = i.rowid
                CROSS JOIN synset_relations r ON r.source_rowid = s.rowid
                JOIN relation_types k ON k.rowid = r.type_rowid
                JOIN synsets t ON t.rowid = r.target_rowid JOIN ilis j ON j.rowid = t.ili_rowid
                WHERE i.id = ? AND k.type = ? AND j.id = ? AND r.{self.scope}""",
            [ili, kind, target_ili],
        )
        return bool(found.fetchone())

    def princeton_id(self, synset: Synset) -> str | None:
        """Its WordNet 3.0 offset and part of speech, from its own id or through its ILI."""
        twins = self.db.execute(
            """SELECT l.id, s.id FROM ilis i CROSS JOIN synsets s ON s.ili_rowid = i.rowid
               JOIN lexicons l ON l.rowid = s.lexicon_rowid WHERE i.id = ? ORDER BY s.rowid""",
            [synset.ili],
        )
        for id in synset.id, *(id for lexicon, id in twins if lexicon in _PRINCETON_30):
            if match := _OFFSET.search(id):
                return f"{match[1]}-{synset.pos}"
        return None


@contextmanager
def inventory(lexicon: Lexicon) -> Iterator[Inventory]:
    specifier = find_lexicon(lexicon.specifier).specifier
    with reading() as db:
        db.execute("BEGIN")  # one state of the store throughout, whatever is installed meanwhile
        yield Inventory(db, specifier)
