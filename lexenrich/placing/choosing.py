"""Choosing one synset, or none, for a newcomer: a word and its definition that have no link yet."""

from collections.abc import Sequence

import numpy as np

from lexenrich.evidence.context import AnswerKind, QueryContext
from lexenrich.evidence.pool import Pool, Step
from lexenrich.evidence.resources import Resources
from lexenrich.evidence.search import scan_together
from lexenrich.index.crossing import cross
from lexenrich.ranking.starting import first_stage_logits
from lexenrich.ranking.trees import Trees
from lexenrich.records import Relation
from lexenrich.suggestions import Candidate, Evidence, Query
from lexenrich.wordnet.view import View

Newcomer = tuple[View, str]  # a view that holds it, and its id there
_VOTERS = 6


def gather(resources: Resources, newcomers: Sequence[Newcomer], step: Step) -> list[Pool]:
    """A pool for each newcomer, filled by the step."""
    with resources.turns.take():
        resources.index.finish_if_small()
        pools = [
            Pool(QueryContext(resources, view, Query(id, Relation.HYPERNYM), AnswerKind()))
            for view, id in newcomers
        ]
        scan_together([pool.context for pool in pools])
        step(pools)
    return pools


def choose(pool: Pool, trees: Trees) -> tuple[Candidate, ...]:
    """Best first. The scores fall short of 1 by the chance that none of them is right."""
    proposals = list(pool)
    logits = first_stage_logits(trees, [proposal.features for proposal in proposals])
    candidates = (
        Candidate(
            p.lemma or pool.context.view[p.target or ""].name,
            p.target,
            score,
            evidence=Evidence(tuple(p.sources), p.findings, span=p.span, voters=tuple(p.voters)[:_VOTERS]),
            logit=logit,
            features={name: float(value) for name, value in p.features.items()},
        )
        for p, logit, score in zip(proposals, logits.tolist(), chances(logits).tolist(), strict=True)
    )
    return tuple(sorted(candidates, key=lambda candidate: -candidate.score))


def chances(logits: np.ndarray) -> np.ndarray:
    """Softmax, with "none of these" as a further choice whose logit is 0."""
    return np.exp(logits - np.logaddexp.reduce(np.append(logits, 0.0)))


def is_crossed(context: QueryContext) -> bool:
    """Whether the newcomer is in another language than the index, so that wording cannot be compared."""
    return bool(context.view.lexicon.pivot)


def index_vectors(context: QueryContext, texts: Sequence[str]) -> np.ndarray:
    """Vectors of texts in the wordnet's language that can be compared with the synsets'."""
    vectors = context.word_index.vectors(texts)
    return cross(vectors) if is_crossed(context) else vectors
