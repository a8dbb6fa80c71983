"""Reads WN-LMF with wn's parser, but without wn's demand for one exact spelling of the first two lines."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
from xml.parsers import expat

import wn
from wn import lmf
from wn.util import ProgressHandler

from lexenrich.errors import InputError
from lexenrich.records import Progress
from lexenrich.wordnet.direction import true_kind
from lexenrich.wordnet.install.encoding import EncodingCheck
from lexenrich.wordnet.install.foreign import EXPECTED, describe
from lexenrich.wordnet.unpack import CHUNK, Document, documents

Tree = dict[str, Any]
"""A lexicon, or an element of one, as `wn.lmf.load` gives it."""

_REQUIRED = {
    "lexicons": ("id", "version", "label", "language", "email", "license"),
    "extends": ("version",),
    "requires": ("version",),
    "entries": ("id", "lemma"),
    "lemma": ("writtenForm", "partOfSpeech"),
    "forms": ("writtenForm",),
    "tags": ("category",),
    "senses": ("id", "synset"),
    "synsets": ("id", "ili"),
    "relations": ("target", "relType"),
    "frames": ("subcategorizationFrame",),
}


class _Prolog(NamedTuple):
    version: str
    head: bytes  # the first chunk, less the DOCTYPE
    lines_cut: int


def read_lexicons(path: Path, progress: Progress) -> list[Tree]:
    lexicons = [lexicon for document in documents(path) for lexicon in _parse(document, progress)]
    if not lexicons:
        raise InputError(f"{path} holds no wordnet. {EXPECTED}")
    return lexicons


def specifier(lexicon: Tree) -> str:
    """`ID:VERSION` of a lexicon, or of one that it extends or requires."""
    return f"{lexicon['id']}:{lexicon['version']}"


def undefined_reference(lexicon: Tree) -> str | None:
    """An id that the lexicon points at and does not declare. wn's own error does not name it."""
    found = (f"{id} points at {target}, which is not declared" for id, target in _undeclared(lexicon))
    return next(found, None)


def _items(lexicon: Tree) -> list[Tree]:
    senses = [sense for entry in lexicon.get("entries", ()) for sense in entry.get("senses", ())]
    return [*senses, *lexicon.get("synsets", ()), *lexicon.get("frames", ())]


def _undeclared(lexicon: Tree) -> Iterator[tuple[str, str]]:
    """Each item that points out of the lexicon, with the id that it points at."""
    items = _items(lexicon)
    declared = {str(item["id"]) for item in items}
    for item in items:
        targets = [relation["target"] for relation in item.get("relations", ())]
        for target in str(item.get("synset", item["id"])), *targets, *item.get("subcat", ()):
            if target not in declared:
                yield item["id"], target


def _parse(document: Document, progress: Progress) -> list[Tree]:
    head = document.stream.read(CHUNK)
    encoding = EncodingCheck(document.name, head)
    prolog = _read_prolog(document, head)
    root: Tree = {}
    parser = lmf._make_parser(root, prolog.version, ProgressHandler())
    parser.buffer_text = True
    try:
        chunk = prolog.head
        while chunk:
            parser.Parse(chunk)
            progress(f"Reading {Path(document.name).name}", document.stream.tell(), document.size)
            encoding.check(chunk := document.stream.read(CHUNK))
        parser.Parse(b"", True)
    except (expat.ExpatError, wn.Error) as error:
        cause = expat.ErrorString(error.code) if isinstance(error, expat.ExpatError) else "unexpected element"
        raise InputError(
            f"{document.name} is cut off or is not valid WN-LMF {prolog.version} ({cause}, line "
            f"{parser.CurrentLineNumber + prolog.lines_cut}). Mend it, or download it again."
        ) from error
    lexicons = [_checked(lexicon, document.name) for lexicon in root["lexical-resource"].get("lexicons", ())]
    if len(lexicons) > 1:
        _refuse_shared_items(lexicons, document.name)
    return lexicons


def _refuse_shared_items(lexicons: list[Tree], name: str) -> None:
    """WN-LMF lets one lexicon of a file use the synsets of another, and wn's store cannot hold that."""
    owners = {item["id"]: lexicon["id"] for lexicon in lexicons for item in _items(lexicon)}
    for lexicon in lexicons:
        for id, target in _undeclared(lexicon):
            if target in owners and "extends" not in lexicon:
                raise InputError(
                    f"{name}: {id} in the lexicon {lexicon['id']} points at {target}, which belongs to "
                    f"another lexicon, {owners[target]}. Lexicons cannot share synsets here: give each its "
                    "own, joined by ILI."
                )


def _read_prolog(document: Document, head: bytes) -> _Prolog:
    """The DOCTYPE is read for its version and then cut out, so no entity can be fetched or expanded."""
    parser = expat.ParserCreate()
    tokens: list[tuple[str, int, int]] = []

    def token(text: str) -> None:
        if text == "<!ENTITY":
            raise InputError(f"{document.name} declares XML entities, which are not read. Write them out.")
        tokens.append((text, parser.CurrentByteIndex, parser.CurrentLineNumber))
        if re.match(r"<[^!?]", text):
            raise StopIteration

    parser.DefaultHandler = token
    with suppress(StopIteration, expat.ExpatError, ValueError, LookupError):
        parser.Parse(head)
    if (
        not tokens
        or not re.match(r"<LexicalResource\b", tokens[-1][0])
        or b"<GlobalInformation" in head[:8192]
    ):
        raise InputError(f"{document.name} {describe(head)}")
    root, root_byte, root_line = tokens[-1]
    doctype = next((i for i, (text, *_) in enumerate(tokens) if text == "<!DOCTYPE"), -1)
    literals = " ".join(text for text, *_ in tokens[doctype:] if text.startswith(("'", '"')))
    named = re.search(r"WN-LMF-(?:relaxed-)?(\d+(?:\.\d+)*)", literals, re.IGNORECASE)
    if named and named[1] not in lmf.SUPPORTED_VERSIONS:
        raise InputError(f"{document.name} is WN-LMF {named[1]}. Convert it to a version from 1.0 to 1.4.")
    _, byte, line = tokens[doctype]
    # Later versions only add to earlier ones, except that 1.1 moved the metadata to another namespace.
    version = "1.0" if "purl.org/dc/" in root else "1.4"
    return _Prolog(version, head[:byte] + head[root_byte:], root_line - line)


def _checked(lexicon: Tree, name: str) -> Tree:
    try:
        lmf._validate(lexicon)
    except (AssertionError, ValueError) as error:
        cause = next(_omissions("lexicons", lexicon, "the lexicon"), str(error) or "an element is misplaced")
        raise InputError(f"{name} is not valid WN-LMF: {cause}. Mend it and add it again.") from error
    for id, count in Counter(synset["id"] for synset in lexicon.get("synsets", ())).most_common(1):
        if count > 1:
            raise InputError(f"{name} is not valid WN-LMF: {count} synsets have the id {id}. Keep one.")
    for frame in lexicon.get("frames", ()):
        frame.setdefault("id", None)  # optional in the DTD, but not for wn
    for synset in lexicon.get("synsets", ()):
        for relation in synset.get("relations", ()):
            relation["relType"] = true_kind(relation["relType"], relation.get("meta"))
    return lexicon


def _omissions(kind: str, element: Tree, owner: str) -> Iterator[str]:
    owner = element.get("id", owner)
    required = () if element.get("external") else _REQUIRED[kind]
    yield from (f"{owner} lacks `{name}`" for name in required if name not in element)
    for key in _REQUIRED:
        children = element.get(key, [])
        for child in children if isinstance(children, list) else [children]:
            if isinstance(child, dict):
                yield from _omissions(key, child, f"an element of {owner}")
