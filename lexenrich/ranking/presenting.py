"""Turns a worked sheet into the list that a curator sees, with its evidence."""

from collections import defaultdict

import numpy as np

from lexenrich import rules
from lexenrich.ranking.pipeline import SIEVE, Sheet
from lexenrich.ranking.resources import Resources
from lexenrich.ranking.starting import StartingRanker
from lexenrich.ranking.vetting import edit_of
from lexenrich.sources.pool import Proposal
from lexenrich.suggestions import Candidate, Evidence, Suggestions

_REASONS = 5
_VOTERS = 6


def present(sheet: Sheet, ranker: StartingRanker, resources: Resources) -> Suggestions:
    proposals = sheet.shortlist + sheet.extras
    rows = [proposal.features for proposal in proposals]
    logits = ranker.logits(rows)
    today = np.array([proposal.target in sheet.current for proposal in proposals], bool)
    raised = logits + ranker.incumbency * today
    offered = today | (np.arange(len(proposals)) < len(sheet.shortlist))
    total = np.logaddexp.reduce(np.append(raised[offered], 0.0))
    scores = np.exp(raised - np.where(offered, total, np.logaddexp(total, raised)))
    shares = zip(ranker.sieve.explain(rows), ranker.judge.explain(rows), strict=True) if rows else ()
    reasons = [_reasons(*both) for both in shares]

    candidates, current, unoffered = [], [], []
    for at in np.argsort(-raised, kind="stable"):
        proposal = proposals[at]
        replaces = rules.offer(sheet.request.view, edit_of(sheet.inquiry.query, proposal))
        candidate = _candidate(proposal, float(scores[at]), float(logits[at]), replaces or (), reasons[at])
        if today[at]:
            current.append(candidate)
        elif offered[at] and replaces is not None:
            candidates.append(candidate)
        elif proposal.key in sheet.request.include:
            unoffered.append(candidate)
    complete = resources.index.vectors.complete and sheet.inquiry.scans_words == sheet.inquiry.takes_words
    return Suggestions(
        sheet.inquiry.query,
        tuple(candidates),
        tuple(current),
        tuple(unoffered),
        resources.model_name,
        ranker.version,
        provisional=not complete,
    )


def _candidate(
    proposal: Proposal,
    score: float,
    logit: float,
    replaces: tuple[str, ...],
    reasons: tuple[tuple[str, float], ...],
) -> Candidate:
    voters = tuple(proposal.voters)[:_VOTERS]
    evidence = Evidence(
        tuple(proposal.sources), proposal.patterns, proposal.span, voters, reasons, proposal.clusters
    )
    features = {name: float(value) for name, value in proposal.features.items()}
    return Candidate(
        proposal.lemma, proposal.target, score, proposal.source_lemma, replaces, evidence, logit, features
    )


def _reasons(*stages: dict[str, float]) -> tuple[tuple[str, float], ...]:
    """By group of features: single ones overlap too much for their shares to mean anything."""
    totals: dict[str, float] = defaultdict(float)
    for stage in stages:
        for name, share in stage.items():
            if not name.startswith(SIEVE):
                totals[name.partition(".")[0]] += share
    return tuple(sorted(totals.items(), key=lambda pair: -abs(pair[1]))[:_REASONS])
