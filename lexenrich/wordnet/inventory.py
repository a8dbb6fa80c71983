"""What a view leaves out and an export needs: the entries and senses behind an installed wordnet's words."""

import json
import re
import sqlite3
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import NamedTuple

from lexenrich.records import Lexicon, Sense, Synset
from lexenrich.wordnet.catalogue import find_lexicon, lexicon_rows, reading
from lexenrich.wordnet.database import bare_lemma

_PRINCETON_30 = ("omw-en", "omw-en30", "own-en", "pwn30")
_OFFSET = re.compile(r"(\d{8})-([nvasr])$")
_AMONG = "IN (SELECT value FROM json_each(?))"


class StoredSense(NamedTuple):
    id: str
    entry: str
    entry_row: int
    entry_pos: str


class Inventory:
    def __init__(self, db: sqlite3.Connection, specifier: str) -> None:
        self.db = db
        self.id, self.version = specifier.split(":", 1)
        self.rows = lexicon_rows(db, specifier)
        self.scope = f"lexicon_rowid IN ({','.join(map(str, self.rows))})"

    def has(self, table: str, id: str) -> bool:
        return bool(self.db.execute(f"SELECT 1 FROM {table} WHERE id = ? AND {self.scope}", [id]).fetchone())

    def senses(self, sense: Sense) -> list[StoredSense]:
        """One, unless the file lists the word twice in the synset."""
        rows = self.db.execute(
            f"""SELECT f.form, s.id, e.id, e.rowid, e.pos FROM synsets y
                CROSS JOIN senses s ON s.synset_rowid = y.rowid JOIN entries e ON e.rowid = s.entry_rowid
                JOIN forms f ON f.entry_rowid = e.rowid AND f.rank = 0
                WHERE y.id = ? AND y.{self.scope} AND s.{self.scope} ORDER BY s.rowid""",
            [sense.synset],
        )
        return [StoredSense(*found) for form, *found in rows if bare_lemma(form) == sense.lemma]

    def entry(self, lemma: str, synset: Synset) -> str | None:
        """The entry that a new sense of this word joins: of homographs, the first."""
        forms = [lemma, unicodedata.normalize("NFD", lemma), *(f"{lemma}({x})" for x in ("a", "p", "ip"))]
        row = self.db.execute(
            f"""SELECT e.id FROM forms f CROSS JOIN entries e ON e.rowid = f.entry_rowid
                WHERE f.form IN (?, ?, ?, ?, ?) AND f.rank = 0 AND e.{self.scope} AND e.pos IN (?, ?)
                ORDER BY length(f.form), e.pos, e.rowid""",
            [*forms, synset.pos, "s" if synset.satellite else synset.pos],
        ).fetchone()
        return row and row[0]

    def last_sense_number(self, entry: str) -> int:
        """No sense of the entry is written with a higher one. Entries that share an index share numbers."""
        rows = self.db.execute(
            f"""SELECT s.entry_rank FROM entries e CROSS JOIN senses s ON s.entry_rowid = e.rowid
                WHERE e.id = ? AND e.{self.scope} AND s.{self.scope}""",
            [entry],
        )
        numbers = [number for (number,) in rows]
        return max(*numbers, self._last_by_index.get(entry, 0), 0) + len(numbers) - len(set(numbers))

    @cached_property
    def _last_by_index(self) -> dict[str, int]:
        rows = self.db.execute(
            f"""SELECT json_group_array(DISTINCT e.id), max(s.entry_rank) FROM entry_index i
                JOIN entries e ON e.rowid = i.entry_rowid JOIN senses s ON s.entry_rowid = e.rowid
                WHERE e.{self.scope} AND s.{self.scope} GROUP BY i.lemma, e.pos
                HAVING count(DISTINCT e.id) > 1"""
        )
        return {entry: last for entries, last in rows for entry in json.loads(entries)}

    @cached_property
    def frames(self) -> dict[str, str | None]:
        """The id of each syntactic frame. One that sat on its entry, as in WN-LMF 1.0, has none."""
        sql = f"SELECT frame, id FROM syntactic_behaviours WHERE {self.scope} ORDER BY rowid"
        ids: dict[str, str | None] = {}
        for frame, id in self.db.execute(sql):
            ids.setdefault(frame, id)
        return ids

    def other_link_types(self, source: Sense, target: Sense) -> list[str]:
        """The names, such as `agent`, that `dc:type` gives to the `other` links between two senses."""
        rows = (
            self.db.execute(
                f"""SELECT r.metadata FROM senses s CROSS JOIN sense_relations r ON r.source_rowid = s.rowid
                    JOIN relation_types k ON k.rowid = r.type_rowid JOIN senses t ON t.rowid = r.target_rowid
                    WHERE s.id = ? AND t.id = ? AND k.type = 'other' AND r.{self.scope} ORDER BY r.rowid""",
                [start.id, end.id],
            )
            for start in self.senses(source)
            for end in self.senses(target)
        )
        return [json.loads(about or "{}").get("type", "other") for found in rows for (about,) in found]

    def link_metadata(self, sources: Sequence[str], kind: str, targets: Sequence[str]) -> dict[str, str]:
        """That of the first such link from one of these synsets to one of those."""
        rows = self.db.execute(
            f"""SELECT r.metadata FROM synsets s CROSS JOIN synset_relations r ON r.source_rowid = s.rowid
                JOIN relation_types k ON k.rowid = r.type_rowid JOIN synsets t ON t.rowid = r.target_rowid
                WHERE s.id {_AMONG} AND k.type = ? AND t.id {_AMONG} AND r.{self.scope} ORDER BY r.rowid""",
            [json.dumps(sources), kind, json.dumps(targets)],
        )
        return next((json.loads(about) for (about,) in rows if about), {})

    def example_metadata(self, synsets: Sequence[str], example: str) -> dict[str, str]:
        rows = self.db.execute(
            f"""SELECT x.example, x.metadata FROM synsets s CROSS JOIN synset_examples x
                ON x.synset_rowid = s.rowid WHERE s.id {_AMONG} AND x.{self.scope} ORDER BY x.rowid""",
            [json.dumps(synsets)],
        )
        return next(
            (json.loads(about) for text, about in rows if about and example_as_shown(text) == example), {}
        )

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


def example_as_shown(stored: str | None) -> str:
    return " ".join((stored or "").split()).strip('"')


@contextmanager
def inventory(lexicon: Lexicon) -> Iterator[Inventory]:
    specifier = find_lexicon(lexicon.specifier).specifier
    with reading() as db:
        db.execute("BEGIN")  # one state of the store throughout, whatever is installed meanwhile
        yield Inventory(db, specifier)
