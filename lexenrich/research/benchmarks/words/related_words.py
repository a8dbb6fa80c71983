"""Tests in the format of BATS: given a word, find one of the words related to it."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from lexenrich.errors import InputError
from lexenrich.index.words import WordIndex
from lexenrich.languages.patterns import load_patterns
from lexenrich.metrics import Ranks, hits
from lexenrich.models.defaults import ENCODERS
from lexenrich.models.encoder import Encoder
from lexenrich.records import Relation
from lexenrich.research.benchmarks.options import Options, Row
from lexenrich.research.benchmarks.words import blend
from lexenrich.research.benchmarks.words.analogies import Space
from lexenrich.research.benchmarks.words.entries import WordTest, read_entries, text_files
from lexenrich.research.benchmarks.words.single_patterns import (
    model_and_language,
    pattern_ranks,
    word_patterns,
)
from lexenrich.research.static_vectors import read_vectors

PARTS = ("patterns", "vectors", "ranker")
Kinds = Mapping[str, tuple[Relation, str]]
"""By the start of a file's name, the relation that it asks for and the parts of speech of its words."""


def read_tests(options: Options, kinds: Kinds, what: str) -> list[WordTest]:
    """Files of other relations, such as meronymy, are passed over."""
    path, tests = options.data_path(what), []
    for file in text_files(path):
        starts = (start for start in kinds if file.name.lower().startswith(start.lower()))
        if start := max(starts, key=len, default=None):
            tests.append(WordTest(file.stem, *kinds[start], read_entries(file)[: options.queries]))
    if not tests:
        raise InputError(f"{path} has no file whose name starts with {', '.join(kinds)}. Give --data {what}.")
    return tests


def measure(options: Options, tests: Sequence[WordTest], code: str, wordnet: str) -> Iterator[Row]:
    """`wordnet` is the one for the ranker, unless the options name another."""
    parts = [part for part in PARTS if part in options.only or not options.only]
    if "patterns" in parts:
        yield from _patterns(options, tests, code)
    if "vectors" in parts:
        space = _space(options, tests, code)
        ranks = [space.ranks(test.entries, options.seed) for test in tests]
        yield from _rows(tests, {method: [x[method] for x in ranks] for method in ranks[0]})
    if "ranker" in parts:
        yield from _rows(tests, blend.ranks(options, tests, code, options.wordnet or wordnet))


def _patterns(options: Options, tests: Sequence[WordTest], code: str) -> Iterator[Row]:
    model, language = model_and_language(options, code)
    patterns = load_patterns(code, options.settings.patterns, options.settings.disabled)
    best = []
    for done, test in enumerate(tests):
        options.progress("Running each pattern", done, len(tests))
        usable = word_patterns(patterns, test.relation, test.pos[0])
        ranks = {pattern.id: pattern_ranks(model, language, pattern, test) for pattern in usable}
        yield from (_row(test.name, id, [found]) for id, found in ranks.items())
        best.append([max((hits(found, k).mean() for found in ranks.values()), default=0) for k in (1, 10)])
    first, tenth = np.mean(best, axis=0).tolist()
    yield {"file": "mean", "method": "each file's best pattern", "accuracy": first, "accuracy@10": tenth}


def _space(options: Options, tests: Sequence[WordTest], code: str) -> Space:
    """The user's vectors, or the encoder's for the language's frequent words and the words asked about."""
    if options.vectors:
        return Space(*read_vectors(options.vectors))
    word_index = WordIndex(code, Encoder(ENCODERS[code], options.settings.device))
    for done in word_index.index.build():
        options.progress("Indexing words", done, len(word_index.words))
    words = list(
        dict.fromkeys([*word_index.words, *(entry.word for test in tests for entry in test.entries)])
    )
    return Space(words, word_index.vectors(words))


def _rows(tests: Sequence[WordTest], methods: Mapping[str, Sequence[Ranks]]) -> Iterator[Row]:
    for method, by_file in methods.items():
        yield from (_row(test.name, method, [ranks]) for test, ranks in zip(tests, by_file, strict=True))
        yield _row("mean", method, by_file)


def _row(file: str, method: str, by_file: Sequence[Ranks]) -> Row:
    first, tenth = (float(np.mean([hits(ranks or [None], k).mean() for ranks in by_file])) for k in (1, 10))
    return {"file": file, "method": method, "accuracy": first, "accuracy@10": tenth}
