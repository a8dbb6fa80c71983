"""Trains a probe for a relation, and puts it to use only if it wins on decisions that it has not seen."""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression

from lexenrich.cache import digest
from lexenrich.records import Relation
from lexenrich.store.store import Store
from lexenrich.training.decided_lists import JudgedList
from lexenrich.training.probe_fitting import (
    FEWEST_OF_EACH,
    fit_probe,
    has_both_verdicts,
    held_out,
    log_losses,
)
from lexenrich.training.scores import Scores, gain
from lexenrich.training.versions import Trained, Training, Version, keep, versions

# Standard errors by which a probe must win. Two would let one set of random verdicts in forty through,
# and a curator who trains every day would soon meet that one.
MARGIN = 3.0
ODDS = 100  # how many times likelier it must make the held-out verdicts, to win by foreseeing them
_NO_CHANGE = 0.02  # in MRR or in log loss: less is neither a gain nor a harm


class Trial(NamedTuple):
    wins: bool
    reason: str
    starting: Scores
    probe: Scores


def train(store: Store, relation: Relation, lists: Sequence[JudgedList], model: str, ranker: str) -> Training:
    """`model` and `ranker` name what gave the lists. The probe is saved whether or not it wins."""
    known = versions(store, relation)
    basis = digest(
        *((x.synset, x.answers, x.right.tobytes(), x.wrong.tobytes()) for x in lists), model, ranker
    )
    if known and known[-1].trained.basis == basis:
        return Training(relation, f"Nothing has changed since probe {known[-1].number} was trained.")
    rivals = (v for v in known if v.live and (v.trained.model, v.trained.ranker) == (model, ranker))
    wins, reason, starting, probe = trial(lists, next(rivals, None))
    figures = {"starting": (starting.p_at[1], starting.mrr), "probe": (probe.p_at[1], probe.mrr)}
    until = max(each.time for each in lists)
    trained = Trained(fit_probe(lists), probe.queries, figures, reason, model, ranker, until, basis)
    version = keep(store, relation, trained, live=wins)
    return Training(
        relation, f"Probe {version.number} is {'live' if wins else 'not used'}: {reason}", version
    )


def trial(lists: Sequence[JudgedList], live: Version | None = None) -> Trial:
    """Against the starting ranker on every query, and against the live probe on those decided since.

    A probe can win by ordering each list better. Verdicts from the sweep cannot show that, since they are
    nearly all on first suggestions, so it can also win by telling better which of those will be accepted.
    """
    new, old = _Scored(lists, held_out(lists)), _Scored(lists, [each.features.start for each in lists])
    starting, probe = Scores.of(old.outcomes), Scores.of(new.outcomes)
    rise, error = gain(new.outcomes, old.outcomes)
    change = (
        f"on {probe.queries:,} held-out queries, P@1 went from {starting.p_at[1]:.2f} to {probe.p_at[1]:.2f} "
        f"and MRR from {starting.mrr:.2f} to {probe.mrr:.2f}"
    )
    orders_better = rise > MARGIN * error and probe.p_at[1] >= starting.p_at[1]
    foresees_better = False
    if has_both_verdicts(new.accepted):
        change += f"; on {len(new.accepted):,} verdicts, log loss went from {old.loss:.2f} to {new.loss:.2f}"
        orders_better &= new.loss <= old.loss + _NO_CHANGE
        # Flatter scores would suit random verdicts too, so it must also beat the best mere rescaling.
        foresees_better = new.keeps_order(old) and all(map(new.foresees_better, (old, old.rescaled())))
    if not (orders_better or foresees_better):
        reason = f"{change}, which is no clear win."
        if not has_both_verdicts(new.accepted):
            reason += f" To learn your verdicts, it needs {FEWEST_OF_EACH} rejected and as many accepted."
        return Trial(False, reason, starting, probe)
    if live and (since := [at for at, each in enumerate(lists) if each.time > live.trained.until]):
        unseen = [lists[at] for at in since]
        ours = _Scored(unseen, [new.logits[at] for at in since])
        theirs = _Scored(unseen, [live.trained.probe.logits(each.features) for each in unseen])
        rise = gain(ours.outcomes, theirs.outcomes)[0] if ours.outcomes else 0.0
        if rise <= 0 and not (ours.keeps_order(theirs) and ours.foresees_better(theirs)):
            reason = f"it is no better than probe {live.number} on the {len(unseen):,} decided since."
            return Trial(False, reason, starting, probe)
    return Trial(True, f"{change}.", starting, probe)


class _Scored:
    """Judged lists under one way of scoring them."""

    def __init__(self, lists: Sequence[JudgedList], logits: Sequence[np.ndarray]) -> None:
        self.lists, self.logits = lists, logits
        self.outcomes = [each.outcome(own) for each, own in zip(lists, logits, strict=True) if each.answers]
        rows = [each.verdicts() for each in lists]
        self.accepted = np.concatenate([each.right[at] for each, at in zip(lists, rows, strict=True)])
        self._judged = np.concatenate([own[at] for own, at in zip(logits, rows, strict=True)])
        self._owner = np.repeat(np.arange(len(rows)), list(map(len, rows)))
        self._losses = log_losses(self._judged, self.accepted)

    @property
    def loss(self) -> float:
        """The mean log loss of the verdicts."""
        return float(self._losses.mean())

    def keeps_order(self, other: _Scored) -> bool:
        """Whether its MRR is no worse, on the lists in which more than the first suggestion was judged.

        Where only that one was, the starting ranker's MRR is 1 whatever the others are worth.
        """
        deeper = [each.judged_below_first for each in self.lists if each.answers]
        ours, theirs = (list(compress(each.outcomes, deeper)) for each in (self, other))
        return not ours or gain(ours, theirs)[0] >= -_NO_CHANGE

    def foresees_better(self, other: _Scored) -> bool:
        """Whether its log loss is clearly lower. The verdicts on one list count as one observation."""
        if not has_both_verdicts(self.accepted) or self.loss > other.loss - _NO_CHANGE:
            return False
        shares = 1 / np.bincount(self._owner)[self._owner]
        return bool(shares @ (other._losses - self._losses) > np.log(ODDS))

    def rescaled(self) -> _Scored:
        """With the one slope and offset that suit these verdicts best, which reorders nothing."""
        line = LogisticRegression(alpha=0.01).fit(self._judged[:, None], self.accepted)
        return _Scored(self.lists, [own * line.coef_[0, 0] + line.intercept_[0] for own in self.logits])
