"""Test files of words: those in the format of BATS and TALES, and the four-way choices of B²SG."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from lexenrich.errors import InputError
from lexenrich.records import Relation, lemma_key
from lexenrich.research.benchmarks.lines import rows_of
from lexenrich.text import MAX_WORD_LENGTH


class Entry(NamedTuple):
    word: str
    answers: tuple[str, ...]


class WordTest(NamedTuple):
    """One file. `pos` lists the parts of speech that its words may have, likeliest first."""

    name: str
    relation: Relation
    pos: str
    entries: list[Entry]


def text_files(path: Path) -> list[Path]:
    """The file itself, or the text files of a folder and of those in it."""
    if not path.is_dir():
        return [path]
    found = (file for depth in ("*", "*/*") for file in path.glob(depth))
    return sorted(
        file for file in found if file.suffix.lower() in (".txt", ".tsv", ".csv") and file.is_file()
    )


def read_entries(path: Path) -> list[Entry]:
    """Lines of `word <tab> answer/answer/...`."""
    entries = []
    for where, (word, *rest) in _words(path):
        answers = [key for cell in rest for answer in cell.split("/") if (key := lemma_key(answer))]
        if len(rest) != 1 or "/" in word or not answers or max(map(len, [word, *answers])) > MAX_WORD_LENGTH:
            raise InputError(f"{where}: expected a word, a tab, and answers joined by /. Mend the line.")
        entries.append(Entry(word, tuple(dict.fromkeys(answers))))
    return entries


def read_choices(path: Path) -> list[Entry]:
    """Lines of five words: the source, the one that is related to it, and three that are not."""
    entries = []
    for where, words in _words(path):
        if len(words) != 5 or max(map(len, words)) > MAX_WORD_LENGTH:
            raise InputError(f"{where}: expected a word, its answer and three other words. Mend the line.")
        entries.append(Entry(words[0], tuple(words[1:])))
    return entries


def _words(path: Path) -> Iterator[tuple[str, list[str]]]:
    return ((where, [lemma_key(cell) for cell in cells]) for where, cells in rows_of(path, "\t;, "))
