"""Four-way choices of B²SG's design, generated from a wordnet."""

import random
from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice

from lexenrich.index.words import zipf
from lexenrich.records import Relation
from lexenrich.research.benchmarks.words.entries import Entry, WordTest
from lexenrich.research.benchmarks.words.open_book import clues
from lexenrich.wordnet.view import View

RELATIONS = (Relation.SYNONYM, Relation.ANTONYM, Relation.HYPERNYM)
_COMMON = 3.0  # once in a million words
_BAND = 40  # how far a wrong option may lie from the answer, in the order of frequency


def generate(view: View, relation: Relation, pos: str, count: int, seed: int) -> WordTest:
    """The three wrong options are about as frequent as the answer, and have no link to the source."""
    words = sorted(
        (zipf(word, view.language), word)
        for word in view.words.senses
        if word.isalpha() and zipf(word, view.language) >= _COMMON and view.knows(word, pos)
    )
    chosen = list(islice(_entries(view, relation, pos, words, random.Random(seed)), count))
    return WordTest(f"generated {relation}-{pos}", relation, pos, chosen)


def _entries(
    view: View, relation: Relation, pos: str, words: list[tuple[float, str]], rng: random.Random
) -> Iterator[Entry]:
    frequencies = {word: frequency for frequency, word in words}
    for _, source in rng.sample(words, len(words)):
        related = clues(view, source, pos)
        # Only its first sense gives answers, since a reader of a bare word thinks of no other.
        answers = [x for x in related if related[x].get(f"graph.{relation}_sense") == 0 and x in frequencies]
        if answers:
            answer = rng.choice(answers)
            at = bisect_left(words, (frequencies[answer], answer))
            band = [word for _, word in words[max(0, at - _BAND) : at + _BAND]]
            if len(unrelated := [word for word in band if word not in related and word != source]) >= 3:
                yield Entry(source, (answer, *rng.sample(unrelated, 3)))
