"""The cache folder. All of it can be rebuilt: what is damaged is missing, and a failed write is no error."""

import ast
import functools
import hashlib
import mmap
import os
import sqlite3
import threading
import weakref
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import batched
from pathlib import Path
from types import ModuleType
from typing import IO

import platformdirs

from lexenrich.files import atomic_write

_maps: list[weakref.ref[mmap.mmap]] = []


def cache_folder() -> Path:
    return Path(os.environ.get("LEXENRICH_CACHE") or platformdirs.user_cache_dir("lexenrich"))


def digest(*parts: object) -> str:
    """A key for content: bytes as they are, and anything else by its `repr`."""
    state = hashlib.sha256()
    for part in parts:
        state.update(part if isinstance(part, bytes) else repr(part).encode())
        state.update(b"\0")
    return state.hexdigest()[:32]


@functools.cache
def source_digest(*modules: str | ModuleType) -> str:
    """A key for the code of these modules and packages, whatever their comments, docstrings and layout.

    One of lexenrich's own may be given by its dotted name, and is then not imported.
    """
    sources = [file.read_bytes() for module in modules for file in _source_files(module)]

    def parse() -> bytes:
        return digest(*map(_bare_code, sources)).encode()

    return get_or_build(f"code/{digest(*sources)}", parse).decode()  # parsing is slower than hashing


def _source_files(module: str | ModuleType) -> list[Path]:
    if isinstance(module, str):
        path = Path(__file__).parents[1].joinpath(*module.split("."))
        file = path / "__init__.py" if (path / "__init__.py").is_file() else path.with_suffix(".py")
    else:
        file = Path(str(module.__file__))
    return sorted(file.parent.rglob("*.py")) if file.name == "__init__.py" else [file]


def _bare_code(source: bytes) -> str:
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(node):
            del node.body[0]
    return ast.dump(tree)


def folder_stamp(name: str) -> list[tuple[str, int, int]]:
    """Changes when a file in the folder does. Empty if `name` is no folder."""
    files = sorted(Path(name).glob("*")) if Path(name).is_dir() else []
    return [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files]


def _checksum(data: bytes | memoryview) -> bytes:
    return zlib.crc32(data).to_bytes(4)


def load(name: str) -> bytes | None:
    """The file that `save` wrote under this name, if it is whole."""
    try:
        with (cache_folder() / name).open("rb", buffering=0) as file:
            stored, data = file.read(4), file.read()
    except OSError:
        return None
    return data if stored == _checksum(data) else None


def mapped(name: str) -> memoryview | None:
    """Like `load`, for a large file: only the parts that are used take up memory."""
    try:
        with (cache_folder() / name).open("rb") as file:
            stored, found = file.read(4), 0
            while block := file.read(1 << 20):
                found = zlib.crc32(block, found)
            if stored == found.to_bytes(4):
                return map_file(file)[4:]
    except OSError:
        pass
    return None


def map_file(file: IO[bytes]) -> memoryview:
    data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    _maps.append(weakref.ref(data, _maps.remove))
    return memoryview(data)


def release_mapped() -> None:
    """Hand back the pages of mapped files. Those that are used again come back by themselves."""
    for reference in _maps.copy() if hasattr(mmap, "MADV_DONTNEED") else ():
        if data := reference():
            data.madvise(mmap.MADV_DONTNEED)


def save(name: str, data: bytes | memoryview) -> None:
    path = cache_folder() / name
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with atomic_write(path) as file:
            file.write(_checksum(data))
            file.write(data)


def get_or_build(name: str, build: Callable[[], bytes]) -> bytes:
    """What `build` gives, built only if the cache lacks it."""
    if (stored := load(name)) is not None:
        return stored
    data = build()
    save(name, data)
    return data


def _whole(rows: Iterable[tuple]) -> dict[str, bytes]:
    """The values, by key, whose checksums hold."""
    return {
        key: value
        for key, stored in rows
        if isinstance(stored, bytes) and stored[:4] == _checksum(value := stored[4:])
    }


class KeyValueCache:
    """Many small values by key, shared between threads and processes. One with no name keeps nothing."""

    def __init__(self, name: str | None) -> None:
        self._keeps = name is not None
        self._path = cache_folder() / f"{name}.sqlite"
        self._lock = threading.Lock()
        self._db: sqlite3.Connection | None = None

    def get(self, keys: Iterable[str]) -> dict[str, bytes]:
        found: dict[str, bytes] = {}
        for batch in batched(keys, 900, strict=False):
            marks = ",".join("?" * len(batch))
            found |= _whole(self._run(f"SELECT key, value FROM entries WHERE key IN ({marks})", [batch]))
        return found

    def since(self, position: int) -> tuple[int, dict[str, bytes]]:
        """The position after the latest `put`, and the values put after the given one. The first is 0."""
        rows = self._run("SELECT rowid, key, value FROM entries WHERE rowid > ? ORDER BY rowid", [[position]])
        return rows[-1][0] if rows else position, _whole(row[1:] for row in rows)

    def fetch[T](
        self, items: Sequence[T], key: Callable[[T], str], make: Callable[[list[T]], list[bytes]]
    ) -> bytes:
        """The items' values end to end. Those that the cache lacks are made in one batch, and stored."""
        keys = [key(item) for item in items]
        stored = self.get(keys)
        if missing := {key: item for key, item in zip(keys, items, strict=True) if key not in stored}:
            fresh = dict(zip(missing, make([*missing.values()]), strict=True))
            self.put(fresh)
            stored |= fresh
        return b"".join(stored[key] for key in keys)

    def put(self, values: Mapping[str, bytes]) -> None:
        rows = [[key, _checksum(value) + value] for key, value in values.items()]
        self._run("INSERT OR REPLACE INTO entries VALUES (?, ?)", rows)

    def _run(self, sql: str, rows: Sequence[Sequence]) -> list[tuple]:
        if not self._keeps:
            return []
        with self._lock:
            try:
                self._db = self._db or self._connect()
                with self._db as db:
                    return [found for row in rows for found in db.execute(sql, row)]
            except OSError, sqlite3.OperationalError:  # full, read-only or busy
                pass
            except sqlite3.DatabaseError:  # damaged: start afresh
                self._db = None
                with suppress(OSError):
                    for file in self._path.parent.glob(self._path.name + "*"):
                        file.unlink()
            return []

    def _connect(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        db = sqlite3.connect(self._path, check_same_thread=False)
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = OFF")
        db.execute("CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, value BLOB)")
        return db
