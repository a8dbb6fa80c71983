"""HyperLex as the thesis uses it (section 4.5), and splits in which no word is both learnt and tested."""

import random
from collections import defaultdict
from collections.abc import Callable, Sequence

from scipy.cluster.hierarchy import DisjointSet

from lexenrich.records import POS_NAMES
from lexenrich.research.hyperlex import Pair, Splits
from lexenrich.research.studies.contexts import CONTEXTS, Contexts
from lexenrich.research.studies.results import Table

PARTS = (*Splits._fields, "neither")  # the lexical split leaves out the pairs that would join two parts
_SHARES = (0.7, 0.1, 0.2)

Parts = dict[str, list[Pair]]


def balanced(
    pairs: Sequence[Pair], splits: Splits, usable: Callable[[Pair], bool], seed: int
) -> dict[str, Parts]:
    """The usable verb pairs of each part of a split, and a sample of as many noun pairs."""
    part_of = {pair: part for part, members in zip(PARTS, splits, strict=False) for pair in members}
    found: dict[str, Parts] = {pos: {part: [] for part in PARTS} for pos in "vn"}
    for pair in filter(usable, dict.fromkeys(pairs)):
        found[pair.pos][part_of.get(pair, PARTS[-1])].append(pair)
    for part, nouns in found["n"].items():
        drawn = sorted(nouns, key=lambda pair: random.Random(f"{seed} {pair}").random())
        found["n"][part] = drawn[: len(found["v"][part])]
    return found


def covered(contexts: Contexts, least: int) -> Callable[[Pair], bool]:
    return lambda pair: all(len(contexts.of(word, pair.pos)) >= least for word in pair[:2])


def coverage(pairs: Sequence[Pair], contexts: Contexts, least: int) -> Table:
    rows = []
    for pos in "vn":
        own = [pair for pair in pairs if pair.pos == pos]
        counts = {f"with_{n}": sum(map(covered(contexts, n), own)) for n in sorted({1, least, CONTEXTS})}
        rows.append({"pos": POS_NAMES[pos], "pairs": len(own)} | counts)
    return Table("coverage", f"HyperLex pairs by their words' sentences in {contexts.source}", rows)


def synthetic(pairs: Sequence[Pair]) -> list[Pair]:
    """Each hyponym with the next pair's hypernym, scoring 0, unless that is a real pair or one word."""
    real = {frozenset(pair[:2]) for pair in pairs}
    made = (
        Pair(a.hyponym, b.hypernym, a.pos, 0.0) for a, b in zip(pairs, [*pairs[1:], *pairs[:1]], strict=True)
    )
    return [pair for pair in made if pair.hyponym != pair.hypernym and frozenset(pair[:2]) not in real]


def lexical_split[T](items: Sequence[T], words: Callable[[T], tuple[str, str]], seed: int) -> list[list[T]]:
    """Training, validation and test items, 7 to 1 to 2. Items that are joined by words stay together."""
    joined = DisjointSet(word for item in items for word in words(item))
    for first, second in map(words, items):
        joined.merge(first, second)
    families = defaultdict(list)
    for item in items:
        families[joined[words(item)[0]]].append(item)
    shuffled = random.Random(seed).sample(list(families.values()), len(families))
    parts: list[list[T]] = [[] for _ in _SHARES]
    for family in sorted(shuffled, key=len, reverse=True):
        loads = [(len(part) + len(family)) / share for part, share in zip(parts, _SHARES, strict=True)]
        parts[loads.index(min(loads))] += family
    return parts
