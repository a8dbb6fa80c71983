"""Puts lexicons in the store, and never lets old content stand under the name of new."""

import sqlite3
from dataclasses import dataclass

from lexenrich import cache
from lexenrich.errors import InputError, NotFoundError
from lexenrich.records import Progress
from lexenrich.wordnet.catalogue import store_path
from lexenrich.wordnet.inventory import Inventory
from lexenrich.wordnet.lmf.reader import Tree, specifier
from lexenrich.wordnet.lmf.whole import fingerprint
from lexenrich.wordnet.transaction import delete, insert, transaction

_SAME = ", with the same content"


@dataclass(frozen=True)
class Edition:
    name: str  # ID:VERSION
    tree: Tree | None = None  # None: it is installed, so it was not read
    origin: str = ""  # for messages
    checksum: str = ""  # of its file
    wanted: bool = True  # asked for, and not only required by one that was
    replaces: bool = False


def known_names(checksum: str) -> list[str]:
    """The lexicons that a file with this checksum put in the store, if nothing else has written since."""
    return [name for known, name in _receipts() if known == checksum]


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
        receipts = _receipts()
        changed = False
        for edition, tree in sorted(trees, key=lambda pair: "extends" in pair[1]):
            if "extends" in tree and not _is_installed(db, base := specifier(tree["extends"])):
                raise NotFoundError(
                    f"{edition.name} extends {base}, which is not installed. Run: lexenrich add {base}"
                )
            if _is_installed(db, edition.name):
                if _is_same(db, edition, tree, progress):
                    news.append(f"{edition.name} is already installed{_SAME}.")
                    continue
                news += _make_way(db, edition, progress)
                receipts = []
            insert(db, tree, edition.origin, progress)
            changed = True
        if changed:  # committing only a trial would still make every cached snapshot look stale
            db.commit()
        receipts += [[edition.checksum, edition.name] for edition, _ in trees if edition.checksum]
        cache.save(_receipt_file(), "\n".join(map("\t".join, [[_stamp()], *receipts])).encode())
    return news


def _is_installed(db: sqlite3.Connection, name: str) -> bool:
    return bool(db.execute("SELECT 1 FROM lexicons WHERE specifier = ?", [name]).fetchone())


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
            "Give the file another version, or add it with --replace."
        )
    progress(f"Removing the old {edition.name}", 0, 0)
    gone = [f"Removed {extension}, which extended it." for extension in delete(db, edition.name)]
    return [f"Replaced the old {edition.name}.", *gone]


def _receipt_file() -> str:
    return f"receipts/{cache.digest(str(store_path().resolve()))}"


def _stamp() -> str:
    stat = store_path().stat()
    return cache.digest(stat.st_size, stat.st_mtime_ns)


def _receipts() -> list[list[str]]:
    """[checksum, name] pairs. They only spare a comparison, which takes longer than installing."""
    stamp, *lines = bytes(cache.load(_receipt_file()) or b"").decode().split("\n")
    is_current = store_path().exists() and stamp == _stamp()
    return [line.split("\t", 1) for line in dict.fromkeys(lines)] if is_current else []
