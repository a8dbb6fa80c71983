"""Ten sentences for each word, uninflected and in the right part of speech (sections 4.2 and 4.3)."""

import re
import zlib
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from pathlib import Path

from lexenrich.evidence.contexts import context_of
from lexenrich.index import corpus, tagged
from lexenrich.languages.patterns import Prompt
from lexenrich.records import POS_NAMES
from lexenrich.wordnet.unpack import read_errors
from lexenrich.wordnet.view import View

CONTEXTS = 10
WINDOW = 5
_READABLE = range(10, 26)  # words in a sentence: what dictionaries like in an example

# A word's tag rides behind it as a private character, so that the corpus reader can rebuild the sentence.
_MARKS = {"v": "\ue000", "n": "\ue001", "r": "\ue002"}
_UNMARK = str.maketrans("", "", "".join(_MARKS.values()))
_TAGGED = re.compile(rb'<wf [^<>]*?\bpos="([VNR])[^<>]*>[^<_]+(?=<)')

# In plain text, the word before tells a verb from the noun that is spelt like it.
_CUES = {
    "v": re.compile(
        r"(?:\b(?:to|i|you|we|they|can|cannot|could|may|might|must|shall|should|will|would|not|never|please)"
        r"|n['’]t|['’]ll) $",
        re.IGNORECASE,
    ),
    "n": re.compile(
        r"\b(?:an?|the|this|every|each|any|no|my|your|his|its|our|their|of|in|with) $", re.IGNORECASE
    ),
}


class Contexts:
    """From SemCor, from plain text, or, with no corpus, from the wordnet's own examples."""

    def __init__(self, view: View, path: Path | None, window: int = WINDOW) -> None:
        self._view, self._path, self._window = view, path, window
        self._found: dict[tuple[str, str], list[Prompt]] = {}
        self.source = path.name if path else "the wordnet's examples"

    def of(self, word: str, pos: str) -> list[Prompt]:
        """At most ten, and the same ones in every run."""
        if (word, pos) not in self._found:
            self._found[word, pos] = list(islice(self._uses(word, pos), CONTEXTS))
        return self._found[word, pos]

    def _uses(self, word: str, pos: str) -> Iterator[Prompt]:
        text, is_tagged = self._text
        ambiguous = any(self._view.knows(word, other) for other in POS_NAMES if other != pos)
        cue = _CUES.get(pos) if ambiguous else None
        seen = set()
        for sentence in sorted(text.using(word), key=_preference):
            if not (use := context_of(sentence, word, self._window)):
                continue
            fits = use.after.startswith(_MARKS[pos]) if is_tagged else not cue or cue.search(use.before)
            use = Prompt(use.before.translate(_UNMARK), use.after.translate(_UNMARK), use.answer)
            if fits and use not in seen:
                seen.add(use)
                yield use

    @cached_property
    def _text(self) -> tuple[corpus.Corpus, bool]:
        if self._path is None:
            return corpus.Corpus([text for id in self._view.ids() for text in self._view[id].examples]), False
        marked = list(_marked_sentences(self._path))
        return corpus.Corpus(marked or corpus.read_sentences(self._path)), bool(marked)


def alone(word: str) -> list[Prompt]:
    """The word in isolation."""
    return [Prompt("", "", word)]


def substituted(uses: list[Prompt], word: str) -> list[Prompt]:
    """The hypernym in the hyponym's sentences: whoever ponders also thinks (4.3.1)."""
    return [use._replace(answer=word.capitalize() if use.answer.istitle() else word) for use in uses]


def _preference(sentence: str) -> tuple[bool, int]:
    """Neighbouring sentences share a topic, so a checksum spreads the choice over the corpus."""
    return sentence.count(" ") + 1 not in _READABLE, zlib.crc32(sentence.encode())


def _marked_sentences(path: Path) -> Iterator[str]:
    def mark(match: re.Match[bytes]) -> bytes:
        return match[0] + _MARKS[match[1].decode().lower()].encode()

    with read_errors(path):
        for _, data in corpus.corpus_files(path):
            if tagged.is_semcor(data):
                yield from tagged.semcor_sentences(_TAGGED.sub(mark, data))
