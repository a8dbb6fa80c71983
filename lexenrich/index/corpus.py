"""A corpus that the user adds, as sentences found by word."""

import re
from collections.abc import Iterator
from pathlib import Path

from lexenrich.cache import digest
from lexenrich.index.postings import Postings, tokens
from lexenrich.text import read_text

_BREAK = re.compile(r"(?<=[.!?])\s+|\n")


def read_sentences(path: Path) -> list[str]:
    """The sentences of a plain-text file."""
    return [" ".join(words) for sentence in _BREAK.split(read_text(path)) if (words := sentence.split())]


class Corpus:
    def __init__(self, sentences: list[str]) -> None:
        self.sentences = sentences
        self.key = digest("\n".join(sentences).encode())
        self._postings = Postings(self.key, lambda: map(tokens, sentences))

    def using(self, phrase: str) -> Iterator[str]:
        """The sentences that hold every word of the phrase."""
        return (self.sentences[row] for row in self._postings.holding(tokens(phrase)))
