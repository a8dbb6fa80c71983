"""TALES 1.1 (Gonçalo Oliveira et al. 2020): its ten files on synonymy, antonymy and hypernymy."""

from collections.abc import Iterator, Sequence

import numpy as np

from lexenrich.errors import InputError
from lexenrich.languages.patterns import load_patterns
from lexenrich.metrics import hits
from lexenrich.records import Relation
from lexenrich.research.benchmarks.options import Options, Row
from lexenrich.research.benchmarks.words import related_words
from lexenrich.research.benchmarks.words.entries import WordTest
from lexenrich.research.benchmarks.words.single_patterns import model_and_language, pattern_ranks

# A HIPERONIMO file gives the hypernym, and so asks for hyponyms.
_KINDS = {
    "ANTONIMO_ADJ": (Relation.ANTONYM, "a"),
    "HIPERONIMO": (Relation.HYPONYM, "n"),
    "HIPERONIMO_inv": (Relation.HYPERNYM, "n"),
    "HIPERONIMO_ACCAO": (Relation.HYPONYM, "v"),
    "HIPERONIMO_ACCAO_inv": (Relation.HYPERNYM, "v"),
    "SINONIMO_ADJ": (Relation.SYNONYM, "a"),
    "SINONIMO_N": (Relation.SYNONYM, "n"),
    "SINONIMO_V": (Relation.SYNONYM, "v"),
}
# What Gonçalo Oliveira (2023) prints for multilingual BERT: accuracy, and accuracy@10.
_PUBLISHED = {
    "ANTONIMO_ADJ_5_2_100_50": (0.08, 0.22),
    "HIPERONIMO_4_2_100_50_abstrato": (0.08, 0.32),
    "HIPERONIMO_4_2_100_50_concreto": (0.08, 0.20),
    "HIPERONIMO_ACCAO_3_2_100_50": (0.00, 0.04),
    "HIPERONIMO_ACCAO_inv_3_2_100_50": (0.18, 0.54),
    "HIPERONIMO_inv_4_2_100_50_abstrato": (0.02, 0.38),
    "HIPERONIMO_inv_4_2_100_50_concreto": (0.10, 0.40),
    "SINONIMO_ADJ_7_2_100_50": (0.14, 0.24),
    "SINONIMO_N_8_2_100_50": (0.02, 0.20),
    "SINONIMO_V_7_2_100_50": (0.12, 0.24),
}


def run(options: Options) -> Iterator[Row]:
    parts = options.parts(("paper", *related_words.PARTS))
    tests = related_words.read_tests(options, _KINDS, "the folder TALESv1.1")
    if "paper" in parts and (printed := [test for test in tests if test.name in _PUBLISHED]):
        yield from _paper(options, printed)
    elif "paper" in options.only:
        raise InputError(
            f"The paper reports on none of these files. Keep their names, such as {min(_PUBLISHED)}."
        )
    yield from related_words.measure(options, tests, "pt", "omw-pt")


def _paper(options: Options, tests: Sequence[WordTest]) -> Iterator[Row]:
    """The patterns that the paper prints: for each file, one for accuracy and one for accuracy@10."""
    model, language = model_and_language(options, "pt", exact=True)  # as the paper ran it
    patterns, table = load_patterns("pt"), {}
    for test in tests:
        first = next(pattern for pattern in patterns if test.name in pattern.tales)
        tenth = next(pattern for pattern in patterns if test.name in pattern.tales_at_10)
        table[test.name] = [
            float(hits(pattern_ranks(model, language, pattern, test), k).mean())
            for pattern, k in ((first, 1), (tenth, 10))
        ] + list(_PUBLISHED[test.name])
    table["mean"] = np.mean([*table.values()], axis=0).tolist()
    columns = "accuracy", "accuracy@10", "paper's mBERT", "paper's mBERT@10"
    for name, figures in table.items():
        yield {"file": name, "method": "the paper's pattern", **dict(zip(columns, figures, strict=True))}
