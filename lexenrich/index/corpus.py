"""A corpus that the user adds, as sentences found by word."""

import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

from lexenrich.cache import digest
from lexenrich.errors import InputError
from lexenrich.index import tagged
from lexenrich.index.postings import Postings, tokens
from lexenrich.text import MAX_FILE_BYTES, decode_text, read_bytes
from lexenrich.wordnet.unpack import read_errors

_BREAK = re.compile(r"(?<=[.!?])\s+|\n")
_WRAPPED = re.compile(r"\n(?=[ \t]*[a-zà-ÿ])")
_SUFFIXES = (".txt", ".xml", ".xlsx")


def read_sentences(path: Path) -> list[str]:
    """The sentences of plain text, SemCor or MAC-MORPHO: in one file, or a folder or zip file of them."""
    with read_errors(path):
        found = [text for name, data in corpus_files(path) for text in _sentences(name, data) if text]
    if not found:
        raise InputError(f"{path} holds no text. Give a text file, or a folder or zip file of .txt files.")
    return found


def _sentences(name: str, data: bytes) -> Iterator[str]:
    if tagged.is_semcor(data):
        return tagged.semcor_sentences(data)
    if tagged.is_mac_morpho(data):
        return tagged.mac_morpho_sentences(data)
    if name.lower().endswith(".xml"):
        raise InputError(f"{name} is XML, but not SemCor. Give the corpus as plain text.")
    text = decode_text(data, name)
    if not text.islower():  # where there are capitals, a line that starts without one continues the last
        text = _WRAPPED.sub(" ", text)
    return (" ".join(sentence.split()) for sentence in _BREAK.split(text))


def corpus_files(path: Path) -> Iterator[tuple[str, bytes]]:
    if path.is_dir():
        files = sorted(file for file in path.rglob("*") if _is_text(file) and file.is_file())
        _check_size(path, sum(file.stat().st_size for file in files))
        yield from ((str(file), file.read_bytes()) for file in files)
    elif path.suffix.lower() == ".zip":
        with zipfile.ZipFile(path) as archive:
            members = [member for member in archive.infolist() if _is_text(Path(member.filename))]
            _check_size(path, sum(member.file_size for member in members))
            if any(member.flag_bits & 1 for member in members):
                raise InputError(f"{path} is locked with a password. Unpack it, and give the folder.")
            for member in sorted(members, key=lambda member: member.filename):
                yield f"{path} ({member.filename})", archive.read(member)
    else:
        _check_size(path, path.stat().st_size)
        yield str(path), read_bytes(path)


def _is_text(file: Path) -> bool:
    return file.suffix.lower() in _SUFFIXES and not file.name.startswith(".")


def _check_size(path: Path, size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError(
            f"{path} holds more than {MAX_FILE_BYTES >> 20} MB, the limit for a corpus. Use a part."
        )


class Corpus:
    def __init__(self, sentences: list[str]) -> None:
        self.sentences = sentences
        self.key = digest("\n".join(sentences).encode())
        self._postings = Postings(self.key, lambda: map(tokens, sentences))

    def using(self, phrase: str) -> Iterator[str]:
        """The sentences that hold every word of the phrase."""
        return (self.sentences[row] for row in self._postings.holding(tokens(phrase)))
