"""The trees and the metrics, on numbers whose answers are known."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import silhouette_samples

from lexenrich import metrics
from lexenrich.evidence.pool import FIRST_STAGE
from lexenrich.index.vectors import best
from lexenrich.ranking.trees import Trees, sigmoid
from lexenrich.training.boosting import TrainingList, fit_trees, order_and_verdicts
from lexenrich.training.fitting import fit_reranker


@pytest.fixture(scope="module")
def trees():
    """A candidate with the clue is right 8 times in 10, and otherwise none is."""
    rng = np.random.default_rng(0)
    listings = [
        TrainingList.of(
            [{"a.clue": x, "b.noise": rng.random()} for x in (1, 0, 0)], [n % 10 < 8, 0, 0], [0, 0, 0]
        )
        for n in range(2000)
    ]
    return fit_trees(listings, 60, learning_rate=0.2, num_leaves=2)


def test_scores_are_calibrated_chances(trees):
    odds = np.exp(trees.score([{"a.clue": x, "b.noise": 0.5} for x in (1, 0, 0)]))
    assert odds / (1 + odds.sum()) == pytest.approx([0.8, 0, 0], abs=0.04)


def test_verdicts_set_the_chance_and_hidden_answers_only_the_order():
    """Hidden answers always have the clue, but a curator accepts only 3 in 10 real candidates with it."""
    rows = [{"a.clue": 1}, {"a.clue": 0}]
    hidden = [TrainingList.of(rows, [True, False], [0, 0])] * 1000
    unanswered = TrainingList.of(rows, [False, False], [0, 0])
    judged = [unanswered._replace(verdicts=np.array([n % 10 < 3, 0.0])) for n in range(1000)]
    fitted = fit_trees(hidden + judged, 100, order_and_verdicts, learning_rate=0.3, num_leaves=2)
    assert sigmoid(fitted.score(rows)) == pytest.approx([0.3, 0], abs=0.02)


def test_a_few_hidden_cases_do_not_teach_the_reranker_noise():
    """The first stage knows all that there is to know, so the reranker should seldom overrule it."""
    rng, names = np.random.default_rng(0), [f"noise.{number}" for number in range(30)]

    def shortlist():
        logits = rng.normal(0, 1.5, 10)
        rows = [{FIRST_STAGE: x, **dict(zip(names, rng.random(30), strict=True))} for x in logits]
        return rows, np.arange(10) == (logits + rng.gumbel(size=10)).argmax(), logits

    ranker = fit_reranker(Trees(), [TrainingList.of(*shortlist()) for _ in range(250)])
    unseen = [shortlist() for _ in range(200)]
    assert np.mean([ranker.logits(rows).argmax() == logits.argmax() for rows, _, logits in unseen]) > 0.85


def test_explanations_add_up_to_the_difference_in_score(trees):
    rows = [{"a.clue": 1, "b.noise": 0.3}, {"a.clue": 0, "b.noise": 0.9}]
    first, second = trees.explain(rows)
    assert sum(first.values()) - sum(second.values()) == pytest.approx(
        -np.diff(trees.score(rows))[0], abs=0.01
    )
    assert first["a"] > 10 * abs(first["b"])


def test_precision_and_reciprocal_rank():
    ranks = [metrics.first_hit(right) for right in ([1, 0], [0, 0, 1], [0, 0], [0, 1, 1])]
    assert ranks == [1, 3, None, 2]
    assert [metrics.hits(ranks, k).mean() for k in (1, 3)] == [0.25, 0.75]
    assert metrics.reciprocals(ranks).mean() == pytest.approx((1 + 1 / 3 + 1 / 2) / 4)
    assert metrics.interval(np.array([0.0, 1.0] * 200)) == pytest.approx((0.451, 0.549), abs=0.01)


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.integers(0, 1000), st.integers(2, 6), st.integers(2, 6))
def test_silhouette_agrees_with_scikit_learn(seed, own, rival):
    points = np.random.default_rng(seed).normal(size=(own + rival, 5))
    expected = silhouette_samples(points, [0] * own + [1] * rival)[:own].mean()
    assert metrics.silhouette(points[:own], points[own:]) == pytest.approx(expected)


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.integers(0, 1000), st.integers(0, 5000), st.integers(1, 40))
def test_the_best_few_are_those_of_a_full_sort(seed, size, count):
    scores = np.random.default_rng(seed).normal(size=size).astype(np.float32)
    assert best(scores, count).tolist() == [
        i for i in np.argsort(-scores, kind="stable")[:count] if scores[i] > 0
    ]
