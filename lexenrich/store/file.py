"""One SQLite file, shared between threads and processes, that exists only once something is written."""

import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from lexenrich.errors import InputError, StoreError
from lexenrich.store.schema import APPLICATION_ID, FORMAT, VIEWS, migrate

PATIENCE = 120  # seconds to wait for another process, which may be importing a large table

_REMEDIES = {
    sqlite3.SQLITE_FULL: "the disk is full. Free some space and try again",
    sqlite3.SQLITE_IOERR: "the disk is full or failing. Free some space and try again",
    sqlite3.SQLITE_BUSY: "another process is holding it. Try again when that has finished",
    sqlite3.SQLITE_READONLY: "it is read-only or was moved. Work on a copy in a folder that you can write to",
    sqlite3.SQLITE_CANTOPEN: "its folder is missing or read-only. Choose another project file",
    sqlite3.SQLITE_NOTADB: "it is not a lexenrich project, or is damaged. Choose another project file",
    sqlite3.SQLITE_CORRUPT: "it is damaged, and was left untouched. Restore it from a copy",
}


def is_database(path: Path) -> bool:
    """False of a pipe, whose first bytes would be lost by looking, and of what cannot be read."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(16) == b"SQLite format 3\0"
    return False


class ProjectFile:
    """A file of an older format is read through an upgraded copy in memory, until something is written."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.lock = threading.RLock()
        self._db: sqlite3.Connection | None = None
        self._rehearsal: sqlite3.Connection | None = None
        self._is_old = False
        self._copy: tuple[int, sqlite3.Connection] | None = None  # with the file's `data_version`

    @property
    def exists(self) -> bool:
        with self.reading() as db:
            return db is not None

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection | None]:
        """One consistent state of the file, or None while there is no project yet."""
        with self.lock:
            for db in self._rehearsal, self._db, self._copy and self._copy[1]:
                if db and db.in_transaction:
                    yield db
                    return
            with self._explained(f"{self.path} cannot be read"):
                if db := self._open(create=False):
                    db = self._upgraded_copy(db) if self._is_old else db
                    with db:
                        db.execute("BEGIN")
                        yield db
                else:
                    yield None

    def write[T](self, work: Callable[[sqlite3.Connection], T], what: str) -> T:
        """Run `work` with every other writer shut out. All of it is on disk on return, or none on error."""
        with self.lock, self._explained(f"{what} was not saved in {self.path}"):
            if not self.exists or self._is_old:
                self._rehearse(work)
            db = self._open(create=True)
            assert db is not None
            with db:
                db.execute("BEGIN IMMEDIATE")
                return work(db)

    @contextmanager
    def savepoint(self) -> Iterator[None]:
        """Inside a write: a part of it that an error takes back alone."""
        with self.reading() as db:
            assert db is not None
            db.execute("SAVEPOINT step")
            try:
                yield
            except Exception:
                if db.in_transaction:  # a full disk has already taken back the whole write
                    db.execute("ROLLBACK TO step")
                raise
            finally:
                if db.in_transaction:
                    db.execute("RELEASE step")

    def protect(self, output: Path) -> None:
        """Refuse an output that is this file or its journal, under whatever name or link, or any database."""
        own = self.path.resolve()
        linked = output.exists() and own.exists() and output.samefile(own)
        if linked or output.resolve() in (own, own.with_name(f"{own.name}-journal")):
            raise StoreError(
                f"{output} is the project file, which holds your decisions. Choose another name."
            )
        if is_database(output):
            raise InputError(f"{output} is a database, such as a colleague's project. Choose another name.")

    def close(self) -> None:
        with self.lock:
            self._drop_copy()
            if self._db:
                self._db.close()
            self._db = None

    def _rehearse(self, work: Callable[[sqlite3.Connection], object]) -> None:
        """Try the first write in memory, so that a refused one creates no file and upgrades none."""
        self._rehearsal = db = _in_memory(self._db)
        try:
            db.execute("BEGIN")
            work(db)
        finally:
            self._rehearsal = None
            db.close()

    def _upgraded_copy(self, db: sqlite3.Connection) -> sqlite3.Connection:
        (version,) = db.execute("PRAGMA data_version").fetchone()
        if not self._copy or self._copy[0] != version:
            self._drop_copy()
            self._copy = version, _in_memory(db)
        return self._copy[1]

    def _drop_copy(self) -> None:
        if self._copy:
            self._copy[1].close()
        self._copy = None

    def _open(self, create: bool) -> sqlite3.Connection | None:
        if not self._db and (create or self.path.exists()):
            self._connect(create)
        if self._db and self._is_old and create:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                migrate(self._db)
            self._db.executescript(VIEWS)
            self._is_old = False
            self._drop_copy()
        return self._db

    def _connect(self, create: bool) -> None:
        if self.path.is_dir():
            raise StoreError(f"{self.path} is a folder. A project is a file: give its name.")
        db = sqlite3.connect(self.path, timeout=PATIENCE, isolation_level=None, check_same_thread=False)
        try:
            version = self._verify(db)
            if version == 0 and not create:
                return
            # The rollback journal, unlike a write-ahead log, leaves every saved decision in the one file.
            db.execute("PRAGMA synchronous = EXTRA")
            db.execute("PRAGMA temp_store = MEMORY")
            self._is_old = version < FORMAT
            if not self._is_old:
                db.executescript(VIEWS)
            self._db = db
        finally:
            if self._db is not db:
                db.close()

    def _verify(self, db: sqlite3.Connection) -> int:
        """The file's format version; 0 for the empty file that an interrupted first write leaves."""
        with db:
            db.execute("BEGIN")
            application, version = (
                db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("application_id", "user_version")
            )
            if not self.path.stat().st_size:
                return 0
            if application != APPLICATION_ID:
                raise StoreError(f"{self.path} cannot be read: {_REMEDIES[sqlite3.SQLITE_NOTADB]}.")
            if version > FORMAT:
                raise StoreError(
                    f"{self.path} was written by a newer lexenrich (format {version}; this one reads "
                    f"{FORMAT}). Upgrade lexenrich to open it."
                )
            if version < 1 or db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise StoreError(f"{self.path} cannot be read: {_REMEDIES[sqlite3.SQLITE_CORRUPT]}.")
        return version

    @contextmanager
    def _explained(self, outcome: str) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
            remedy = _REMEDIES.get(code, f"{error}. If it is damaged, restore it from a copy")
            raise StoreError(f"{outcome}: {remedy}.") from error


def _in_memory(original: sqlite3.Connection | None) -> sqlite3.Connection:
    """A project in this format: a copy of `original`, or else an empty one."""
    db = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    if original:
        original.backup(db)
    with db:
        db.execute("BEGIN")
        migrate(db)
    db.executescript(VIEWS)
    return db
