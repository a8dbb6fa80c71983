"""Changes wn's store all at once or not at all.

`wn.add` keeps its journal in memory, so a kill can ruin every installed wordnet, and its connection
belongs to one thread. Here wn's own inserts run on a connection of ours, with a journal on disk.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from copy import deepcopy
from pathlib import Path
from types import FunctionType
from typing import Any

import wn
from filelock import FileLock
from wn import _add, _db
from wn.util import ProgressHandler

from lexenrich.errors import InputError
from lexenrich.files import atomic_write
from lexenrich.records import Progress
from lexenrich.wordnet.catalogue import store_path
from lexenrich.wordnet.install.lmf_reader import Tree, specifier, undefined_reference


def relay(task: str, progress: Progress) -> type[ProgressHandler]:
    """wn's kind of progress bar, reporting to ours."""

    class Relay(ProgressHandler):
        kwargs: dict[str, Any]

        def update(self, n: int = 1, force: bool = False) -> None:
            self.kwargs["count"] += n
            progress(task, self.kwargs["count"], self.kwargs["total"])

    return Relay


@contextmanager
def transaction() -> Iterator[sqlite3.Connection]:
    """Whatever the caller has not committed is rolled back."""
    path = store_path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{path}.lock"):
            if not path.exists() or not path.stat().st_size:
                _create(path)
            with closing(sqlite3.connect(path, timeout=60)) as db:
                _db._check_schema_compatibility(db, path)
                db.execute("PRAGMA foreign_keys = ON")
                db.execute("PRAGMA cache_spill = OFF")  # others can read until the commit
                db.set_authorizer(_ignore_pragmas)
                db.execute("BEGIN IMMEDIATE")
                yield db
    except wn.DatabaseError as error:
        raise InputError(
            f"wn's store {path} is from another version of wn. Move it away and add the wordnets again."
        ) from error
    except (OSError, sqlite3.OperationalError) as error:
        raise InputError(
            f"wn's store {path} cannot be written ({error}), so nothing was added. "
            "Free some space, or set WN_DATA_DIR to another folder."
        ) from error
    except sqlite3.DatabaseError as error:
        raise InputError(
            f"wn's store {path} is damaged ({error}). Move it away and add the wordnets again."
        ) from error


def insert(
    db: sqlite3.Connection, lexicon: Tree, source: str, progress: Progress, task: str = "Adding"
) -> None:
    name = specifier(lexicon)
    # wn appends to the frames' lists of senses, and a lexicon is inserted twice when it is compared.
    resource: Any = {"lexicons": [{**lexicon, "frames": deepcopy(lexicon.get("frames", []))}]}
    try:
        _adder(db)(resource, {name: False}, relay(f"{task} {name}", progress)())
    except (sqlite3.IntegrityError, wn.Error, KeyError) as error:
        cause = undefined_reference(lexicon) or (
            "it names an item that its base lacks, or repeats an id" if "extends" in lexicon else error
        )
        raise InputError(f"{source} is not valid WN-LMF: {cause}. Mend it and add it again.") from error


def delete(db: sqlite3.Connection, name: str) -> list[str]:
    """Remove a lexicon. Its extensions cannot outlive it, and are returned."""
    extensions = db.execute(
        """SELECT e.specifier FROM lexicon_extensions x JOIN lexicons e ON e.rowid = x.extension_rowid
           JOIN lexicons b ON b.rowid = x.base_rowid WHERE b.specifier = ?""",
        [name],
    ).fetchall()
    gone = [other for (extension,) in extensions for other in (extension, *delete(db, extension))]
    db.execute("DELETE FROM lexicons WHERE specifier = ?", [name])
    return gone


def _adder(db: sqlite3.Connection) -> FunctionType:
    """wn's function that inserts a lexicon takes no connection, so this is a copy of it that uses ours."""
    names = {**vars(_add), "connect": lambda: nullcontext(db)}
    return FunctionType(_add._add_lexical_resource.__code__, names)


def _create(path: Path) -> None:
    with closing(sqlite3.connect(":memory:")) as db, atomic_write(path) as file:
        _db._init_db(db)
        file.write(db.serialize())


def _ignore_pragmas(action: int, *_: object) -> int:
    return sqlite3.SQLITE_IGNORE if action == sqlite3.SQLITE_PRAGMA else sqlite3.SQLITE_OK
