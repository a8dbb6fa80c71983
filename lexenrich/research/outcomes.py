"""Ranks cases whose answers are known, through the path that the UI uses."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lexenrich.evidence.pool import FIRST_STAGE
from lexenrich.metrics import first_hit
from lexenrich.ranking.ranker import Ranker, batches
from lexenrich.ranking.starting import StartingRanker, first_stage_logits
from lexenrich.ranking.trees import Features
from lexenrich.records import Progress, quiet
from lexenrich.relations.method import Case
from lexenrich.suggestions import Suggestions
from lexenrich.training.cases import requests

GROUPS = (
    *("cloze", "cluster", "definition", "neighbours", "morphology", "lexical", "graph", "translation"),
    *("dictionary", "sisters", "thesaurus", "kinds", "usage"),
)


class Outcome(NamedTuple):
    case: Case
    found: Suggestions
    starting: StartingRanker  # the one that ordered the list

    @property
    def rank(self) -> int | None:
        """The place of the first right candidate, from 1, or None if the list has none."""
        return first_hit(self.case.is_right(c.target, c.lemma) for c in self.found.candidates)


def ranked_cases(ranker: Ranker, cases: Sequence[Case], progress: Progress = quiet) -> list[Outcome]:
    lists: list[Suggestions] = []
    for batch in batches(requests(cases)):
        progress(f"Ranking {batch[0].query.relation}s", len(lists), len(cases))
        lists += ranker.rank_many(batch)
    return [
        Outcome(case, found, ranker.starting(case.query.relation))
        for case, found in zip(cases, lists, strict=True)
    ]


def with_group_from(row: Features, donor: Features, group: str) -> Features:
    """The row, with one group's features taken from another candidate."""
    own = {name: x for name, x in row.items() if not name.startswith(f"{group}.")}
    return own | {name: x for name, x in donor.items() if name.startswith(f"{group}.")}


def rescored(starting: StartingRanker, rows: Sequence[Features]) -> np.ndarray:
    """Runs both stages again on altered rows, since the first one's score is a feature of the second."""
    behind, logits = f"{FIRST_STAGE}_behind_all", first_stage_logits(starting.first_stage, rows).tolist()
    return starting.logits(
        [
            {**row, FIRST_STAGE: x, behind: max(row[behind] + row[FIRST_STAGE] - x, 0)}
            for row, x in zip(rows, logits, strict=True)
        ]
    )
