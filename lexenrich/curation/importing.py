"""Decisions from elsewhere: a colleague's project file, or a table. Importing twice changes nothing."""

from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from lexenrich.curation.conflicts import conflicts
from lexenrich.curation.ledger import Ledger
from lexenrich.curation.merging import merge_project
from lexenrich.curation.table import read_rows
from lexenrich.curation.table_import import Counts, import_rows
from lexenrich.errors import InputError
from lexenrich.store.file import is_database
from lexenrich.store.store import Store
from lexenrich.wordnet.catalogue import collector_paused


@dataclass(frozen=True)
class Imported:
    added: int
    known: int  # the project had them already
    undone: int = 0  # groups that the colleague has taken back
    conflicts: int = 0  # in the project now
    corrected: int = 0  # rows of an exported table that were changed, and are among those added
    restored: int = 0  # rows that the project had undone, and are among those added
    outdated: int = 0  # known rows that later decisions have superseded, and that stay so
    undecided: int = 0  # rows with no verdict, which were passed over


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
        counts = import_rows(ledger, path, decided) if decided else Counts()
        done = Imported(**counts._asdict(), undecided=len(rows) - len(decided))
    return replace(done, conflicts=len(conflicts(ledger)))
