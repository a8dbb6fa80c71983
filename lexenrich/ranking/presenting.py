"""Turns a scored pool into the list that a curator sees, with its evidence."""

from lexenrich import rules
from lexenrich.evidence.pool import FIRST_STAGE, Pool
from lexenrich.ranking.starting import StartingRanker
from lexenrich.ranking.trees import group_of, sigmoid
from lexenrich.suggestions import Candidate, Evidence, Suggestions
from lexenrich.wordnet.view import View

_REASONS = 5
_VOTERS = 6


def present(pool: Pool, view: View, starting: StartingRanker) -> Suggestions:
    """`view` is the wordnet as the curator has it, with nothing set aside."""
    context, proposals = pool.context, pool.scored
    rows = [{name: float(value) for name, value in p.features.items()} for p in proposals]
    logits, shares = starting.logits(rows).tolist(), starting.explain(rows)
    candidates, current, unoffered = [], [], []
    for at in sorted(range(len(rows)), key=lambda at: -logits[at]):
        p = proposals[at]
        replaces = rules.offer(view, p.edit(context.query))
        voters, reasons = tuple(p.voters)[:_VOTERS], _reasons(shares[at])
        evidence = Evidence(tuple(p.sources), p.findings, p.patterns, p.span, voters, reasons, p.clusters)
        candidate = Candidate(
            p.lemma,
            p.target,
            float(sigmoid(logits[at])),
            p.source_lemma,
            replaces or (),
            evidence,
            logits[at],
            rows[at],
            p.attested,
        )
        if p.target in pool.current:
            current.append(candidate)
        elif at < len(pool.shortlist) and replaces is not None:
            candidates.append(candidate)
        elif p.required:
            unoffered.append(candidate)
    return Suggestions(
        context.query,
        tuple(candidates),
        tuple(current),
        tuple(unoffered),
        context.resources.model_name,
        starting.version,
        provisional=not context.search.complete,
    )


def _reasons(shares: dict[str, float]) -> tuple[tuple[str, float], ...]:
    """The first stage's score is explained by its own features."""
    others = (pair for pair in shares.items() if pair[0] != group_of(FIRST_STAGE))
    return tuple(sorted(others, key=lambda pair: (-abs(pair[1]), pair[0]))[:_REASONS])
