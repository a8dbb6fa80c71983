"""Fits the two stages of a starting ranker. No test concept is ever a query here."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from lexenrich.evidence.pool import FIRST_STAGE, Pool
from lexenrich.evidence.resources import Resources
from lexenrich.ranking import pipeline
from lexenrich.ranking.ranker import batches
from lexenrich.ranking.starting import PRIOR, TRUST, StartingRanker
from lexenrich.ranking.trees import Trees
from lexenrich.records import Progress, fold, quiet
from lexenrich.relations.method import Case
from lexenrich.training.boosting import (
    TrainingList,
    choice_or_none,
    fit_trees,
    held_out_scores,
    order_and_verdicts,
)
from lexenrich.training.cases import requests

FOLDS = 4
FIRST_STAGE_OPTIONS = {
    "learning_rate": 0.08,
    "num_leaves": 24,
    "min_data_in_leaf": 40,
    "min_sum_hessian_in_leaf": 0.5,
    "lambda_l2": 20,
    "max_delta_step": 3,
    "feature_fraction": 0.3,
}
RERANKER_ROUNDS = 450
RERANKER_OPTIONS = {
    "learning_rate": 0.06,
    "num_leaves": 16,
    "min_data_in_leaf": 20,
    "min_sum_hessian_in_leaf": 2,
    "lambda_l2": 20,
    "max_delta_step": 3,
    "feature_fraction": 0.5,
    "extra_trees": True,  # a few hundred acceptances are too few to choose thresholds by
}
_HIDDEN_CASES_A_TREE = 20
_FEWEST_TO_CALIBRATE = 20  # of each verdict


def training_lists(
    resources: Resources, cases: Sequence[Case], first_stage: Trees | None = None, progress: Progress = quiet
) -> list[TrainingList]:
    """Each case's whole pool, for the first stage; or, given that stage, its shortlist for the reranker."""
    found: list[TrainingList] = []
    for batch in batches(requests(cases)):
        progress(f"Gathering {batch[0].query.relation} cases", len(found), len(cases))
        with resources.turns.take():
            pools = pipeline.describe_candidates(resources, batch, prompt=first_stage is not None)
            if first_stage is not None:
                pipeline.choose_shortlists(pools, first_stage)
                pipeline.add_model_features(pools)
        make = _whole_pool if first_stage is None else _shortlist
        found += map(make, cases[len(found) : len(found) + len(pools)], pools, strict=True)
    return found


def _whole_pool(case: Case, pool: Pool) -> TrainingList:
    proposals = [proposal for proposal in pool if proposal.found and proposal.target not in pool.current]
    right = [case.is_right(proposal.target, proposal.lemma) for proposal in proposals]
    return TrainingList.of([proposal.features for proposal in proposals], right, [PRIOR] * len(right))


def _shortlist(case: Case, pool: Pool) -> TrainingList:
    """Today's links are learnt from their verdicts alone, so a list with answers leaves them out."""
    proposals = [p for p in pool.scored if not (case.targets and p.target in pool.current)]
    rows = [proposal.features for proposal in proposals]
    right = [case.is_right(proposal.target, proposal.lemma) for proposal in proposals]
    verdicts = right if case.exhaustive else [case.verdicts.get(p.key, np.nan) for p in proposals]
    synset = case.view[case.query.synset]
    return TrainingList.of(rows, right, [row[FIRST_STAGE] for row in rows])._replace(
        verdicts=np.array(verdicts, float),
        concept=synset.ili or synset.id,
        weight=case.weight,
        labelled=case.labelled,
        candidates=[p.target or fold(p.lemma) for p in proposals],
    )


def fit_first_stage(lists: Sequence[TrainingList]) -> Trees:
    return fit_trees(lists, min(500, 100 + len(lists) // 20), choice_or_none, **FIRST_STAGE_OPTIONS)


def fit_reranker(first_stage: Trees, lists: Sequence[TrainingList]) -> StartingRanker:
    """The scores are calibrated on the verdicts, each predicted by trees that have not seen its concept."""
    lists = [_to_learn_from(x) for x in lists]
    reranker = _fit_reranker_trees(lists)
    verdicts = np.concatenate([[], *(x.verdicts for x in lists if x.labelled)])
    if min((verdicts == 0).sum(), (verdicts == 1).sum()) < _FEWEST_TO_CALIBRATE:
        return StartingRanker(first_stage, reranker)
    judged = ~np.isnan(verdicts)
    held_out = zip(lists, held_out_scores(lists, _fit_reranker_trees, FOLDS), strict=True)
    logits = np.concatenate([x.start + scores for x, scores in held_out if x.labelled])
    line = LogisticRegression(alpha=0.01).fit(logits[judged, None], verdicts[judged])
    return StartingRanker(
        first_stage, reranker, round(float(line.coef_[0, 0]), 3), round(float(line.intercept_[0]), 3)
    )


def _to_learn_from(found: TrainingList) -> TrainingList:
    """In a list with no answers, only the rows with a verdict teach anything."""
    kept = ~np.isnan(found.verdicts) | found.right.any()
    return found._replace(
        matrix=found.matrix[kept],
        right=found.right[kept],
        start=TRUST * found.start[kept],
        verdicts=found.verdicts[kept],
    )


def _fit_reranker_trees(lists: Sequence[TrainingList]) -> Trees:
    """With no verdicts there is little to add to the first stage, and many trees would only fit noise."""
    rounds = RERANKER_ROUNDS if any(x.labelled for x in lists) else 1 + len(lists) // _HIDDEN_CASES_A_TREE
    return fit_trees([x for x in lists if len(x.right)], rounds, order_and_verdicts, **RERANKER_OPTIONS)
