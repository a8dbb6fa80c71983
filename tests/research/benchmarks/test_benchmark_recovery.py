"""Hiding or corrupting a wordnet's links, and seeing whether they are found again."""

import json
from unittest.mock import Mock

import pytest

from lexenrich.records import Lexicon, Synset
from lexenrich.research.benchmarks import doubt
from lexenrich.research.benchmarks.options import Options
from lexenrich.wordnet.view import View


@pytest.mark.models
def test_hidden_hypernyms_of_the_starter_come_back(cli, monkeypatch):
    monkeypatch.setattr("lexenrich.index.words.frequent_words", lambda code: ["dog", "tree"] * 1800)
    chosen = "--only", "noun-hypernym", "--queries", 5, "--wordnet", "starter-en", "--json"
    figures, losses = map(json.loads, cli("benchmark", "recovery", *chosen).stdout.splitlines())
    assert figures["queries"] == 5
    assert figures["pool recall"] >= figures["P@10"] >= 0.8
    assert losses["without translation"] == 0  # English has no such feature


def test_half_of_the_nouns_are_moved_to_another_sense_of_their_parent(starters, monkeypatch):
    banks = [Synset(id, "n", ("bank",), lexfile="noun.object") for id in ("slope", "lender")]
    under = {"lexfile": "noun.object", "links": {"hypernym": ("slope",)}}
    view = View.of(
        Lexicon("banks", "1", "en"), banks + [Synset(f"n{n}", "n", (f"n{n}",), **under) for n in range(200)]
    )
    monkeypatch.setattr(doubt, "open_view", lambda specifier: view)
    monkeypatch.setattr(doubt, "Ranker", Mock())
    monkeypatch.setattr(
        doubt, "doubts", lambda _, seen, ids, __: ["lender" in seen.hypernyms(x) for x in ids]
    )
    assert list(doubt.run(Options("starter-en", queries=4))) == [
        {"score": "doubt", "wrong": 4, "right": 4, "AUC": 1},
        {"score": "lexicographer files differ", "wrong": 4, "right": 4, "AUC": 0.5},
    ]
