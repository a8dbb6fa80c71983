"""The file that an export goes to: whether it may be replaced, and how it is written."""

import gzip
import lzma
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, BinaryIO

from lexenrich.curation.table import is_untouched
from lexenrich.errors import InputError
from lexenrich.files import atomic_write
from lexenrich.store.store import Store
from lexenrich.text.reading import is_workbook

_COMPRESSORS: dict[str, Callable[[BinaryIO, str], Any]] = {
    ".gz": lambda file, mode: gzip.GzipFile("", mode, 6, file, mtime=0),  # no name or time, so the same bytes
    ".xz": lzma.LZMAFile,
}
_SIGNATURE = re.compile(rb'(?:<!--|#) Exported by lexenrich|(?:"provenance": |dc:creator=)"lexenrich')
_SIGNED_WITHIN = 2**16  # bytes


class NotAnExportError(InputError):
    """An export would write over a file that holds something else."""


def write_export(
    path: Path,
    text: Iterable[str],
    store: Store,
    force: bool,
    *,
    compress: bool = True,
    needs_project: bool = True,
) -> None:
    """Writes all of the text or none, compressed if the name ends in .gz or .xz.

    Without `force`, only an earlier export is written over, and only by a project that has a file.
    """
    store.file.protect(path)
    if is_workbook(path):
        raise InputError(f"An export is text, not a workbook. Name it {path.stem}.tsv for a spreadsheet.")
    pieces: Iterable[bytes] = (piece.encode(errors="replace") for piece in text)
    if not force and path.is_file() and path.stat().st_size:
        if needs_project and not store.file.exists and not _holds(path, pieces := list(pieces)):
            raise NotAnExportError(
                f"There is no project file at {store.file.path}, so {path} was left as it is. Check the name."
            )
        if not (_is_export(path) or is_untouched(path)):
            raise NotAnExportError(
                f"{path} is no earlier export, or has been edited since. Choose another name.",
                force=True,
            )
    try:
        with (
            atomic_write(path) as whole,
            _through_compressor(path, whole, "wb") if compress else nullcontext(whole) as file,
        ):
            file.writelines(pieces)
    except OSError as error:
        raise InputError(
            f"{path} cannot be written ({error.strerror}). Choose another file or folder."
        ) from error


def plain_suffix(path: Path) -> str:
    """`.md`, of both `body.MD` and `body.md.gz`."""
    return (path.with_suffix("") if path.suffix.lower() in _COMPRESSORS else path).suffix.lower()


def _is_export(path: Path) -> bool:
    with _unless_unreadable(), _reading(path) as file:
        return bool(_SIGNATURE.search(file.read(_SIGNED_WITHIN)))
    return False


def _holds(path: Path, pieces: Iterable[bytes]) -> bool:
    with _unless_unreadable(), _reading(path) as file:
        return all(file.read(len(piece)) == piece for piece in pieces) and not file.read(1)
    return False


def _unless_unreadable() -> suppress:
    return suppress(OSError, EOFError, lzma.LZMAError, zlib.error)


@contextmanager
def _reading(path: Path) -> Iterator[BinaryIO]:
    with path.open("rb") as whole, _through_compressor(path, whole, "rb") as file:
        yield file


def _through_compressor(path: Path, file: BinaryIO, mode: str) -> Any:
    compressor = _COMPRESSORS.get(path.suffix.lower())
    return compressor(file, mode) if compressor else nullcontext(file)
