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
from lexenrich.wordnet.database import bare_lemma, read_content
from lexenrich.wordnet.ordering import usual_words_first
from lexenrich.wordnet.pivot import has_hierarchy, join
from lexenrich.wordnet.receipts import Receipts
from lexenrich.wordnet.snapshot import FORMAT, Snapshot
from lexenrich.wordnet.view import View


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
    lexicons = [lexicon for lexicon in installed() if not lexicon.id.startswith("starter-")]
    if not lexicons:
        return []
    with reading() as db:
        return [lexicon for lexicon in lexicons if len(lexicon_rows(db, lexicon.specifier)) == 1]


def content_mark(lexicon: Lexicon) -> str:
    """Changes whenever the installed wordnet may have. Finding it reads none of the wordnet."""
    mark = Receipts.of(store_path()).mark(lexicon.specifier)
    return cache.digest(str(store_path().resolve()), lexicon.specifier, mark)


def words_by_ili(lexicon: Lexicon) -> dict[str, tuple[str, ...]]:
    """The members of each synset that has some, and has an ILI."""
    found: dict[str, dict[str, None]] = {}
    with reading() as db:
        for ili, written in db.execute(
            """SELECT i.id, f.form FROM senses s JOIN synsets y ON y.rowid = s.synset_rowid
               JOIN ilis i ON i.rowid = y.ili_rowid JOIN forms f ON f.entry_rowid = s.entry_rowid
               WHERE f.rank = 0 AND s.lexicon_rowid = ? ORDER BY y.rowid, s.synset_rank, s.rowid""",
            lexicon_rows(db, lexicon.specifier)[:1],
        ):
            if word := bare_lemma(written):
                found.setdefault(ili, {})[word] = None
    return {ili: tuple(words) for ili, words in found.items()}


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
    pivot = None if lexicon.language == "en" else _choose_pivot(lexicon)
    stamp = cache.digest(
        FORMAT, receipts.mark(lexicon.specifier), pivot, pivot and receipts.mark(pivot)
    ).encode()
    file = f"snapshots/{cache.digest(str(store_path().resolve()), lexicon.specifier)}"
    with collector_paused():
        stored = cache.load(file)
        if stored is None or not stored.startswith(stamp):
            stored = stamp + msgspec.msgpack.encode(_read_snapshot(lexicon, pivot))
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


def _read_snapshot(lexicon: Lexicon, pivot: str | None) -> Snapshot:
    with reading() as db:
        own = read_content(db, lexicon_rows(db, lexicon.specifier))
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
        synsets, english = join(own, read_content(db, lexicon_rows(db, pivot)), borrow, pivot in required)
    if not english:  # no ILI in common
        return Snapshot.pack(lexicon, own.synsets.values(), own.senses)
    return Snapshot.pack(replace(lexicon, pivot=pivot, borrows_links=borrow), synsets, own.senses, english)


def _choose_pivot(lexicon: Lexicon) -> str | None:
    """The English wordnet that it requires; if it requires none, the largest installed."""
    english = [other.specifier for other in installed() if other.language == "en"]
    with reading() as db:
        if required := [name for name in requirements(db, lexicon.specifier) if name in english]:
            return required[0]
        sql = "SELECT count(*) FROM synsets JOIN lexicons l ON l.rowid = lexicon_rowid WHERE specifier = ?"
        return max(english, key=lambda name: db.execute(sql, [name]).fetchone(), default=None)


@contextmanager
def collector_paused() -> Iterator[None]:
    """Collecting garbage among a million new objects would double the time, and free nothing."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
