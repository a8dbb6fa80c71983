"""A read-only file of tables whose records are found by row number or by word.

The ranker looks up hundreds of words for each list, from several threads and processes. The file is mapped
into memory, so it opens at once, is shared between processes, and needs no lock. It holds the records,
then four arrays for each table, then a footer that says where those are, and last the footer's position.
"""

import hashlib
from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import IO, Any

import msgspec
import numpy as np

_SIGNATURE = b"lexenrich tables 1"  # these files outlive upgrades, so another layout needs another signature
_encode = msgspec.msgpack.Encoder().encode


class _Place(msgspec.Struct):
    key: str  # a digest of the table's records
    starts: tuple[int, int]  # each of these is the first and last byte of an array
    ends: tuple[int, int]
    hashes: tuple[int, int]  # of the words, sorted
    rows: tuple[int, int]  # the row for each hash


class _Footer(msgspec.Struct):
    about: msgspec.Raw
    tables: dict[str, _Place]


def _hash(word: str) -> int:
    """Sixty-four bits, so that two of a few million words are most unlikely ever to share one."""
    return int.from_bytes(hashlib.blake2b(word.encode(errors="replace"), digest_size=8).digest())


class _Growing:
    def __init__(self) -> None:
        self.starts, self.ends, self.hashes, self.rows = (array("Q") for _ in range(4))
        self.digest = hashlib.sha256()


class TableWriter:
    """Writes each record as it comes, and keeps only a few numbers about it in memory."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._size = file, 0
        self._tables: dict[str, _Growing] = defaultdict(_Growing)

    def add(self, name: str, record: object, words: Iterable[str]) -> None:
        """Add a record to the named table. Each of `words` will find it."""
        table, data = self._tables[name], _encode(record)
        for word in dict.fromkeys(words):
            table.hashes.append(_hash(word))
            table.rows.append(len(table.starts))
        start, end = self._write(data)
        table.starts.append(start)
        table.ends.append(end)
        table.digest.update(data)

    def count(self, name: str) -> int:
        return len(self._tables[name].starts) if name in self._tables else 0

    def keys(self) -> dict[str, str]:
        """A digest of each table's content."""
        return {name: table.digest.hexdigest()[:32] for name, table in sorted(self._tables.items())}

    def finish(self, about: object = None) -> None:
        self._write(bytes(-self._size % 8))
        places = {}
        for name, key in self.keys().items():
            table = self._tables[name]
            hashes, rows = np.array(table.hashes, np.uint64), np.array(table.rows, np.uint64)
            order = hashes.argsort(kind="stable")
            arrays: tuple[Any, ...] = table.starts, table.ends, hashes[order], rows[order]
            places[name] = _Place(key, *(self._write(numbers.tobytes()) for numbers in arrays))
        position, _ = self._write(_encode(_Footer(msgspec.Raw(_encode(about)), places)))
        self._write(position.to_bytes(8) + _SIGNATURE)

    def _write(self, data: bytes) -> tuple[int, int]:
        self._size += self._file.write(data)
        return self._size - len(data), self._size


class Table[T]:
    def __init__(self, data: memoryview, place: _Place, kind: Any) -> None:
        self.key, self._data = place.key, data
        self._decode = msgspec.msgpack.Decoder(kind).decode
        spans = place.starts, place.ends, place.hashes, place.rows
        self._starts, self._ends, self._hashes, self._rows = (data[a:b].cast("Q") for a, b in spans)

    def __len__(self) -> int:
        return len(self._starts)

    def __getitem__(self, row: int) -> T:
        return self._decode(self._data[self._starts[row] : self._ends[row]])

    def __iter__(self) -> Iterator[T]:
        return map(self.__getitem__, range(len(self)))

    def find(self, word: str) -> list[T]:
        """The records that were added under this word, in row order."""
        wanted, hashes, found = _hash(word), self._hashes, []
        at = bisect_left(hashes, wanted)
        while at < len(hashes) and hashes[at] == wanted:
            found.append(self[self._rows[at]])
            at += 1
        return found


class TableFile:
    """Raises ValueError for data that is cut off or was not written by `TableWriter`."""

    def __init__(self, data: memoryview) -> None:
        end = len(data) - len(_SIGNATURE)
        if end < 8 or data[end:] != _SIGNATURE:
            raise ValueError("it is cut off, or in another format")
        position = int.from_bytes(data[end - 8 : end])
        self._data, self._footer = data, msgspec.msgpack.decode(data[position : end - 8], type=_Footer)

    def about[T](self, kind: type[T]) -> T:
        return msgspec.msgpack.decode(self._footer.about, type=kind)

    def table(self, name: str, kind: Any) -> Table | None:
        """The named table, whose records are of this type, if the file has it."""
        place = self._footer.tables.get(name)
        return Table(self._data, place, kind) if place else None
