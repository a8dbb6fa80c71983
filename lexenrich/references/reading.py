"""Tells a dictionary or a thesaurus by its first lines, and reads it into tables."""

import codecs
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from lexenrich.cache import digest
from lexenrich.errors import InputError
from lexenrich.languages import LANGUAGES
from lexenrich.records import Progress
from lexenrich.references.folder import Reference
from lexenrich.references.mythes import read_mythes
from lexenrich.references.tables import TableWriter
from lexenrich.references.wiktextract import read_wiktextract
from lexenrich.wordnet.unpack import decompressing, read_errors

MAX_LINE = 32 * 1024**2

Lines = Iterator[tuple[int, bytes]]


class Format(NamedTuple):
    kind: str
    start: re.Pattern[bytes]
    read: Callable[[Lines, str, TableWriter], list[str]]


DICTIONARY = Format("dictionary", re.compile(rb'\s*\{ *"(?!@context)'), read_wiktextract)
THESAURUS = Format("thesaurus", re.compile(rb"\s*[\w-]+\s*\n[^|\n]*\|\d+\s*\n[^|\n]*\|"), read_mythes)


def format_of(path: Path) -> Format | None:
    """None for anything that is neither a dictionary nor a thesaurus."""
    with read_errors(path):
        if not path.is_file():
            return None
        with path.open("rb") as file:
            head = decompressing(file).read(4096).removeprefix(codecs.BOM_UTF8)
    return next((format for format in (DICTIONARY, THESAURUS) if format.start.match(head)), None)


def read_reference(
    path: Path, name: str, format: Format, writer: TableWriter, progress: Progress
) -> Reference:
    languages = format.read(_lines(path, f"Reading {name}", progress), str(path), writer)
    nouns = "senses", "translations", "groups"
    counts = {noun: sum(writer.count(f"{noun} {code}") for code in LANGUAGES) for noun in nouns}
    contents = " and ".join(f"{n:,} {noun[:-1] if n == 1 else noun}" for noun, n in counts.items() if n)
    return Reference(name, format.kind, tuple(languages), contents, digest(writer.keys()))


def _lines(path: Path, task: str, progress: Progress) -> Lines:
    """The lines that are not blank, with their numbers."""
    with read_errors(path), path.open("rb") as file:
        stream, size, number = decompressing(file), path.stat().st_size, 0
        while line := stream.readline(MAX_LINE):
            if not number % 2000:
                progress(task, file.tell(), size)
            number += 1
            if len(line) == MAX_LINE:
                raise InputError(
                    f"{path}, line {number:,}: this is longer than {MAX_LINE // 1024**2} MB, the limit for "
                    "one entry. Check that it is the right file."
                )
            if not (line := line.removeprefix(codecs.BOM_UTF8)).isspace():
                yield number, line
