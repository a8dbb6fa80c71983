"""Trains a probe for a relation, and puts it to use only if it wins on decisions that it has not seen."""

from collections.abc import Sequence
from typing import NamedTuple

from lexenrich.cache import digest
from lexenrich.records import Relation
from lexenrich.store.store import Store
from lexenrich.training.decided_lists import JudgedList
from lexenrich.training.probe_fitting import fit_probe, held_out
from lexenrich.training.scores import Scores, gain
from lexenrich.training.versions import Trained, Training, Version, keep, versions

# Standard errors by which MRR must rise. Two would let one set of random verdicts in forty through,
# and a curator who trains every day would soon meet that one.
MARGIN = 3.0


class Trial(NamedTuple):
    wins: bool
    reason: str
    starting: Scores
    probe: Scores


def train(
    store: Store, relation: Relation, lessons: Sequence[JudgedList], model: str, ranker: str
) -> Training:
    """`model` and `ranker` name what gave the lists. The probe is saved whether or not it wins."""
    known = versions(store, relation)
    basis = digest(
        *((x.synset, x.answers, x.right.tobytes(), x.wrong.tobytes()) for x in lessons), model, ranker
    )
    if known and known[-1].trained.basis == basis:
        return Training(relation, f"Nothing has changed since probe {known[-1].number} was trained.")
    rivals = (v for v in known if v.live and (v.trained.model, v.trained.ranker) == (model, ranker))
    wins, reason, starting, probe = trial(lessons, next(rivals, None))
    figures = {"starting": (starting.p_at[1], starting.mrr), "probe": (probe.p_at[1], probe.mrr)}
    until = max(lesson.time for lesson in lessons)
    trained = Trained(fit_probe(lessons), probe.queries, figures, reason, model, ranker, until, basis)
    version = keep(store, relation, trained, live=wins)
    return Training(
        relation, f"Probe {version.number} is {'live' if wins else 'not used'}: {reason}", version
    )


def trial(lessons: Sequence[JudgedList], live: Version | None = None) -> Trial:
    """Against the starting ranker on every query, and against the live probe on those decided since."""
    pairs = [
        (x, x.outcome(logits)) for x, logits in zip(lessons, held_out(lessons), strict=True) if x.answers
    ]
    new, old = [outcome for _, outcome in pairs], [x.outcome(x.features.start) for x, _ in pairs]
    starting, probe = Scores.of(old), Scores.of(new)
    rise, error = gain(new, old)
    change = (
        f"on {probe.queries:,} held-out queries, P@1 went from {starting.p_at[1]:.2f} to {probe.p_at[1]:.2f} "
        f"and MRR from {starting.mrr:.2f} to {probe.mrr:.2f}"
    )
    if rise <= MARGIN * error or probe.p_at[1] < starting.p_at[1]:
        return Trial(False, f"{change}, which is no clear win.", starting, probe)
    if live and (unseen := [(x, outcome) for x, outcome in pairs if x.time > live.trained.until]):
        theirs = [x.outcome(live.trained.probe.logits(x.features)) for x, _ in unseen]
        if gain([outcome for _, outcome in unseen], theirs)[0] <= 0:
            reason = f"it is no better than probe {live.number} on the {len(unseen):,} decided since."
            return Trial(False, reason, starting, probe)
    return Trial(True, f"{change}.", starting, probe)
