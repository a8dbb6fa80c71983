"""The cells of one row of a decisions table, read as texts, lists and flags."""

import re
from collections.abc import Mapping, Sequence

from lexenrich.errors import InputError

_SEPARATOR = re.compile(r"(?<!\|)\|(?!\|)")
_FLAGS = {"yes": True, "true": True, "1": True, "no": False, "false": False, "0": False}
_FLAGS |= {"sim": True, "verdadeiro": True, "não": False, "falso": False}


class Cells:
    """The filled cells of a row. It notes which were read, so that none is ignored in silence."""

    def __init__(self, filled: Mapping[str, str]) -> None:
        self.filled = filled
        self._unread = set(filled)

    def get(self, *columns: str) -> str:
        """The first of these cells that is filled, or else the empty string."""
        column = next((name for name in columns if name in self.filled), "")
        self._unread.discard(column)
        return self.filled.get(column, "")

    def need(self, *columns: str) -> str:
        if cell := self.get(*columns):
            return cell
        raise InputError(f"The {columns[0]} is missing. Fill it in, or delete the row.")

    def several(self, *columns: str) -> list[str]:
        """The items of a cell, which `|` separates."""
        items = (item.strip().replace("||", "|") for item in _SEPARATOR.split(self.get(*columns)))
        return [item for item in items if item]

    def flag(self, column: str, default: bool = False) -> bool:
        cell = self.get(column).lower()
        if cell and cell not in _FLAGS:
            raise InputError(f"{cell!r} under {column} is neither yes nor no. Correct it, or leave it empty.")
        return _FLAGS.get(cell, default)

    def require_all_read(self) -> None:
        if self._unread:
            columns = " and ".join(sorted(self._unread))
            raise InputError(
                f"This kind of row has no use for {columns}. Empty it, or give it a row of its own."
            )


def joined(items: Sequence[str]) -> str:
    """Several items as one cell. A `|` inside an item is doubled."""
    return " | ".join(item.replace("|", "||") for item in items)
