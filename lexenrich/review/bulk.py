"""Bulk review: judge a random sample of one kind of edit, and accept the rest unseen if it is good."""

from dataclasses import replace
from typing import NamedTuple

import msgspec

from lexenrich import cache
from lexenrich.errors import InputError
from lexenrich.records import Verdict
from lexenrich.review import answers
from lexenrich.review.agenda import Agenda
from lexenrich.review.listing import best_first
from lexenrich.review.proposals import ProposedEdit, Selection
from lexenrich.review.workspace import Workspace
from lexenrich.store.decision import Decision

SAMPLE = 30


class Precision(NamedTuple):
    """The share of a sample that was accepted, and Wilson's 95% interval for the share of all."""

    accepted: int
    judged: int
    low: float
    high: float

    @classmethod
    def of(cls, accepted: int, judged: int) -> Precision:
        if not judged:
            return cls(0, 0, 0.0, 1.0)
        from scipy.stats import binomtest

        low, high = binomtest(accepted, judged).proportion_ci(method="wilson")
        return cls(accepted, judged, float(low), float(high))

    @property
    def share(self) -> float:
        return self.accepted / self.judged if self.judged else 0.0

    def __str__(self) -> str:
        if not self.judged:
            return "none judged yet"
        interval = f"95% interval {self.low:.0%} to {self.high:.0%}"
        return f"{self.accepted:,} of {self.judged:,} accepted: {self.share:.0%} ({interval})"


class _Draw(msgspec.Struct):
    edits: list[ProposedEdit]  # in random order
    sampled: int = 0  # how many of the first are the sample


class BulkReview:
    """Of the edits that were listed when its sample was drawn. Later ones had no chance to be in the sample.

    A review that is under way is kept in the cache, and goes on when the same selection is made again.
    """

    def __init__(self, project: Workspace, agenda: Agenda, selection: Selection) -> None:
        if selection.kind is None:
            raise InputError("A bulk review is of one kind of edit. Choose the kind.")
        self.selection, self._project, self._agenda = selection, project, agenda
        agenda.refresh()
        same = replace(selection, min_score=float(selection.min_score))
        about = agenda.results.project, msgspec.json.encode(same), sorted(agenda.standing.probes.items())
        self._file = f"sweeps/{agenda.key}/{cache.digest(*about)}.sample"
        kept = cache.load(self._file)
        self._draw = msgspec.msgpack.decode(kept, type=_Draw) if kept else _Draw([])
        if not (self._verdicts() and self._waiting(self._draw.edits)):
            unskipped = self._waiting(list(best_first(agenda, selection)))
            self._draw = _Draw(sorted(unskipped, key=lambda edit: edit.id))  # a digest

    @property
    def size(self) -> int:
        """How many edits it is about, the sample among them."""
        return len(self._draw.edits)

    def sample(self, size: int = SAMPLE) -> list[ProposedEdit]:
        """Those of a random sample that are still to be judged. A larger size extends the same sample."""
        draw = self._draw
        if (size := min(size, self.size)) > draw.sampled:
            draw.sampled = size
            cache.save(self._file, msgspec.msgpack.encode(draw))
        return self._waiting(draw.edits[: draw.sampled])

    def precision(self) -> Precision:
        verdicts = self._verdicts()
        return Precision.of(sum(verdicts), len(verdicts))

    def rest(self) -> list[ProposedEdit]:
        """Those outside the sample that can still be made, and that nobody has decided or skipped."""
        return sorted(self._waiting(self._draw.edits[self._draw.sampled :]), key=lambda edit: -edit.score)

    def accept_rest(self, *, note: str = "") -> list[Decision]:
        """As one group, marked unreviewed. An edit that those before it have made impossible is left out."""
        precision = self.precision()
        if not precision.judged:
            raise InputError("No sample has been judged. Judge one first, to learn how good the rest are.")
        if left := len(self.sample(0)):
            raise InputError(f"The sample has {left:,} more to judge. Accept, reject or skip each one first.")
        if not (rest := self.rest()):
            raise InputError("Nothing is left to accept: every edit of this selection has been decided.")
        note = note or f"Bulk review. Sample: {precision}."
        done = self._project.accept_unreviewed(list(map(answers.proposal_of, rest)), note=note)
        if not done.decisions:
            raise InputError(f"None of the rest can be made. {done.skipped[0][1]}")
        return done.decisions

    def _waiting(self, edits: list[ProposedEdit]) -> list[ProposedEdit]:
        self._agenda.refresh()
        standing = self._agenda.standing
        return [edit for edit in edits if not standing.decisions(edit, marks=True) and standing.is_open(edit)]

    def _verdicts(self) -> list[bool]:
        """For each judged edit of the sample, whether it was accepted."""
        self._agenda.refresh()
        verdicts = []
        for edit in self._draw.edits[: self._draw.sampled]:
            if judged := [d for d in self._agenda.standing.decisions(edit) if d.verdict is not Verdict.SKIP]:
                verdicts.append(answers.accepts(judged[-1], edit))
        return verdicts
