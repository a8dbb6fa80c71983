"""The lines of a benchmark's data file."""

import re
from collections.abc import Iterator
from pathlib import Path

from lexenrich.errors import InputError
from lexenrich.text import read_text


def rows_of(path: Path, separators: str) -> Iterator[tuple[str, list[str]]]:
    """The place and cells of each line that is neither empty nor a comment.

    A line is parted by the first of the `separators` that it holds.
    """
    empty = True
    for number, line in enumerate(read_text(path).split("\n"), 1):
        parts = line.split(next((mark for mark in separators if mark in line), separators[0]))
        cells = [cell for part in parts if (cell := re.sub(r'^"(.*)"$', r"\1", part.strip()).strip())]
        if cells and not cells[0].startswith("#"):
            empty = False
            yield f"{path}, line {number}", cells
    if empty:
        raise InputError(f"{path} has no entries. Give --data the benchmark's own files.")
