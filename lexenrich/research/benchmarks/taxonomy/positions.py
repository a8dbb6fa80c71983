"""Where under a parent a new word goes: as a leaf, or above one of the parent's hyponyms."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from lexenrich.evidence import clusters, definition, graph, lexical
from lexenrich.evidence.context import AnswerKind, QueryContext
from lexenrich.evidence.pool import Pool
from lexenrich.evidence.resources import Resources
from lexenrich.ranking.pipeline import Request
from lexenrich.ranking.trees import Features, Trees
from lexenrich.records import Relation
from lexenrich.research.benchmarks.taxonomy.newcomers import Parent
from lexenrich.suggestions import Query
from lexenrich.training.boosting import TrainingList, choice_or_none, fit_trees

PARENTS = 14
_CHILDREN = 6
_ABOVE_A_CHILD = -3.5  # the log-odds, against a leaf, that the trees start from
_SUMMARISED = ("cluster.cosine", "cluster.over_parent", "lexical.names_query")
_EVIDENCE = (
    lexical.describe,
    lexical.wording,
    definition.as_child,
    graph.position,
    graph.distance,
    graph.as_child,
    clusters.definitions,
    clusters.between_parents,
)
_ROUNDS = 200
_OPTIONS = {
    "learning_rate": 0.04,
    "num_leaves": 10,
    "min_data_in_leaf": 30,
    "min_sum_hessian_in_leaf": 1,
    "lambda_l2": 20,
    "feature_fraction": 0.4,
}


class Position(NamedTuple):
    parent: str
    child: str | None  # None for a leaf


class Places(NamedTuple):
    """One newcomer's possible positions."""

    positions: list[Position]
    rows: list[Features]
    start: list[float]

    def training_list(self, right: Collection[Position]) -> TrainingList:
        return TrainingList.of(self.rows, [position in right for position in self.positions], self.start)

    def ranked(self, trees: Trees) -> list[Position]:
        return [self.positions[at] for at in np.argsort(-trees.score(self.rows) - self.start, kind="stable")]


def true_positions(parents: Collection[str], children: Collection[str]) -> set[Position]:
    below: list[str | None] = [*children] or [None]
    return {Position(parent, child) for parent in parents for child in below if child != parent}


def fit_positions(lists: Sequence[TrainingList]) -> Trees:
    return fit_trees(lists, _ROUNDS, choice_or_none, **_OPTIONS)


def places(resources: Resources, request: Request, parents: Sequence[Parent]) -> Places:
    """Each parent's nearest hyponyms are described as if they had been proposed as the newcomer's."""
    query = Query(request.query.synset, Relation.HYPONYM)
    context = QueryContext(resources, request.view, query, AnswerKind(), request.references)
    pool = Pool(context)
    families = {parent.id: _children(context, parent.id) for parent in parents[:PARENTS]}
    for child in (child for children in families.values() for child in children):
        pool.synset("links", child)
    for step in _EVIDENCE:
        step([pool])
    found = Places([], [], [])
    for parent in parents[:PARENTS]:
        children = {child: pool.synsets[child].features for child in families[parent.id]}
        shared = {f"parent.{name}": value for name, value in parent.features.items()}
        shared |= _summary(children.values())
        shared["family.own_children"] = sum(p.features.get("definition.genus_is_query") == 0 for p in pool)
        for below, features in [(None, {}), *children.items()]:
            found.positions.append(Position(parent.id, below))
            found.rows.append({**shared, **features, "position.leaf": below is None})
            found.start.append(parent.logit + (_ABOVE_A_CHILD if below else 0))
    return found


def _children(context: QueryContext, parent: str) -> list[str]:
    """Those whose definitions use the newcomer's word, and those nearest to it in meaning."""
    view, children = context.view, context.view.hyponyms(parent)
    naming = [id for id in children if context.lemmas[0] in view[id].definition]
    return list(
        dict.fromkeys(
            [*context.search.closest(naming, _CHILDREN), *context.search.closest(children, _CHILDREN)]
        )
    )


def _summary(children: Collection[Mapping[str, float]]) -> dict[str, float]:
    summary = {
        f"family.{name}": max((x.get(name, 0.0) for x in children), default=0.0) for name in _SUMMARISED
    }
    summary["family.defined_by_query"] = sum(x.get("definition.genus_is_query") == 0 for x in children)
    summary["family.named_after_query"] = sum(x.get("morphology.head_is_query", 0) for x in children)
    return summary
