"""Bulk review: judge a random sample of one kind of edit, see its precision, and accept the rest."""

from dataclasses import replace
from typing import TYPE_CHECKING

from textual.content import Content

from lexenrich.errors import InputError
from lexenrich.project import Project
from lexenrich.records import Progress
from lexenrich.review.proposals import ProposedEdit, Selection
from lexenrich.store.decision import Decision
from lexenrich.tui import keys
from lexenrich.tui.background import Background
from lexenrich.tui.dialogs.flow import Asking, Outcome, Saved, follow
from lexenrich.tui.dialogs.forms import Field, Form
from lexenrich.tui.dialogs.questions import Choice, Option, bullets, confirmation
from lexenrich.tui.dialogs.waiting import Waiting
from lexenrich.tui.display.lines import QUIET, WORD, line, paragraphs, spread
from lexenrich.tui.review.deciding import EditList

if TYPE_CHECKING:
    from lexenrich.review.bulk import BulkReview

_STEP = 30  # edits in a sample, and in each enlargement of it
_KEYS = "1234567890bcdefg"


def choose_kind(project: Project, selection: Selection) -> Asking:
    counts = yield Waiting("Counting the edits…", lambda _: project.sweep.counts(selection))
    if not counts:
        raise InputError("The sweep has found no edit here yet.")
    labels = [(line(f"{count:>7,}  ", kind.label), kind) for kind, count in counts.items()]
    return (
        yield Choice(
            "Which kind of edit?", [Option(key, *label) for key, label in zip(_KEYS, labels, strict=False)]
        )
    )


def choose_bulk(project: Project, selection: Selection) -> Asking:
    """Gives what to tell the curator when the review has ended."""
    kind = selection.kind or (yield from choose_kind(project, selection))

    def scored(typed: str) -> Selection:
        number = typed.rstrip("% ")
        if not (number.isdecimal() and int(number) <= 100):
            raise InputError(f"“{typed}” is no percentage. Give a whole number from 0 to 100, such as 90.")
        return replace(selection, kind=kind, min_score=int(number) / 100)

    def draw(progress: Progress) -> BulkReview:
        bulk = project.sweep.bulk(chosen)
        if not bulk.size:
            raise InputError(
                f"No edit of this kind scores {chosen.min_score:.0%} or more. Try a lower score."
            )
        bulk.precision().of(1, 1)  # loads the statistics, which the first verdict would wait for
        return bulk

    chosen = yield Form(
        f"In bulk: {kind.label}", [Field("Lowest score, in percent", "90", required=True)], scored
    )
    return (yield Sample(project, (yield Waiting("Drawing a random sample…", draw))))


class Sample(EditList):
    """Closes with what to tell the curator."""

    def __init__(self, project: Project, bulk: BulkReview) -> None:
        super().__init__(project)
        self._bulk = bulk
        self._sampled = _STEP
        self._precision = bulk.precision()
        self._accepting = False

    def on_mount(self) -> None:
        self.reload()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not self._accepting

    def edits(self) -> list[ProposedEdit]:
        waiting = self._bulk.sample(self._sampled)
        self._precision = self._bulk.precision()
        return waiting

    def choose(self, item: ProposedEdit) -> None:
        self.action_editor()

    def action_close(self) -> None:
        self.dismiss("")

    def action_enlarge(self) -> None:
        self._sampled = max(self._sampled, self._precision.judged + len(self.rows.items)) + _STEP
        self.reload()

    def action_bulk(self) -> None:
        follow(self, self._accept_rest, self.say)

    def hints(self) -> list[keys.Shortcut]:
        if self.rows.items:
            return keys.pick(keys.REVIEW, "accept", "reject", "skip", "undo", "edit synset", "close", "help")
        rest, *others = keys.pick(keys.REVIEW, "bulk", "larger sample", "undo", "close", "help")
        return [rest._replace(hint="accept the rest"), *others]

    def draw_title(self, width: int) -> list[Content]:
        selection = self._bulk.selection
        about = f" · {selection.kind and selection.kind.label}, {selection.min_score:.0%} or more"
        return [
            spread(line(("In bulk", WORD), about), line(f"{self._bulk.size:,} edits"), width),
            spread(
                line(("Sample: ", QUIET), str(self._precision)),
                line(f"{len(self.rows.items):,} to judge"),
                width,
            ),
        ]

    def draw_nothing(self, width: int) -> list[Content]:
        advice = "A accepts the rest unseen, as one group that one undo takes back. + judges a larger sample."
        return paragraphs([f"The sample is judged. {self._precision}.", "", advice], width, "")

    def _accept_rest(self) -> Asking:
        if self.rows.items:
            raise InputError(f"Judge the sample first: {len(self.rows.items):,} to go.")
        if not (count := (yield Waiting("Counting the rest…", lambda _: len(self._bulk.rest())))):
            raise InputError("Nothing is left to accept: the sample was all of them.")
        precision = self._precision
        fewest, most = (round(count * (1 - share)) for share in (precision.high, precision.low))
        facts = [
            f"Sample: {precision}.",
            f"So expect from {fewest:,} to {most:,} of them to be wrong.",
            "Exports mark them as unreviewed, and they never count in evaluation or training.",
        ]
        yield confirmation(f"Accept the other {count:,} unseen?", "accept them as one group", bullets(facts))
        Background.of(self).run_task(
            "accepting", lambda _: self._bulk.accept_rest(), self._accepted, self._failed, saves=True
        )
        self._accepting = True
        return "Accepting…"

    def _accepted(self, decisions: list[Decision]) -> None:
        self.app.post_message(Saved(Outcome(decisions)))
        self.close_with(
            f"Saved: {len({d.unit for d in decisions}):,} edits accepted unreviewed. u takes them all back."
        )

    def _failed(self, reason: str) -> None:
        self._accepting = False
        self.refuse(reason)
