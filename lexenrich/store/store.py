"""A project file with its settings and its trained probes."""

import json
import sqlite3
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from lexenrich.errors import NotFoundError, StoreError
from lexenrich.records import Relation
from lexenrich.store.file import ProjectFile
from lexenrich.store.log import Log, timestamp


@dataclass(frozen=True, slots=True)
class ProbeVersion:
    relation: Relation
    version: int  # from 1, for each relation
    created: str
    live: bool
    body: Any  # JSON data


class Store:
    """`wordnet` is the edition that this process works on; the first write records it in the file."""

    def __init__(self, path: Path) -> None:
        self.file = ProjectFile(path)
        self.wordnet: str = self.setting("wordnet", "")

    @property
    def log(self) -> Log:
        return Log(self.file, self.edition(self.wordnet))

    def edition(self, wordnet: str) -> str:
        """The name under which the log keeps the decisions about this wordnet's latest content."""
        return self.setting("editions", {}).get(wordnet, wordnet)

    def close(self) -> None:
        self.file.close()

    def write[T](self, work: Callable[[sqlite3.Connection], T], what: str = "The decision") -> T:
        def guarded(db: sqlite3.Connection) -> T:
            db.execute("INSERT OR IGNORE INTO settings VALUES ('wordnet', ?)", [json.dumps(self.wordnet)])
            if (stored := self.setting("wordnet")) != self.wordnet:
                raise StoreError(
                    f"{what} was not saved: {self.file.path} is now a project on {stored}, not on "
                    f"{self.wordnet}. Open it again."
                )
            return work(db)

        return self.file.write(guarded, what)

    def setting(self, name: str, default: Any = None) -> Any:
        with self.file.reading() as db:
            row = db.execute("SELECT value FROM settings WHERE name = ?", [name]).fetchone() if db else None
        value = self._decoded(row[0]) if row else None
        return default if value is None else value

    def set_setting(self, name: str, value: object) -> None:
        """None brings the default back."""
        self.write(lambda db: put_setting(db, name, value), "The setting")

    def probes(self, relation: Relation | None = None, *, only_live: bool = False) -> list[ProbeVersion]:
        """Oldest first."""
        sql = "SELECT * FROM probes WHERE relation = ifnull(?, relation) AND live >= ? ORDER BY 1, 2"
        with self.file.reading() as db:
            rows = db.execute(sql, [relation, only_live]).fetchall() if db else []
        return [
            ProbeVersion(Relation(r), v, at, bool(on), self._decoded(body)) for r, v, at, on, body in rows
        ]

    def live_probe(self, relation: Relation) -> ProbeVersion | None:
        return next(iter(self.probes(relation, only_live=True)), None)

    def add_probe(self, relation: Relation, body: object, *, live: bool = False) -> ProbeVersion:
        def add(db: sqlite3.Connection) -> ProbeVersion:
            version = len(self.probes(relation)) + 1
            row = [relation, version, timestamp(datetime.now(UTC)), json.dumps(body)]
            db.execute("INSERT INTO probes VALUES (?, ?, ?, 0, ?)", row)
            if live:
                self._make_live(db, relation, version)
            return self.probes(relation)[-1]

        return self.write(add, "The probe")

    def set_live_probe(self, relation: Relation, version: int | None) -> None:
        """None goes back to the starting ranker."""
        self.write(lambda db: self._make_live(db, relation, version), "The probe")

    def _make_live(self, db: sqlite3.Connection, relation: Relation, version: int | None) -> None:
        if version is not None and not 1 <= version <= len(self.probes(relation)):
            raise NotFoundError(f"There is no {relation} probe {version}. `lexenrich probes` lists them.")
        db.execute("UPDATE probes SET live = version IS ? WHERE relation = ?", [version, relation])

    def _decoded(self, text: str) -> Any:
        try:
            return json.loads(text)
        except ValueError as error:
            raise StoreError(f"{self.file.path} is damaged ({error}). Restore it from a copy.") from error


def put_setting(db: sqlite3.Connection, name: str, value: object) -> None:
    """Inside a write that is already open."""
    db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", [name, json.dumps(value)])
