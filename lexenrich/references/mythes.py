"""Reads a thesaurus in LibreOffice's MyThes format.

The first line names the encoding. Then each word has a line `word|n`, and n lines of `label|word|word`.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from lexenrich.errors import InputError
from lexenrich.languages import LANGUAGES
from lexenrich.records import lemma_key
from lexenrich.references.tables import TableWriter

_HEADING = re.compile(r"([^|]*)\|\s*(\d{1,6})")

_NO_SYNONYM = re.compile(r"\((?:generic term|related term|similar term|antonym|ant[óô]nimo)\)", re.IGNORECASE)
_MISREAD_UTF8 = re.compile("Ã[\xa0-\xbf]")  # as in aÃ§Ã£o
_REMARK = re.compile(r"\s*\([^()]*\)$")


def read_mythes(lines: Iterator[tuple[int, bytes]], source: str, writer: TableWriter) -> list[str]:
    """Write each distinct group of words in these numbered lines, and give the thesaurus's language."""
    language, texts = _language(source), _decoded(lines, source)
    seen: set[int] = set()
    for number, text in texts:
        if not (heading := _HEADING.fullmatch(text)):
            raise InputError(
                f"{source}, line {number:,}: a word and its number of meanings should be here, as in "
                "`casa|3`. Mend the file, or copy it again."
            )
        meanings = list(islice(texts, int(heading[2])))
        if len(meanings) < int(heading[2]):
            raise InputError(f"{source} is cut off in the entry at line {number:,}. Copy it again.")
        for _, meaning in meanings:
            group = _group(meaning, heading[1])
            if len(group) > 1 and (mark := hash(frozenset(group))) not in seen:
                seen.add(mark)
                writer.add(f"groups {language}", group, map(lemma_key, group))
    if not seen:
        raise InputError(f"{source} has no synonyms in it. Check that it is the right file.")
    return [language]


def _language(source: str) -> str:
    """The format does not say, but LibreOffice's file names do."""
    named = re.match(r"th(?:es)?[_-]([a-z]{2,3})(?![a-z])", Path(source).name.lower())
    if not named:
        raise InputError(
            f"{source} is a thesaurus, but its name does not say of which language. "
            "Name it as LibreOffice does, such as th_pt_BR.dat."
        )
    if named[1] not in LANGUAGES:
        raise InputError(
            f"{source} is a thesaurus of the language {named[1]!r}. "
            f"Give one of {' or '.join(LANGUAGES.values())}."
        )
    return named[1]


def _decoded(lines: Iterator[tuple[int, bytes]], source: str) -> Iterator[tuple[int, str]]:
    encoding = next(lines)[1].decode("latin-1").strip()
    for number, line in lines:
        try:
            text = line.decode(encoding).strip()
            if _MISREAD_UTF8.search(text):
                raise UnicodeError
        except (LookupError, ValueError) as error:
            raise InputError(
                f"{source}, line {number:,}: this is not in {encoding}, the encoding that the first line "
                "names. Correct that line, or save the file as it says."
            ) from error
        yield number, unicodedata.normalize("NFC", text)


def _group(meaning: str, headword: str) -> tuple[str, ...]:
    label, *items = meaning.split("|")
    if _NO_SYNONYM.match(label):
        return ()
    words = (_REMARK.sub("", item.strip()) for item in (*items, headword) if not _NO_SYNONYM.search(item))
    return tuple(dict.fromkeys(filter(None, words)))
