"""Ranks cases whose answers are known, through the path that the UI uses."""

from collections.abc import Sequence
from typing import NamedTuple

from lexenrich.metrics import first_hit
from lexenrich.ranking.ranker import Ranker, batches
from lexenrich.ranking.starting import StartingRanker
from lexenrich.records import Progress, quiet
from lexenrich.relations.method import Case
from lexenrich.suggestions import Suggestions
from lexenrich.training.cases import requests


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
