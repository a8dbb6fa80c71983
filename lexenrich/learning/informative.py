"""How much a verdict on a query would teach the probe. No masked LM runs, so it can scan."""

from collections.abc import Sequence

import numpy as np

from lexenrich.ranking.pipeline import SIEVE, Sheet
from lexenrich.ranking.probe import Probe, Slate
from lexenrich.ranking.trees import chances
from lexenrich.records import Candidate, Suggestions
from lexenrich.sources.pool import Proposal


def sifted(sheet: Sheet) -> Suggestions:
    """The list as the first stage alone would give it, with no regard for today's hypernyms."""
    return listed(sheet, sheet.shortlist, [proposal.features[SIEVE] for proposal in sheet.shortlist])


def listed(sheet: Sheet, proposals: Sequence[Proposal], logits: Sequence[float]) -> Suggestions:
    scores = chances(np.array(logits)).tolist()
    candidates = (
        Candidate(p.lemma, p.target, x, features=p.features) for p, x in zip(proposals, scores, strict=True)
    )
    return Suggestions(sheet.request.query, tuple(sorted(candidates, key=lambda c: -c.score)))


def information(slate: Slate, probe: Probe) -> float:
    """The entropy of the choice among the candidates, times the chance that one of them is right."""
    given = chances(probe.logits(slate))
    return -float(given @ np.log(given.clip(1e-12) / max(given.sum(), 1e-12)))
