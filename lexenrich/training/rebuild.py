"""Rebuilds one shipped starting ranker from the wordnets, the curators' edits and the labels."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from lexenrich.evidence.resources import Resources
from lexenrich.ranking import starting
from lexenrich.ranking.ranker import Ranker
from lexenrich.ranking.trees import Trees
from lexenrich.records import Relation
from lexenrich.relations import method_of
from lexenrich.relations.method import Case
from lexenrich.training import curator_edits, labels
from lexenrich.training.boosting import TrainingList
from lexenrich.training.cases import hidden_cases, with_fewer_references
from lexenrich.training.fitting import fit_first_stage, fit_reranker, training_lists
from lexenrich.training.screen_fitting import fit_screen, scored_leads
from lexenrich.wordnet.catalogue import open_view
from lexenrich.wordnet.splits import Split, tenth

ENGLISH, PORTUGUESE = "oewn:2024", "omw-pt:2.0"
Cases = dict[str, list[Case]]  # by the wordnet that they are about


@cache
def ranker_on(wordnet: str) -> Ranker:
    ranker = Ranker(open_view(wordnet))
    ranker.prepare()
    return ranker


def resources_of(wordnet: str) -> Resources:
    return ranker_on(wordnet).resources


def shipped_rankers() -> dict[str, tuple[Relation, str]]:
    """Each one's name, with its relation and the wordnet whose links it learns from."""
    pairs = [(relation, ENGLISH) for relation in Relation]
    pairs += [(relation, PORTUGUESE) for relation in Relation if method_of(relation).cases_with_english]
    return {
        relation + "-with-english" * (wordnet == PORTUGUESE): (relation, wordnet)
        for relation, wordnet in pairs
    }


def served(relation: Relation, wordnet: str) -> tuple[str, ...]:
    """The wordnets that use the ranker which learns from this one's links."""
    return (wordnet,) if method_of(relation).cases_with_english else (ENGLISH, PORTUGUESE)


def stage_cases(relation: Relation, wordnet: str, stage: Split, edits: Path) -> Cases:
    """Hidden links and curators' edits for both stages, and labelled proposals for the reranker."""
    cases = {wordnet: list(hidden_cases(resources_of(wordnet).base, relation, stage))}
    edited = curator_edits.EDITED[resources_of(wordnet).code]
    real = [
        x for x in _real_cases(relation, edited, stage, edits) if tenth(x.view[x.query.synset]) in stage.value
    ]
    cases.setdefault(edited, []).extend([*real, *map(with_fewer_references, real)])
    if stage is Split.RERANKER:
        for labelled in served(relation, wordnet):
            view = resources_of(labelled).base
            # Verdicts that the references picked out would flatter a ranker that lacks the references.
            unpicked = labels.labelled_cases(view, relation, drawn=labels.EVERYDAY)
            cases.setdefault(labelled, []).extend(labels.labelled_cases(view, relation))
            cases[labelled] += map(with_fewer_references, unpicked)
    return {name: found for name, found in cases.items() if found}


def _real_cases(relation: Relation, wordnet: str, stage: Split, edits: Path) -> list[Case]:
    if relation is Relation.SYNONYM:
        return list(curator_edits.added_members(edits, resources_of(wordnet).base))
    if relation is Relation.HYPERNYM:
        changed = list(curator_edits.changed_parents(edits, resources_of(wordnet).base))
        return changed + [replace(case, targets=frozenset()) for case in changed if stage is Split.RERANKER]
    return []


def rebuild(edits: Path, name: str) -> str:
    relation, wordnet = shipped_rankers()[name]

    def lists(stage: Split, first_stage: Trees | None = None) -> Iterator[tuple[Case, TrainingList]]:
        for about, cases in stage_cases(relation, wordnet, stage, edits).items():
            yield from zip(cases, training_lists(resources_of(about), cases, first_stage), strict=True)

    first_stage = fit_first_stage([found for _, found in lists(Split.FIRST_STAGE)])
    ranked = list(lists(Split.RERANKER, first_stage))
    fitted = fit_reranker(first_stage, [found for _, found in ranked])
    if screen := method_of(relation).screen:
        leads = []
        for resources in map(resources_of, served(relation, wordnet)):
            view = resources.base
            real = {c.query.synset: x for c, x in ranked if c.view is view and c.references is None}
            leads.append(scored_leads(screen(resources, view), real, fitted))
        fitted = replace(fitted, screen=fit_screen(leads))
    starting.ship(fitted, starting.shipped_file(resources_of(wordnet).base.lexicon, relation))
    return f"{name} {fitted.version}"
