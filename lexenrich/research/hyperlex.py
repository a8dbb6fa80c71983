"""HyperLex (Vulić et al. 2017): how far people think that X is a type of Y.

Its TYPE column is WordNet's answer, so it is never read.
"""

import csv
import math
from pathlib import Path
from typing import NamedTuple

from lexenrich.errors import InputError
from lexenrich.text import MAX_CELL_LENGTH, MAX_TITLE_LINES, MAX_WORD_LENGTH, read_text

SPLITS = ("lexical", "random")
_COLUMNS = ("word1", "word2", "pos", "avg_score_0_10")
_REMEDY = "Give the folder that hyperlex-data.zip unpacks to (github.com/cambridgeltl/hyperlex)."


class Pair(NamedTuple):
    hyponym: str
    hypernym: str
    pos: str  # "n" or "v"
    score: float  # from 0 to 10


class Splits(NamedTuple):
    train: list[Pair]
    dev: list[Pair]
    test: list[Pair]


def read_hyperlex(path: Path) -> list[Pair]:
    """The pairs of one file, in its order, or all the pairs of the unpacked folder."""
    if path.is_dir():
        path = _find(path, "hyperlex-all.txt")
    lines = read_text(path).lower().split("\n")
    titles = enumerate(lines[:MAX_TITLE_LINES])
    start = next((at for at, line in titles if set(_COLUMNS) <= set(_cells(line))), None)
    if start is None:
        raise InputError(f"{path} has no header row with {', '.join(_COLUMNS).upper()}. {_REMEDY}")
    header = _cells(lines[start])
    columns = [header.index(name) for name in _COLUMNS]
    rows = ((number, _cells(line)) for number, line in enumerate(lines[start:], start + 1))
    pairs = [_pair(f"{path}, line {n}", cells, columns) for n, cells in rows if cells and cells != header]
    if not pairs:
        raise InputError(f"{path} has no pairs under its header. {_REMEDY}")
    return pairs


def read_splits(folder: Path, kind: str = "lexical") -> Splits:
    """The published `lexical` split, whose parts share no word, or the `random` one."""
    names = (f"hyperlex_{part}_all_{kind}.txt" for part in ("training", "dev", "test"))
    return Splits(*(read_hyperlex(_find(folder, name)) for name in names))


def _cells(line: str) -> list[str]:
    """As published, spaces separate them. A spreadsheet uses other marks, and perhaps a decimal comma."""
    delimiter = next((mark for mark in "\t;," if mark in line), " ")
    row = next(
        csv.reader([line.strip(" ")[:MAX_CELL_LENGTH]], delimiter=delimiter, skipinitialspace=True), []
    )
    cells = [cell.strip().replace(",", ".") for cell in row]
    return cells if any(cells) else []


def _pair(where: str, cells: list[str], columns: list[int]) -> Pair:
    try:
        hyponym, hypernym, pos, number = (cells[column] for column in columns)
        score = float(number)
    except IndexError, ValueError:
        hyponym, hypernym, pos, score = "", "", "", math.nan
    are_words = all(0 < len(word) <= MAX_WORD_LENGTH for word in (hyponym, hypernym))
    if not (are_words and pos in ("n", "v") and 0 <= score <= 10):
        raise InputError(f"{where}: expected two words, N or V, and a score from 0 to 10. Mend the row.")
    return Pair(hyponym, hypernym, pos, score)


def _find(folder: Path, name: str) -> Path:
    """The archive and its README spell the names in different cases."""
    for depth in "*", "*/*", "*/*/*", "*/*/*/*":
        for path in sorted(folder.glob(depth)):
            if path.name.lower() == name:
                return path
    raise InputError(f"{folder} is not a folder with {name} in it. {_REMEDY}")
