"""How much a verdict on a query would teach the probe. No masked LM runs, so it can scan."""

from collections.abc import Sequence

import numpy as np
from scipy.special import entr, softmax

from lexenrich.ranking.pipeline import SIEVE, Sheet
from lexenrich.ranking.probe import STANDING, Probe, Slate
from lexenrich.ranking.trees import chances
from lexenrich.sources.pool import Proposal
from lexenrich.suggestions import Candidate, Suggestions

_TASTES = 32
_STANDING, _OTHER = 2.0, 0.3  # how much tastes differ in a weight, for each kind of feature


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
    """How far curators of different tastes would disagree here, times the chance that an answer is listed.

    That is the mutual information of verdict and weights. Plain uncertainty serves worse: a list that is
    hard for everyone teaches little.
    """
    if not len(slate.start):
        return 0.0
    values, logits = np.nan_to_num(slate.values.astype(float)), probe.logits(slate)
    values = (values - values.mean(0)) / values.std(0).clip(0.3)
    spreads = np.array([_STANDING if name.startswith(STANDING) else _OTHER for name in slate.names])
    tastes = np.random.default_rng(0).normal(size=(len(spreads), _TASTES))
    choices = softmax(logits[:, None] + values * spreads @ tastes, axis=0)
    return float((entr(choices.mean(1)).sum() - entr(choices).sum(0).mean()) * chances(logits).sum())
