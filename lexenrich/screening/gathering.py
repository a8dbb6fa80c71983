"""Leads from those steps of a relation's own evidence that need only look-ups."""

from collections.abc import Iterable, Iterator, Sequence

from lexenrich.evidence.context import AnswerKind, QueryContext
from lexenrich.evidence.pool import Pool, Step
from lexenrich.evidence.resources import Resources
from lexenrich.records import Relation
from lexenrich.suggestions import Query
from lexenrich.wordnet.view import View


def gathered(
    resources: Resources,
    view: View,
    ids: Iterable[str],
    relation: Relation,
    answers: AnswerKind,
    steps: Sequence[Step],
) -> Iterator[Pool]:
    """The pool of each of these synsets for which the steps propose another that has words."""
    for id in ids:
        if id in resources.index.rows and view[id].members:
            pool = Pool(QueryContext(resources, view, Query(id, relation), answers))
            for step in steps:
                step([pool])
            pool.synsets = {x: p for x, p in pool.synsets.items() if x != id and view[x].members}
            if pool.synsets:
                yield pool
