"""Static word vectors that a user brings: the text files of word2vec, GloVe and fastText."""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path

import numpy as np

from lexenrich.errors import InputError
from lexenrich.records import lemma_key

MAX_WORDS = 500_000  # these files list the commonest words first, and the rest are not read
_MAX_LINE = 200_000
_REMEDY = "Give a text file with a word and its numbers on each line."


def read_vectors(path: Path) -> tuple[list[str], np.ndarray]:
    """The words as lemma keys, and a row for each. Of `Dog` and `dog`, the first counts."""
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            found = _read(path, iter(lambda: file.readline(_MAX_LINE), ""))
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}. Check the path.") from error
    if not found:
        raise InputError(f"{path} has no vectors. {_REMEDY}")
    return list(found), np.stack([*found.values()])


def _read(path: Path, lines: Iterable[str]) -> dict[str, np.ndarray]:
    found: dict[str, np.ndarray] = {}
    width = 0
    for number, line in enumerate(islice(lines, MAX_WORDS), 1):
        cells = line.split()
        if not cells:
            continue
        if not width and len(cells) == 2 and all(map(str.isdecimal, cells)):  # word2vec's count and width
            width = int(cells[1])
            continue
        width = width or len(cells) - 1
        try:
            vector = np.array(cells[-width:], np.float32)  # a word may hold spaces, or be one
        except ValueError:
            vector = np.zeros(0, np.float32)
        if len(vector) != width or width < 2 or not np.isfinite(vector).all():
            raise InputError(f"{path}, line {number}: this is not a word and its vector. {_REMEDY}")
        if word := lemma_key(" ".join(cells[:-width])):
            found.setdefault(word, vector)
    return found
