"""The wordnets in wn's store, opened as views through a cached snapshot."""

import gc
import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

import msgspec

from lexenrich import cache
from lexenrich.errors import InputError, NotFoundError
from lexenrich.languages import LANGUAGES
from lexenrich.records import Lexicon
from lexenrich.wordnet.database import read_content
from lexenrich.wordnet.direction import turn_stored_links
from lexenrich.wordnet.ordering import usual_words_first
from lexenrich.wordnet.pivot import has_hierarchy, join
from lexenrich.wordnet.receipts import Receipts
from lexenrich.wordnet.snapshot import Snapshot
from lexenrich.wordnet.view import View

STARTERS = ("starter-en", "starter-pt")

_SNAPSHOT_CODE = (
    "lexenrich.records",
    "lexenrich.links",
    "lexenrich.languages.frequency",
    *(f"lexenrich.wordnet.{name}" for name in ("database", "direction", "ordering", "pivot", "snapshot")),
    __name__,
)


def store_path() -> Path:
    """wn's database, found without the cost of importing wn."""
    if wn := sys.modules.get("wn"):
        return wn.config.database_path
    return Path(os.environ.get("WN_DATA_DIR") or Path.home() / ".wn_data").expanduser() / "wn.db"


@contextmanager
def reading() -> Iterator[sqlite3.Connection]:
    """A connection of our own to wn's store, so that no thread shares wn's."""
    try:
        with closing(sqlite3.connect(store_path())) as db:
            db.execute("PRAGMA query_only = ON")
            yield db
    except sqlite3.DatabaseError as error:
        raise InputError(
            f"wn's store {store_path()} cannot be read ({error}). Move it away and add the wordnets again."
        ) from error


def installed() -> list[Lexicon]:
    """In the order of installation."""
    if not store_path().is_file() or not store_path().stat().st_size:
        return []
    with reading() as db:
        rows = db.execute("SELECT id, version, language, label FROM lexicons ORDER BY rowid").fetchall()
    return [Lexicon(id, version, tag.split("-")[0].lower(), label) for id, version, tag, label in rows]


def whole_wordnets() -> list[Lexicon]:
    """The installed wordnets, less extensions and the bundled samples."""
    lexicons = [lexicon for lexicon in installed() if lexicon.id not in STARTERS]
    if not lexicons:
        return []
    with reading() as db:
        return [lexicon for lexicon in lexicons if len(lexicon_rows(db, lexicon.specifier)) == 1]


def content_mark(lexicon: Lexicon) -> str:
    """Changes whenever the installed wordnet may have. Finding it reads none of the wordnet."""
    mark = Receipts.of(store_path()).mark(lexicon.specifier)
    return cache.digest(str(store_path().resolve()), lexicon.specifier, mark)


def find_lexicon(name: str) -> Lexicon:
    """The wordnet called `ID` or `ID:VERSION`; of several versions, the last installed."""
    lexicons = installed()
    for lexicon in reversed(lexicons):
        if name.strip().lower() in (lexicon.id.lower(), lexicon.specifier.lower()):
            return lexicon
    present = ", ".join(lexicon.specifier for lexicon in lexicons) or "none"
    raise NotFoundError(
        f"Wordnet {name!r} is not installed (installed: {present}). Run: lexenrich add {name}"
    )


def open_view(name: str) -> View:
    """The installed wordnet, unchanged. The first call after it or its pivot changes takes some seconds."""
    lexicon = find_lexicon(name)
    receipts = Receipts.of(store_path())
    pivots = [] if lexicon.language == "en" else _possible_pivots(lexicon)
    marks = [(name, receipts.mark(name)) for name in (lexicon.specifier, *pivots)]
    stamp = cache.digest(cache.source_digest(*_SNAPSHOT_CODE), marks).encode()
    file = f"snapshots/{cache.digest(str(store_path().resolve()), lexicon.specifier)}"
    with collector_paused():
        stored = cache.load(file)
        if stored is None or not stored.startswith(stamp):
            stored = stamp + msgspec.msgpack.encode(_read_snapshot(lexicon, pivots))
            cache.save(file, stored)
        return View(msgspec.msgpack.decode(memoryview(stored)[len(stamp) :], type=Snapshot))


def lexicon_rows(db: sqlite3.Connection, specifier: str) -> list[int]:
    """The rowid of a lexicon, then those of the bases that it extends."""
    rows = [db.execute("SELECT rowid FROM lexicons WHERE specifier = ?", [specifier]).fetchone()[0]]
    for row in rows:
        bases = db.execute("SELECT base_rowid FROM lexicon_extensions WHERE extension_rowid = ?", [row])
        rows += [base for (base,) in bases if base is not None]
    return rows


def requirements(db: sqlite3.Connection, specifier: str) -> list[str]:
    """The wordnets that a lexicon requires; for an extension, those that its base does."""
    sql = "SELECT provider_id || ':' || provider_version FROM lexicon_dependencies WHERE dependent_rowid = ?"
    return [name for (name,) in db.execute(sql, lexicon_rows(db, specifier)[-1:])]


def _read_snapshot(lexicon: Lexicon, pivots: list[str]) -> Snapshot:
    with reading() as db:
        pivot = _closest(db, lexicon, pivots)
        own = read_content(db, lexicon_rows(db, lexicon.specifier))
        turn_stored_links(own, db, lexicon_rows(db, lexicon.specifier))
        if lexicon.language in LANGUAGES:
            usual_words_first(own, lexicon.language)
        borrow, required = not has_hierarchy(own), requirements(db, lexicon.specifier)
        missing = set(required) - {other.specifier for other in installed()}
        if missing and borrow and lexicon.language != "en" and pivot not in required:
            raise NotFoundError(
                f"{lexicon.specifier} takes its links and definitions from {min(missing)}, which is not "
                f"installed. Run: lexenrich add {min(missing)}"
            )
        if pivot is None:
            return Snapshot.pack(lexicon, own.synsets.values(), own.senses)
        lender = read_content(db, lexicon_rows(db, pivot))
        turn_stored_links(lender, db, lexicon_rows(db, pivot))
    synsets, english = join(own, lender, borrow, pivot in required)
    if not english:  # no ILI in common
        return Snapshot.pack(lexicon, own.synsets.values(), own.senses)
    return Snapshot.pack(replace(lexicon, pivot=pivot, borrows_links=borrow), synsets, own.senses, english)


def _possible_pivots(lexicon: Lexicon) -> list[str]:
    """The English wordnet that it requires; if it requires none, all that are installed."""
    english = [other.specifier for other in installed() if other.language == "en"]
    with reading() as db:
        return [name for name in requirements(db, lexicon.specifier) if name in english][:1] or english


def _closest(db: sqlite3.Connection, lexicon: Lexicon, pivots: list[str]) -> str | None:
    """The one that has most of the lexicon's concepts, and of those the largest."""

    def ilis(name: str) -> set[int]:
        sql = "SELECT ili_rowid FROM synsets WHERE lexicon_rowid = ? AND ili_rowid NOT NULL"
        return {ili for (ili,) in db.execute(sql, lexicon_rows(db, name)[-1:])}

    if len(pivots) < 2:
        return next(iter(pivots), None)
    own, theirs = ilis(lexicon.specifier), {name: ilis(name) for name in pivots}
    return max(pivots, key=lambda name: (len(own & theirs[name]), len(theirs[name])))


@contextmanager
def collector_paused() -> Iterator[None]:
    """Collecting garbage among a million new objects would double the time, and free nothing."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
