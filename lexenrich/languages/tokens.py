"""Cutting a definition into clauses and words, without losing their places in it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

MAX_LENGTH = 2000  # no definition says what it is about later than this

_TOKEN = re.compile(r"\w+(?:['’-]\w+)*|[,;:()]")
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_CLAUSE = re.compile(r"[^;]+")


class Token(NamedTuple):
    word: str  # in lower case
    start: int
    end: int


def tokenize(text: str, offset: int = 0) -> list[Token]:
    return [
        Token(match[0].lower().replace("’", "'"), offset + match.start(), offset + match.end())
        for match in _TOKEN.finditer(text)
    ]


def clauses(definition: str) -> Iterator[tuple[int, str]]:
    """Each part between semicolons, and where it starts. Asides are blanked and quoted examples left out."""
    definition = definition[:MAX_LENGTH]
    bare = _ASIDE.sub(lambda match: " " * len(match[0]), definition)
    for match in _CLAUSE.finditer(bare if bare.strip() else definition):
        clause = match[0].strip()
        if clause and not (match.start() and clause[0] in '"“-'):
            yield match.start(), match[0]
