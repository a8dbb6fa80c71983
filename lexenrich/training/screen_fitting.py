"""Fits a screen's trees to foresee which of its leads the ranker will score high."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from lexenrich.ranking.starting import StartingRanker
from lexenrich.ranking.trees import Trees, sigmoid
from lexenrich.screening import Lead
from lexenrich.training.boosting import TrainingList, fit_trees, order_and_verdicts

_OPTIONS = {
    "learning_rate": 0.1,
    "num_leaves": 10,
    "min_data_in_leaf": 15,
    "lambda_l2": 3,
    "feature_fraction": 0.6,
}
_HIGH = 1.0  # the log-odds of the sweep's best edits, which a soft step sets apart from the rest
_STEEPNESS = 2.5


def scored_leads(
    leads: Iterable[Lead], lists: Mapping[str, TrainingList], ranker: StartingRanker
) -> TrainingList:
    """The leads of the synsets that have `lists`. A lead that its list lacks has come to nothing."""
    logits = {
        id: dict(
            zip(x.candidates, ranker.logits_of(x.with_columns(ranker.reranker.names), x.start), strict=True)
        )
        for id, x in lists.items()
    }
    leads = [lead for lead in leads if lead.synset in lists]
    found = np.array([logits[lead.synset].get(lead.candidate, -np.inf) for lead in leads])
    unscored = TrainingList.of([lead.features for lead in leads], [False] * len(leads), [0.0] * len(leads))
    return unscored._replace(verdicts=sigmoid(_STEEPNESS * (found - _HIGH)))


def fit_screen(leads: Sequence[TrainingList]) -> Trees:
    return fit_trees(leads, 200, order_and_verdicts, **_OPTIONS)
