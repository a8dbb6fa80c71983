"""Opens the documents in a file that may be compressed or archived. Nothing is extracted to disk."""

import bz2
import gzip
import hashlib
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, NamedTuple

from lexenrich.errors import InputError

MAX_BYTES = 2 * 1024**3  # packed or unpacked; Open English WordNet is about 100 MB
CHUNK = 1024**2

_OPENERS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"\xfd7zXZ": lzma.open,
    b"BZh": bz2.open,
}
_DAMAGE = (EOFError, zlib.error, lzma.LZMAError, gzip.BadGzipFile, tarfile.TarError, zipfile.BadZipFile)


Folder = Path | zipfile.Path


class Document(NamedTuple):
    name: str
    stream: IO[bytes]
    size: int


@contextmanager
def read_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise InputError(f"{path} is cut off or damaged ({error}). Download or copy it again.") from error
    except OSError as error:
        raise InputError(f"{path} cannot be read ({error.strerror or error}). Check the file.") from error


def check_size(name: object, size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(
            f"{name} holds more than {MAX_BYTES / 1024**3:g} GB, the limit for a wordnet. "
            "Check that it is the right file."
        )


def checksum(path: Path) -> str:
    check_size(path, path.stat().st_size)
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def documents(path: Path) -> Iterator[Document]:
    """The file itself, or the XML files in it if it is a folder or an archive."""
    if path.is_dir():
        for pattern in "*.xml*", "*/*.xml*":  # a wn package, or a collection of them
            for child in sorted(path.glob(pattern)):
                if child.is_file() and _is_xml(child.name):
                    yield from documents(child)
        return
    check_size(path, path.stat().st_size)
    if zipfile.is_zipfile(path):
        with _open_zip(path) as archive:
            members = (Document(x.filename, archive.open(x), x.file_size) for x in archive.infolist())
            yield from _xml_members(path, members)
        return
    with path.open("rb") as file:
        whole = _decompressed(str(path), file, MAX_BYTES)
        if _peek(whole.stream)[257:262] != b"ustar":
            yield whole
            return
        with tarfile.open(fileobj=whole.stream, mode="r:") as tar:
            files = ((x, tar.extractfile(x)) for x in tar if x.isfile())
            yield from _xml_members(path, (Document(x.name, data, x.size) for x, data in files if data))


def database_folder(path: Path) -> Folder | None:
    """Where the files of a Princeton database lie, in or under this folder or zip file."""
    if not path.is_dir() and not zipfile.is_zipfile(path):
        return None
    top: Folder = path if path.is_dir() else zipfile.Path(_open_zip(path))
    places: list[Folder] = [top, *top.iterdir(), top / "corpora" / "wordnet"]
    found = [place for place in places if place.is_dir() and (place / "data.noun").exists()]
    if len(found) > 1 and found[0] is not top:
        raise InputError(
            f"{path} holds several wordnets ({found[0].name}, {found[1].name}). Give one of them."
        )
    return next(iter(found), None)


def _open_zip(path: Path) -> zipfile.ZipFile:
    archive = zipfile.ZipFile(path)
    check_size(path, sum(member.file_size for member in archive.infolist()))
    if any(member.flag_bits & 1 for member in archive.infolist()):
        raise InputError(f"{path} is locked with a password. Unpack it, and add the result.")
    return archive


def _xml_members(archive: Path, members: Iterator[Document]) -> Iterator[Document]:
    room = MAX_BYTES
    for member in members:
        if _is_xml(member.name):
            document = _decompressed(f"{archive} ({member.name})", member.stream, room)
            room -= document.size
            yield document


def _is_xml(name: str) -> bool:
    file = Path(name.lower())
    return ".xml" in file.suffixes[-2:] and not file.name.startswith(".")  # macOS adds `._NAME`


def _peek(stream: IO[bytes]) -> bytes:
    head = stream.read(512)
    stream.seek(0)
    return head


def decompressing(stream: IO[bytes]) -> IO[bytes]:
    """The stream's content, whether it is plain or compressed."""
    head = _peek(stream)
    return next((opener(stream) for magic, opener in _OPENERS.items() if head.startswith(magic)), stream)


def _decompressed(name: str, stream: IO[bytes], room: int) -> Document:
    """Read through once and kept nowhere, so that a damaged or huge file costs no memory."""
    stream = decompressing(stream)
    size = 0
    while chunk := stream.read(CHUNK):
        size += len(chunk)
        check_size(name, size + MAX_BYTES - room)
    stream.seek(0)
    return Document(name, stream, size)
