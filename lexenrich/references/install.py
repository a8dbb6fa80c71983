"""Installs whatever `add` is given, and lists and removes references."""

import codecs
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from lexenrich.cache import digest
from lexenrich.errors import InputError
from lexenrich.files import atomic_write
from lexenrich.languages import LANGUAGES
from lexenrich.records import Lexicon, Progress, quiet
from lexenrich.references.folder import Reference, open_reference, reference_files, reference_path
from lexenrich.references.mythes import read_mythes
from lexenrich.references.tables import TableWriter
from lexenrich.references.wiktextract import read_wiktextract
from lexenrich.wordnet import install as wordnets
from lexenrich.wordnet.unpack import decompressing, read_errors

MAX_LINE = 32 * 1024**2  # Wiktionary's longest entries are about a megabyte

Lines = Iterator[tuple[int, bytes]]


class _Format(NamedTuple):
    kind: str
    start: re.Pattern[bytes]
    read: Callable[[Lines, str, TableWriter], list[str]]


_FORMATS = (
    _Format("dictionary", re.compile(rb"\s*\{"), read_wiktextract),
    _Format("thesaurus", re.compile(rb"\s*[\w-]+\s*\n[^|\n]*\|\d+\s*\n[^|\n]*\|"), read_mythes),
)


def install(
    source: str | Path,
    progress: Progress = quiet,
    *,
    replace: bool = False,
    notify: Callable[[str], None] = lambda line: None,
) -> list[Lexicon] | list[Reference]:
    """Install a wordnet, a dictionary or a thesaurus, by its id or from a file, and say what is installed.

    Adding the same content again changes nothing. Other content under an installed name is refused, unless
    `replace` is set. `notify` hears of both.
    """
    path = Path(source).expanduser()
    if format := _format_of(path):
        return [_add(path, _name_of(path), format, progress, replace, notify)]
    return wordnets.install(source, progress, replace=replace, notify=notify)


def _format_of(path: Path) -> _Format | None:
    with read_errors(path):
        if not path.is_file():
            return None
        with path.open("rb") as file:
            head = decompressing(file).read(4096).removeprefix(codecs.BOM_UTF8)
    return next((format for format in _FORMATS if format.start.match(head)), None)


def _name_of(path: Path) -> str:
    stem = re.sub(r"(\.(jsonl?|dat|txt|gz|xz|bz2))+$", "", path.name, flags=re.IGNORECASE)
    return re.sub(r"[^\w.-]+", "-", stem).strip(".-")[:100] or "reference"


class _AlreadyInstalledError(Exception):
    """Abandons the file that was being written. It carries the installed reference."""


def _add(
    path: Path, name: str, format: _Format, progress: Progress, replace: bool, notify: Callable[[str], None]
) -> Reference:
    target = reference_path(name)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with atomic_write(target) as file:
            writer = TableWriter(file)
            languages = format.read(_lines(path, f"Reading {name}", progress), str(path), writer)
            reference = Reference(
                name, format.kind, tuple(languages), _contents(writer), digest(writer.keys())
            )
            present = _readable()
            if same := next((other for other in present if other.key == reference.key), None):
                raise _AlreadyInstalledError(same)
            if (replaced := name in (other.name for other in present)) and not replace:
                raise InputError(
                    f"{name} is already installed, with content that is different from {path}. "
                    "Replace it, or give the file another name to keep both."
                )
            writer.finish(reference)
    except _AlreadyInstalledError as stop:
        notify(f"{stop.args[0].name} is already installed, with the same content.")
        return stop.args[0]
    except OSError as error:
        raise InputError(
            f"{target.parent} cannot be written ({error.strerror or error}), so nothing was added. "
            "Free some space, or set LEXENRICH_DATA to another folder."
        ) from error
    if replaced:
        notify(f"Replaced the old {name}.")
    return reference


def _readable() -> list[Reference]:
    """A damaged file must not stand in the way of its own repair."""
    found = []
    for path in reference_files():
        with suppress(InputError):
            found.append(open_reference(path).about(Reference))
    return found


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


def _contents(writer: TableWriter) -> str:
    nouns = "senses", "translations", "groups"
    counts = {noun: sum(writer.count(f"{noun} {code}") for code in LANGUAGES) for noun in nouns}
    return " and ".join(f"{n:,} {noun[:-1] if n == 1 else noun}" for noun, n in counts.items() if n)
