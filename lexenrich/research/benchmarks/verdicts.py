"""How the scores agree with the test labels: what is left unfolded, calibration, and what each group adds."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from sklearn.metrics import roc_auc_score

from lexenrich.ranking.ranker import Ranker
from lexenrich.ranking.starting import StartingRanker
from lexenrich.ranking.trees import Features
from lexenrich.records import Relation
from lexenrich.research.benchmarks.options import Options, Row
from lexenrich.research.outcomes import GROUPS, Outcome, ranked_cases, rescored, with_group_from
from lexenrich.suggestions import Candidate
from lexenrich.training.labels import EVERYDAY, labelled_cases

BANDS = (0.0, 0.1, 0.3, 0.5, 0.7, 0.85, 1.01)


class Judged(NamedTuple):
    candidate: Candidate
    accepted: bool
    first: bool  # it heads its list
    starting: StartingRanker


def rows(rankers: Sequence[Ranker], options: Options) -> Iterator[Row]:
    """Gives three tables. Both languages are counted together."""
    bands, groups = [], []
    for references in dict.fromkeys([options.references, ()]):
        about = {"references": references_named(rankers[0], references)}
        # Without the references, only the synsets that they did not pick are a fair sample.
        everyday = {r: _outcomes(rankers, r, references, EVERYDAY, options) for r in Relation}
        every = (
            everyday
            if references == ()
            else {r: _outcomes(rankers, r, references, "", options) for r in Relation}
        )
        yield from ({"relation": str(r)} | about | _unfolded(x) for r, x in everyday.items() if x)
        bands += [about | row for row in _bands([x for found in every.values() for x in _judged(found)])]
        if references != ():
            groups += [{"relation": str(r)} | _groups(_judged(x)) for r, x in every.items() if x]
    yield from bands
    yield from groups


def references_named(ranker: Ranker, kinds: tuple[str, ...] | None) -> str:
    return "all" if ranker.resources.references_of(kinds).kinds else "none"


def _outcomes(
    rankers: Sequence[Ranker],
    relation: Relation,
    references: tuple[str, ...] | None,
    drawn: str,
    options: Options,
) -> list[Outcome]:
    found = []
    for ranker in rankers:
        cases = labelled_cases(ranker.resources.base, relation, "test", drawn)[: options.queries]
        found += ranked_cases(ranker, [replace(x, references=references) for x in cases], options.progress)
    return found


def _judged(outcomes: Sequence[Outcome]) -> list[Judged]:
    return [
        Judged(candidate, case.verdicts[candidate.key], place == 0, starting)
        for case, found, starting in outcomes
        for place, candidate in enumerate(found.candidates)
        if candidate.key in case.verdicts
    ]


def _share(values: Sequence[bool]) -> float | None:
    return float(np.mean(values)) if values else None


def _unfolded(outcomes: Sequence[Outcome]) -> Row:
    """The baseline shows each list's first suggestion, whatever its score."""
    judged = _judged(outcomes)
    unfolded = [x.accepted for x in judged if not x.candidate.unlikely]
    shown = sum(not candidate.unlikely for outcome in outcomes for candidate in outcome.found.candidates)
    return {
        "synsets": len(outcomes),
        "unfolded": shown,
        "of those, labelled": len(unfolded),
        "accepted": _share(unfolded),
        "acceptable ones unfolded": _share([not x.candidate.unlikely for x in judged if x.accepted]),
        "first suggestions accepted": _share([x.accepted for x in judged if x.first]),
    }


def _bands(judged: Sequence[Judged]) -> Iterator[Row]:
    for low, high in pairwise(BANDS):
        if band := [x for x in judged if low <= x.candidate.score < high]:
            score, share = np.mean([(x.candidate.score, x.accepted) for x in band], axis=0).tolist()
            figures = {"labels": len(band), "mean score": score, "accepted": share, "gap": abs(score - share)}
            yield {"band": f"{low:.2f} to {min(high, 1):.2f}", **figures}


def _groups(judged: Sequence[Judged]) -> Row:
    """The AUC on the verdicts, and its change when a group's features are shuffled among the candidates."""
    accepted, features = [x.accepted for x in judged], [x.candidate.features for x in judged]

    def auc(rows: Sequence[Features]) -> float:
        logits = [rescored(x.starting, [row])[0] for x, row in zip(judged, rows, strict=True)]
        return float(roc_auc_score(accepted, logits)) if len(set(accepted)) > 1 else np.nan

    whole, donors = auc(features), random.Random(0).sample(features, len(features))
    changes = {
        f"without {group}": auc(
            [with_group_from(*pair, group) for pair in zip(features, donors, strict=True)]
        )
        - whole
        for group in GROUPS
    }
    return {"labels": len(judged), "AUC": whole, **changes}
