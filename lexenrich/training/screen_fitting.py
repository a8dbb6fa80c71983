"""Fits a screen's trees to imitate the scores that the ranker gives its leads."""

from collections.abc import Sequence

import numpy as np

from lexenrich.ranking.ranker import Ranker, Request
from lexenrich.ranking.trees import Trees
from lexenrich.records import Relation, fold
from lexenrich.relations import method_of
from lexenrich.screening import Lead
from lexenrich.suggestions import Query
from lexenrich.training.boosting import TrainingList, fit_trees, order_and_verdicts
from lexenrich.training.labels import labelled_cases

_OPTIONS = {
    "learning_rate": 0.1,
    "num_leaves": 8,
    "min_data_in_leaf": 15,
    "lambda_l2": 3,
    "feature_fraction": 0.6,
}


def scored_leads(ranker: Ranker, relation: Relation) -> TrainingList:
    """The leads of the synsets that have training labels, each with the ranker's score as its verdict."""
    view, screen = ranker.resources.base, method_of(relation).screen
    requests = [Request(view, Query(case.query.synset, relation)) for case in labelled_cases(view, relation)]
    scores: dict[str, dict[str, float]] = {}
    for found in ranker.rank_many(requests, remember=False):
        scores[found.query.synset] = {
            name: x.score for x in found.candidates[::-1] for name in (x.target or fold(x.lemma), "")
        }
    leads = [lead for lead in screen(ranker.resources, view) if lead.synset in scores] if screen else []
    return with_scores(leads, [scores[lead.synset].get(lead.candidate, 0.0) for lead in leads])


def with_scores(leads: Sequence[Lead], scores: Sequence[float]) -> TrainingList:
    unscored = TrainingList.of([lead.features for lead in leads], [False] * len(leads), [0.0] * len(leads))
    return unscored._replace(verdicts=np.array(scores))


def fit_screen(leads: Sequence[TrainingList]) -> Trees:
    return fit_trees(leads, 120, order_and_verdicts, **_OPTIONS)
