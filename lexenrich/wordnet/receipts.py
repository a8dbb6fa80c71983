"""What `add` remembers of wn's store, to spare work. All of it lapses when another program writes there."""

from collections.abc import Mapping
from pathlib import Path
from typing import Self

import msgspec

from lexenrich import cache


class Receipts(msgspec.Struct):
    stamp: str  # of the store's file, as it was when these were true
    marks: dict[str, str] = {}  # by lexicon, for those that are older than the last write
    files: dict[str, list[str]] = {}  # by a file's checksum, the lexicons that it holds

    @classmethod
    def of(cls, store: Path) -> Self:
        stamp, stored = _stamp(store), cache.load(_name(store))
        receipts = msgspec.json.decode(stored, type=cls) if stored else cls(stamp)
        return receipts if receipts.stamp == stamp else cls(stamp)

    def mark(self, lexicon: str) -> str:
        """Changes whenever this lexicon may have, and not when `add` installs another."""
        return self.marks.get(lexicon, self.stamp)

    def renew(self, store: Path, untouched: set[str], added: Mapping[str, list[str]]) -> None:
        """After a write that left these lexicons as they were, and added those of these files."""
        marks = {lexicon: self.mark(lexicon) for lexicon in untouched}
        files = {checksum: names for checksum, names in self.files.items() if untouched.issuperset(names)}
        cache.save(_name(store), msgspec.json.encode(Receipts(_stamp(store), marks, {**files, **added})))


def _name(store: Path) -> str:
    return f"receipts/{cache.digest(str(store.resolve()))}.json"


def _stamp(store: Path) -> str:
    return cache.digest(store.stat().st_size, store.stat().st_mtime_ns) if store.exists() else ""
