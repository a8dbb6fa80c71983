"""The simulated curators, on made-up lists whose answers are known."""

import random
from types import SimpleNamespace

import numpy as np
import pytest

from lexenrich.ranking.probe import START
from lexenrich.research.benchmarks.learning import curator, pools, teaching
from lexenrich.research.benchmarks.learning.pools import Item
from lexenrich.research.benchmarks.options import Options
from lexenrich.training.baseline import FUSED
from lexenrich.training.decided_lists import StoredList
from lexenrich.wordnet.splits import Split

LABELS = list("abcdefghijkl")


def item(number):
    """The parent is first. The grandparent is lower down, and alone has the feature `broad`."""
    broad = random.Random(number).choice(LABELS[1:5])
    start = [-0.4 * at for at in range(len(LABELS))]
    values = np.array([[label == broad for label in LABELS], start], np.float16).T.tobytes()
    patterns = {"first": "b\ta", FUSED: "a\tb"}
    listed = StoredList("n", LABELS, len(LABELS), f"broad\t{START}", values, start, patterns, False)
    return Item(f"synset{number}", listed, frozenset("a"), frozenset(broad))


@pytest.mark.parametrize(("wanted", "rejected"), [("c", "ab"), ("l", "abcdefghij"), ("z", "abcdefghij")])
def test_a_curator_rejects_down_to_the_answer_and_reads_only_ten(wanted, rejected):
    lesson = curator.answered(item(0), [wanted])
    assert "".join(np.array(LABELS)[lesson.wrong]) == rejected
    assert (list(np.array(LABELS)[lesson.right]), lesson.answers) == ([wanted] * (wanted in LABELS), 1)


def test_a_taste_is_learnt_and_random_verdicts_are_kept_out():
    items = [item(number) for number in range(130)]
    made_up = SimpleNamespace(options=Options(), full=lambda count: items, by_patterns=lambda count: items)
    one, fused, *rows = teaching.curators(made_up)
    assert (one["P@1"], fused["P@1"]) == (0, 1)
    found = {(row["curator"], row["synsets"]): row for row in rows}
    taste, noise = found["grandparent", 100], found["random", 100]
    assert (taste["held out"], taste["P@1 before"], taste["after"], taste["seeds live"]) == (30, 0, 1, 5)
    assert (noise["after"], noise["seeds live"]) == (1, 0)


@pytest.mark.models
def test_each_kind_of_list_is_ranked_with_its_parent_hidden(starters, monkeypatch):
    monkeypatch.setattr(pools, "TAUGHT", 2)
    monkeypatch.setattr("lexenrich.index.words.frequent_words", lambda code: ["dog", "tree"])
    source = pools.Pools(Options("starter-en"))
    plain, flipped = source.first_stage(Split.VALIDATION, 3), source.with_negative("flipped", 3)
    for items in source.full(3), source.by_patterns(3), plain:
        assert sum(not x.parents.isdisjoint(x.listed.labels[: x.listed.offered]) for x in items) >= 2
    assert [{*y.listed.labels} - {*x.listed.labels} for x, y in zip(plain, flipped, strict=True)] == [
        {x.synset} for x in plain
    ]
