"""Simulated curators. Each reads the top ten in order, and types the answer in if it is not there."""

import random
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

import numpy as np

from lexenrich.ranking.probe import FeatureMatrix
from lexenrich.records import Relation
from lexenrich.research.benchmarks.learning.pools import Item
from lexenrich.suggestions import Query
from lexenrich.training.decided_lists import JudgedList
from lexenrich.training.questions import Question

SEEDS = 5
READ = 10

Taste = Callable[[Item], Collection[str]]
TASTES: dict[str, Taste] = {
    "parent": lambda item: item.parents,
    "grandparent": lambda item: item.grandparents,
}


def answered(item: Item, wanted: Collection[str], *, reads_on: bool = False) -> JudgedList:
    """What is above the first answer is rejected. The rest is unjudged, unless the curator `reads_on`."""
    labels = item.listed.labels
    right = np.array([name in wanted for name in labels], bool)
    last = READ if reads_on or not right.any() else min(READ, int(right.argmax()))
    read = np.arange(len(labels)) < last
    unjudged = item.listed.judged(Question(Query(item.synset, Relation.HYPERNYM)))
    return replace(unjudged, right=right, wrong=read & ~right, answers=len(wanted))


def answer_all(items: Sequence[Item], taste: Taste) -> list[JudgedList]:
    return [answered(item, taste(item)) for item in items if taste(item)]


def at_random(item: Item, rng: random.Random) -> JudgedList:
    """Any one of the top ten is accepted, and the others are rejected."""
    return answered(item, [rng.choice(item.listed.labels[:READ])], reads_on=True)


def drawn(count: int, seed: int) -> list[int]:
    """The order in which this seed's curator meets a pool's items."""
    return random.Random(seed).sample(range(count), count)


def precision(lessons: Sequence[JudgedList], logits: Callable[[FeatureMatrix], np.ndarray]) -> float:
    """P@1."""
    return float(np.mean([1 in lesson.outcome(logits(lesson.features)).ranks for lesson in lessons]))
