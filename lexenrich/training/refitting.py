"""Refits the starting rankers for a wordnet or a language model that the shipped ones were not made for."""

from collections.abc import Sequence
from dataclasses import replace

from lexenrich.evidence.resources import Resources
from lexenrich.ranking import starting
from lexenrich.ranking.starting import StartingRanker
from lexenrich.records import Progress, Relation, quiet
from lexenrich.relations.method import Case
from lexenrich.training.cases import hidden_cases
from lexenrich.training.fitting import fit_first_stage, fit_reranker, training_lists
from lexenrich.training.labels import labelled_cases
from lexenrich.wordnet.splits import Split

SHIPPED_FOR = {"oewn", "omw-en", "omw-pt"}  # editions of the wordnets that they were fitted on
FEWEST_FOR_A_FIRST_STAGE = 1200
FEWEST_FOR_A_RERANKER = 120


def refit(resources: Resources, progress: Progress = quiet, *, always: bool = False) -> None:
    """The first stage owes nothing to the language model, and the reranker little to the wordnet."""
    other_wordnet = always or resources.base.lexicon.id not in SHIPPED_FOR
    other_model = (
        always or resources.model_name != resources.default_model or resources.settings.layer is not None
    )
    for relation in Relation if other_wordnet or other_model else ():
        if always or not starting.is_refitted(resources, relation):
            shipped = fitted = starting.load_shipped(resources.base.lexicon, relation)
            if other_wordnet:
                fitted = _with_first_stage(fitted, resources, relation, progress)
            if other_model:
                fitted = _with_reranker(fitted, resources, relation, progress)
            if fitted != shipped:
                starting.keep(fitted, resources, relation)


def _with_first_stage(
    ranker: StartingRanker, resources: Resources, relation: Relation, progress: Progress
) -> StartingRanker:
    cases = list(hidden_cases(resources.base, relation, Split.FIRST_STAGE))
    if _answered(cases) < FEWEST_FOR_A_FIRST_STAGE:
        return ranker
    return replace(ranker, first_stage=fit_first_stage(training_lists(resources, cases, None, progress)))


def _with_reranker(
    ranker: StartingRanker, resources: Resources, relation: Relation, progress: Progress
) -> StartingRanker:
    cases = list(hidden_cases(resources.base, relation, Split.RERANKER))
    if _answered(cases) < FEWEST_FOR_A_RERANKER:
        return ranker
    cases += labelled_cases(resources.base, relation)
    fitted = fit_reranker(ranker.first_stage, training_lists(resources, cases, ranker.first_stage, progress))
    return replace(fitted, screen=ranker.screen)


def _answered(cases: Sequence[Case]) -> int:
    return sum(bool(case.targets or case.words) for case in cases)
