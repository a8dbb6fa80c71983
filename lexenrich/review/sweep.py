"""The sweep: one list of the best edits of the whole wordnet."""

import threading
from collections import Counter, deque
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from lexenrich.records import Progress, quiet
from lexenrich.review import answers, listing
from lexenrich.review.agenda import Agenda, sweep_key
from lexenrich.review.background import Background
from lexenrich.review.bulk import BulkReview
from lexenrich.review.finders import all_finders
from lexenrich.review.finders.protocol import Finder
from lexenrich.review.proposals import EVERYTHING, Kind, ProposedEdit, Selection, kind_named
from lexenrich.review.sweeping import Sweeper
from lexenrich.review.workspace import Workspace
from lexenrich.store.decision import Decision


class SweepStatus(NamedTuple):
    done: int
    total: int  # of the tasks known so far
    finished: bool
    running: bool  # in this project's background process
    error: str = ""
    planned: bool = True  # if not, the total will still grow

    def __str__(self) -> str:
        if self.error:
            return f"The sweep stopped. {self.error}"
        if self.finished:
            return "The sweep is finished."
        if not self.total:
            return "The sweep is starting." if self.running else "The sweep has not started."
        return f"{'Sweeping' if self.running else 'Swept'}: {self.done:,} of {self.total:,}."


class Sweep:
    """Safe to share between threads. Only `run` loads a model in this process."""

    def __init__(self, project: Workspace, finders: Sequence[Finder] = ()) -> None:
        """`finders` take the place of the usual ones."""
        self._project, self._finders = project, finders
        self._current: Agenda | None = None
        self._background: Background | None = None
        self._answered: deque[ProposedEdit] = deque(maxlen=3 * listing.RECENT)
        self._lock = threading.RLock()

    def run(
        self,
        progress: Progress = quiet,
        stop: Callable[[], bool] = lambda: False,
        *,
        kind: Kind | str | None = None,
        steps: int | None = None,
    ) -> None:
        """Finish the sweep, or the part that finds one kind. With `steps`, do at most so many batches."""
        agenda = self._agenda()
        Sweeper(self._project, agenda, _finders_of(agenda, kind_named(kind)), progress, stop).run(steps)

    def start(self) -> None:
        """Sweep in a process of low priority, which goes on to follow the decisions until `stop`."""
        with self._lock:
            if not (self._background and self._background.running):
                self.stop()
                self._background = Background(self._project)

    def stop(self) -> None:
        with self._lock:
            if self._background:
                self._background.stop()
            self._background = None

    def status(self, kind: Kind | str | None = None) -> SweepStatus:
        agenda = self._agenda()
        finders = _finders_of(agenda, kind_named(kind))
        with agenda.lock:
            agenda.refresh()
            done, total = agenda.tally(finders)
            planned = not agenda.unplanned(finders)
        with self._lock:
            process = self._background
            running, error = (process.running, process.error) if process else (False, "")
        return SweepStatus(done, total, planned and done == total, running, error, planned)

    def edits(
        self, selection: Selection = EVERYTHING, top: int | None = None, *, mixed: bool = False
    ) -> list[ProposedEdit]:
        """What has been found and is still open, best first. `mixed` lets no kind flood the rest."""
        if mixed:
            found = listing.in_review_order(self._agenda(), selection, self._answered.copy())
        else:
            found = listing.best_first(self._agenda(), selection)
        return list(islice(found, top))

    def counts(self, selection: Selection = EVERYTHING) -> dict[Kind, int]:
        """How many edits of each kind are listed."""
        counted = Counter(edit.kind for edit in self.edits(selection))
        return {kind: counted[kind] for kind in Kind if kind in counted}

    def decide(
        self, edit: ProposedEdit, verdict: str, *, definition: str = "", example: str = "", note: str = ""
    ) -> list[Decision]:
        """Accept, reject or skip it, as one group. A missing concept with no `definition` is a draft."""
        decisions = self._project.answer(answers.proposal_of(edit, definition, example), verdict, note=note)
        if edit not in self._answered:
            self._answered.append(edit)
        return decisions

    def bulk(self, selection: Selection) -> BulkReview:
        """Begin or go on with the review of one kind by a sample."""
        return BulkReview(self._project, self._agenda(), selection)

    def write_table(self, edits: Iterable[ProposedEdit], path: str | Path, *, force: bool = False) -> None:
        """For a spreadsheet, and then `import`. Only `force` writes over verdicts, or over another file."""
        from lexenrich.export import write_proposals

        def to_read(edit: ProposedEdit) -> dict[str, str]:
            meaning = f" In the dictionary: {edit.meaning}" if edit.meaning else ""
            return {"kind": edit.kind, "why": edit.why + meaning}

        rows = ((answers.proposal_of(edit), to_read(edit)) for edit in edits)
        write_proposals(self._project, Path(path).expanduser(), rows, force=force)

    def _agenda(self) -> Agenda:
        """A new one whenever the edition, the settings or the references have changed."""
        key = sweep_key(self._project)
        with self._lock:
            if self._current is None or self._current.key != key:
                if self._current and self._background:
                    self.stop()
                    self.start()
                self._current = Agenda(self._project, self._finders or all_finders(self._project), key)
            return self._current


def _finders_of(agenda: Agenda, kind: Kind | None) -> Sequence[str]:
    return [name for name, finder in agenda.finders.items() if kind is None or kind in finder.kinds]
