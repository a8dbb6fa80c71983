"""How well each way of ranking finds what the curators accepted."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lexenrich.records import POS_NAMES, Relation
from lexenrich.training.baseline import FUSED
from lexenrich.training.decided_lists import JudgedList
from lexenrich.training.probe_fitting import LATEST, fit_probe, held_out
from lexenrich.training.scores import FEWEST, Outcome, Scores, queries

ONE_PATTERN, FUSED_PATTERNS, STARTING, PROBE = "one pattern", "fused patterns", "starting ranker", "probe"
_SHOWN = 10
_FIRST_POINT = 10


class Point(NamedTuple):
    """Of the learning curve. Its first point, with no query learnt, is the starting ranker."""

    learnt: int
    scores: Scores


@dataclass(frozen=True, slots=True)
class Evaluation:
    """Of one relation. Only a query with an accepted answer has a P@k, an MRR and a MAP."""

    relation: Relation
    judged: int  # lists with a verdict, those that were rejected whole among them
    first_accepted: int  # those of them whose first suggestion was accepted
    methods: dict[str, Scores]
    in_use: str  # the method that suggestions come from
    by_pos: dict[str, Scores]  # for the method in use
    by_pattern: dict[str, Scores]
    accepted: int
    unoffered: int  # accepted answers that the ranker would not have offered; each is a miss
    shown: int  # the candidates in the top tens
    unjudged: int  # those of them with no verdict
    unjudged_first: int  # queries whose first candidate has none, so that P@1 may really be higher
    unanswered: int  # queries with verdicts but no accepted answer
    needs: int  # further answered queries, before intervals and the probe mean anything
    curve: tuple[Point, ...] = ()
    provisional: bool = False
    gold: bool = False  # the answers are a table's, so the probe learns from other queries than these

    @property
    def scores(self) -> Scores | None:
        return self.methods.get(self.in_use)

    @property
    def headline(self) -> str:
        """What a curator meets, which P@1 overstates whenever whole lists are rejected."""
        if not self.judged:
            return "No list of suggestions has been judged."
        counts = f"{self.first_accepted:,} of {self.judged:,} judged list{'s' * (self.judged > 1)}"
        return f"First suggestion accepted: {self.first_accepted / self.judged:.0%} ({counts})."

    def rows(self) -> list[tuple[str, Scores]]:
        """Every line of the report. The parts of speech stand under the method in use."""
        rows = []
        for method, scores in self.methods.items():
            rows.append((method + " (in use)" * (method == self.in_use), scores))
            if method == self.in_use and len(self.by_pos) > 1:
                rows += [(f"  {pos}s", each) for pos, each in self.by_pos.items()]
        return rows + [(id, each) for id, each in self.by_pattern.items()]

    @property
    def remarks(self) -> list[str]:
        """What a reader of the figures must know."""
        first = f", and the first candidate for {queries(self.unjudged_first)}" if self.unjudged_first else ""
        unprobed = PROBE not in self.methods
        lacking = "intervals and a probe" if unprobed and not self.gold else "intervals"
        idle = not unprobed and self.in_use != PROBE
        remarks = {
            f"Unjudged: {self.unjudged:,} of the {self.shown:,} candidates in the top tens{first}. "
            "Some may be right.": self.unjudged,
            f"Not offered, so missed: {self.unoffered:,} of the {self.accepted:,} accepted.": self.unoffered,
            f"Not in the table: {queries(self.unanswered)} with nothing accepted.": self.unanswered,
            f"Needs {queries(self.needs, 'more ')} with an accepted answer for {lacking}.": self.needs,
            "No probe is live. Training puts one to use if it clearly wins.": idle,
            f"A probe needs {FEWEST} answered queries in the project, on other synsets.": unprobed
            and self.gold,
            "Provisional: the index is not built yet. `lexenrich prepare` builds it.": self.provisional,
        }
        return [remark for remark, applies in remarks.items() if applies]


def evaluate(
    relation: Relation,
    lists: Sequence[JudgedList],
    *,
    probed: bool = False,
    teachers: Sequence[JudgedList] | None = None,
    curve: bool = False,
) -> Evaluation:
    """`probed` says that a probe is live. It has seen the decisions, so probes refitted by fold stand in.

    With `teachers`, the probe learns from those of them that are about other synsets, and not from `lists`.
    """
    scored = [each for each in lists if each.answers]
    own = {each.synset for each in lists}
    taught = lists if teachers is None else [each for each in teachers if each.synset not in own]
    lacking = max(0, FEWEST - sum(bool(each.answers) for each in taught))

    def probe_logits(limit: int = LATEST) -> list[np.ndarray]:
        if teachers is None:
            return held_out(lists, lambda others: fit_probe(_spread(others, limit)))
        probe = fit_probe(_spread(taught, limit))
        return [probe.logits(each.features) for each in lists]

    def outcomes_of(rows: Sequence[np.ndarray]) -> list[Outcome]:
        return [each.outcome(row) for each, row in zip(lists, rows, strict=True) if each.answers]

    logits = {STARTING: [each.features.start for each in lists]}
    if scored and not lacking:
        logits[PROBE] = probe_logits()
    in_use = PROBE if probed and PROBE in logits else STARTING
    outcomes = {
        ONE_PATTERN: [Outcome(next(iter(x.patterns.values()), ()), x.answers) for x in scored],
        FUSED_PATTERNS: [Outcome(x.patterns.get(FUSED, ()), x.answers) for x in scored],
    } | {method: outcomes_of(rows) for method, rows in logits.items()}
    methods = {method: Scores.of(each) for method, each in outcomes.items() if each}

    points = []
    if curve and PROBE in methods:
        most = min(LATEST, len(taught) if teachers is not None else len(taught) * 4 // 5)
        sizes = [size for step in range(12) if (size := _FIRST_POINT * 2**step) < 0.75 * most]
        points = [Point(n, Scores.of(outcomes_of(probe_logits(n)))) for n in sizes]
        points = [Point(0, methods[STARTING]), *points, Point(most, methods[PROBE])]

    open_rows = [
        ~(x.right | x.wrong)[x.order(row)[:_SHOWN]]
        for x, row in zip(lists, logits[in_use], strict=True)
        if x.answers
    ]
    accepted = sum(each.answers for each in scored)
    return Evaluation(
        relation,
        sum(bool(each.answers or each.wrong[: each.offered].any()) for each in lists),
        sum(1 in outcome.ranks for outcome in outcomes[in_use]),
        methods,
        in_use,
        _grouped((POS_NAMES[x.pos], outcome) for x, outcome in zip(scored, outcomes[in_use], strict=True)),
        _grouped((id, Outcome(r, x.answers)) for x in scored for id, r in x.patterns.items() if id != FUSED),
        accepted,
        unoffered=accepted - sum(len(outcome.ranks) for outcome in outcomes[STARTING]),
        shown=sum(map(len, open_rows)),
        unjudged=sum(int(rows.sum()) for rows in open_rows),
        unjudged_first=sum(int(rows[:1].sum()) for rows in open_rows),
        unanswered=len(lists) - len(scored),
        needs=lacking if teachers is None else max(0, FEWEST - len(scored)),
        curve=tuple(points),
        provisional=any(each.provisional for each in lists),
        gold=teachers is not None,
    )


def _spread(lists: Sequence[JudgedList], limit: int) -> Sequence[JudgedList]:
    """An even sample of those that a fit would use: a day's work in one queue is not typical of the rest."""
    latest = lists[-LATEST:]
    return latest if len(latest) <= limit else [latest[at * len(latest) // limit] for at in range(limit)]


def _grouped(outcomes: Iterable[tuple[str, Outcome]]) -> dict[str, Scores]:
    groups = defaultdict(list)
    for name, outcome in outcomes:
        groups[name].append(outcome)
    return {name: Scores.of(group) for name, group in groups.items()}
