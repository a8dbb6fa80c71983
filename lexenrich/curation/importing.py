"""Decisions from elsewhere: a colleague's project file, or a table. Importing twice changes nothing."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path

from lexenrich.curation.conflicts import conflicts
from lexenrich.curation.ledger import Ledger
from lexenrich.curation.merging import merge_project
from lexenrich.curation.table import read_rows
from lexenrich.curation.table_import import Imported, import_rows
from lexenrich.errors import InputError
from lexenrich.store.file import is_database
from lexenrich.store.store import Store
from lexenrich.wordnet.catalogue import collector_paused


def wordnet_of(path: Path) -> str | None:
    """The wordnet of a project file; None for any other kind of file."""
    if not is_database(path):
        return None
    with closing(Store(path)) as other:
        return other.wordnet


@collector_paused()
def import_file(ledger: Ledger, path: Path) -> Imported:
    if path.exists() and ledger.store.file.path.exists() and path.samefile(ledger.store.file.path):
        raise InputError(f"{path} is this project's own file. Name a colleague's, or a table.")
    if is_database(path):
        added, offered, undone = merge_project(ledger, path)
        done = Imported(added, offered - added, undone)
    else:
        rows = read_rows(path, ledger.base)
        decided = [(line, cells) for line, cells in rows if "verdict" in cells]
        done = import_rows(ledger, path, decided) if decided else Imported(0, 0)
        done = replace(done, undecided=len(rows) - len(decided))
    return replace(done, conflicts=len(conflicts(ledger)))
