"""Puts lexicons in the store, and never lets old content stand under the name of new."""

import sqlite3
from dataclasses import dataclass

from lexenrich.errors import InputError, NotFoundError
from lexenrich.records import Progress
from lexenrich.wordnet.catalogue import store_path
from lexenrich.wordnet.install.lmf_reader import Tree, specifier
from lexenrich.wordnet.install.transaction import delete, insert, transaction
from lexenrich.wordnet.inventory import Inventory
from lexenrich.wordnet.lmf.whole import fingerprint
from lexenrich.wordnet.receipts import Receipts

_SAME = ", with the same content"


@dataclass(frozen=True)
class Edition:
    name: str  # ID:VERSION
    tree: Tree | None = None  # None: it is installed, so it was not read
    origin: str = ""  # for messages
    checksum: str = ""  # of its file
    wanted: bool = True  # asked for, and not only required by one that was
    replaces: bool = False


def add_editions(editions: list[Edition], progress: Progress) -> list[str]:
    """All of them, or none. Returns what the user should know besides."""
    news = [
        f"{edition.name} is already installed{_SAME if edition.checksum else ''}."
        for edition in editions
        if edition.tree is None
    ]
    trees = [(edition, edition.tree) for edition in editions if edition.tree]
    if not trees:
        return news
    with transaction() as db:
        receipts, before = Receipts.of(store_path()), _names(db)
        inserted: set[str] = set()
        files: dict[str, list[str]] = {}
        for edition, tree in sorted(trees, key=lambda pair: "extends" in pair[1]):
            if "extends" in tree and (base := specifier(tree["extends"])) not in _names(db):
                raise NotFoundError(
                    f"{edition.name} extends {base}, which is not installed. Run: lexenrich add {base}"
                )
            if edition.checksum:
                files.setdefault(edition.checksum, []).append(edition.name)
            if edition.name in _names(db):
                if _is_same(db, edition, tree, progress):
                    news.append(f"{edition.name} is already installed{_SAME}.")
                    continue
                news += _make_way(db, edition, progress)
            insert(db, tree, edition.origin, progress)
            inserted.add(edition.name)
        if inserted:  # committing only a trial would still rewrite the file
            db.commit()
        receipts.renew(store_path(), (before & _names(db)) - inserted, files)
    return news


def remove_edition(name: str) -> None:
    with transaction() as db:
        receipts = Receipts.of(store_path())
        delete(db, name)
        db.commit()
        receipts.renew(store_path(), _names(db), {})


def _names(db: sqlite3.Connection) -> set[str]:
    return {name for (name,) in db.execute("SELECT specifier FROM lexicons")}


def _is_same(db: sqlite3.Connection, edition: Edition, tree: Tree, progress: Progress) -> bool:
    """Install it beside its namesake for a moment, so that both are seen as wn stores them."""
    progress(f"Comparing with the installed {edition.name}", 0, 0)
    old = fingerprint(Inventory(db, edition.name))
    db.execute("SAVEPOINT trial")
    db.execute("UPDATE lexicons SET specifier = '', id = '' WHERE specifier = ?", [edition.name])
    insert(db, tree, edition.origin, progress, "Comparing")
    new = fingerprint(Inventory(db, edition.name))
    db.execute("ROLLBACK TO trial")
    return old == new


def _make_way(db: sqlite3.Connection, edition: Edition, progress: Progress) -> list[str]:
    if not edition.replaces:
        raise InputError(
            f"{edition.name} is already installed, with content that is different from {edition.origin}. "
            "Give the file another version, or replace it.",
            replace=True,
        )
    progress(f"Removing the old {edition.name}", 0, 0)
    gone = [f"Removed {extension}, which extended it." for extension in delete(db, edition.name)]
    return [f"Replaced the old {edition.name}.", *gone]
