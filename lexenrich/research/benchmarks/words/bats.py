"""BATS 3.0 (Gladkova et al. 2016): its files on hypernymy, synonymy and antonymy."""

from collections.abc import Iterator

from lexenrich.records import Relation
from lexenrich.research.benchmarks.options import Options, Row
from lexenrich.research.benchmarks.words import related_words

_KINDS = {
    "L01": (Relation.HYPERNYM, "n"),
    "L02": (Relation.HYPERNYM, "n"),
    "L03": (Relation.HYPONYM, "n"),
    "L07": (Relation.SYNONYM, "anv"),
    "L08": (Relation.SYNONYM, "nav"),
    "L09": (Relation.ANTONYM, "a"),
    "L10": (Relation.ANTONYM, "arvn"),
}


def run(options: Options) -> Iterator[Row]:
    options.parts(related_words.PARTS)
    tests = related_words.read_tests(options, _KINDS, "the BATS folder 4_Lexicographic_semantics")
    yield from related_words.measure(options, tests, "en", "oewn")
