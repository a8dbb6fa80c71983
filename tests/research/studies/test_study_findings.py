"""A study finds what was planted in the vectors, and its controls do not."""

import zlib

import numpy as np
import pytest

from lexenrich.records import Lexicon, Synset
from lexenrich.research.hyperlex import read_hyperlex, read_splits
from lexenrich.research.studies import algebra, features, probes
from lexenrich.research.studies.contexts import Contexts
from lexenrich.research.studies.results import Table
from lexenrich.research.studies.subject import Subject
from lexenrich.research.studies.triples import Triples
from lexenrich.wordnet.triples import Triple
from lexenrich.wordnet.view import View

ADVERBS = ("quietly", "loudly", "slowly", "gently")
EMPTY = View.of(Lexicon("mini", "1", "en"), [Synset("go", "v", ("go",))])


class Planted(Subject):
    """Layer 0 is noise. Layer 1 is whatever `vector` says."""

    layers = range(2)

    def __init__(self, vector):
        super().__init__("planted")
        self.vector = vector

    def clusters(self, groups, layer=None):
        found = [
            np.array([[noise(str(use)), self.vector(use)] for use in uses], np.float32) for uses in groups
        ]
        return found if layer is None else [cluster[:, layer] for cluster in found]


def noise(text):
    return np.random.default_rng(zlib.crc32(text.encode())).normal(size=12)


def tables(results):
    return {result.name: result.rows for result in results if isinstance(result, Table)}


def where(rows, **wanted):
    found = [row for row in rows if all(row[name] == value for name, value in wanted.items())]
    assert found
    return found


def test_algebra_finds_an_axis_of_loudness():
    loudness = {"whisper": -1, "talk": 0, "shout": 1}

    def vector(use):
        if use.answer in loudness:
            return np.eye(12)[0] + loudness[use.answer] * np.eye(12)[1]
        return np.eye(12)[1] * {"quietly": -1, "loudly": 1}.get(use.answer, 0) + np.eye(12)[2]

    [row] = tables(algebra.run(Planted(vector), Contexts(EMPTY, None), layers=[1]))["findings"]
    assert row["axis"] == pytest.approx(1)
    assert row["shout−talk·loudly"] == row["whisper−talk·quietly"] == pytest.approx(0.5**0.5)
    assert row["shout·quietly"] == pytest.approx(-0.5)


@pytest.fixture(scope="module")
def probed(tmp_path_factory):
    """200 troponyms, each of which is its hypernym plus its adverb."""
    synsets = [Synset(f"{kind}{at}", "v", (f"{kind}{at}",)) for at in range(200) for kind in ("low", "high")]
    view = View.of(Lexicon("mini", "1", "en"), synsets)
    items = [Triple(f"low{at}", f"high{at}", f"high{at}", (ADVERBS[at % 4],), True) for at in range(200)]

    def vector(use):
        if not use.answer.startswith("low"):
            return noise(use.answer)
        at = int(use.answer[3:])
        return noise(f"high{at}") + noise(ADVERBS[at % 4]) + noise(use.answer) / 10

    static = tmp_path_factory.mktemp("vectors") / "adverbs.vec"
    lines = (f"{word} {' '.join(map(str, noise(word + '!')))}\n" for word in (*ADVERBS, "dog"))
    static.write_text("5 12\n" + "".join(lines))
    plan = probes.Plan(layers=[0, 1], combinations=["subtract"], widths=[32], vectors=static)
    return tables(probes.run(Planted(vector), Triples(view, items, {}, ""), Contexts(view, None), None, plan))


@pytest.mark.parametrize("target", ["adverb's vector", "adverb's class", "static vector"])
def test_probes_read_a_planted_adverb_but_not_noise_or_shuffled_labels(probed, target):
    planted, random = (where(probed["adverb"], target=target, layer=layer) for layer in (1, 0))
    assert len(planted) == 2
    assert all(row["P@1"] > 0.95 and row["shuffled_P@1"] < 0.7 for row in planted)
    assert all(row["P@1"] < 0.5 for row in random)


def test_probes_split_seven_one_two_and_leave_learning_curves(probed):
    sizes = where(probed["coverage"], vectors="isolation")[0]
    assert (sizes["training"], sizes["validation"], sizes["test"]) == (140, 20, 40)
    curve = where(probed["curves"], target="adverb's class", layer=1, probe="mlp-32")
    assert curve[-1]["validation_loss"] < curve[0]["validation_loss"] / 2
    linear = where(probed["curves"], target="adverb's vector", layer=1, probe="linear")
    assert [row["step"] for row in linear] == [35, 70, 105, 140]


def test_a_probe_reads_a_planted_score(invented):
    folder, corpus = invented
    data = read_hyperlex(folder)
    scores = {pair.hyponym: pair.score for pair in data}
    subject = Planted(lambda use: np.eye(12)[0] * scores.get(use.answer, 0))
    triples = Triples(EMPTY, [Triple("go", "go", "go", ("fast",), True)], {}, "")
    plan = probes.Plan(layers=[1], combinations=["concatenate"], widths=[8])
    found = tables(probes.run(subject, triples, Contexts(EMPTY, corpus), (data, read_splits(folder)), plan))
    assert [row["rho"] for row in where(found["score"], probe="linear")] == pytest.approx([1] * 4)
    assert "adverb" not in found


@pytest.fixture(scope="module")
def measured(invented):
    """The higher a pair scores, the tighter its hyponym's cluster. Every hypernym's is the same loose one."""
    folder, corpus = invented
    data = read_hyperlex(folder)
    spread = {pair.hyponym: 1 / pair.score for pair in data}

    def vector(use):
        return 3 * np.eye(12)[int(use.answer in spread)] + spread.get(use.answer, 0.6) * noise(use.before)

    return tables(features.run(Planted(vector), EMPTY, Contexts(EMPTY, corpus), data, read_splits(folder)))


def test_tighter_hyponyms_show_in_the_layer_that_has_them(measured):
    assert all(row["holds"] == 1 for row in where(measured["silhouette"], layer=1))
    assert all(0.25 < row["holds"] < 0.75 for row in where(measured["silhouette"], layer=0))
    [row] = where(measured["self-similarity"], pos="verb", layer=1)
    assert row["variation"] == pytest.approx(1 - row["hypernym"] / row["hyponym"], abs=0.01)


def test_correlations_count_their_pairs_and_leave_unknown_features_undefined(measured):
    [row] = where(measured["correlations-pairs"], layer=1, a="score", b="self-sim Q")
    assert (row["n"], row["rho"]) == (40, pytest.approx(1, abs=0.01))
    [row] = where(measured["correlations-flipped"], layer=1, a="score", b="self-sim Δ")
    assert (row["n"], row["rho"]) == (80, pytest.approx(1, abs=0.01))
    [row] = where(measured["correlations-pairs"], layer=1, a="score", b="depth Q")
    assert row["n"] == 0 and np.isnan(row["rho"])


def test_regression_gets_the_direction_and_the_score_only_where_they_are_planted(measured):
    rows = measured["regression"]
    assert {row["result"] for row in where(rows, task="sign", layer=1)} == {1}
    assert min(row["result"] for row in where(rows, task="spearman", layer=1, negatives=False)) > 0.8
    assert all(row["result"] < 0.75 for row in where(rows, task="sign", layer=0, split="folds"))
    assert {(row["split"], row["tested"]) for row in rows} == {("published", 12), ("folds", 40)}
