"""The log and the view kept in step, and the one way in which decisions are written."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from lexenrich.curation import anchors
from lexenrich.curation.replay import EFFECTIVE, RETIRING, Replayed, taken_sense
from lexenrich.curation.sight import in_sight
from lexenrich.curation.words import clean_note
from lexenrich.errors import RuleError, StoreError
from lexenrich.records import Sense
from lexenrich.rules import Violation, violations
from lexenrich.store.decision import Decision, Withdrawal, new_id
from lexenrich.store.log import START, Log, Position
from lexenrich.store.store import Store
from lexenrich.wordnet.catalogue import collector_paused, open_view
from lexenrich.wordnet.view import View


class State(NamedTuple):
    """The view as of a place in the log."""

    position: Position
    replayed: Replayed

    @property
    def view(self) -> View:
        return self.replayed.view


class _OnlyTryingError(Exception):
    """Takes back a write that was made only to see what it would do."""


class Ledger:
    def __init__(self, store: Store, annotator: str, edition: str, base: View | None = None) -> None:
        self.store = store
        self.annotator = annotator
        self.log = Log(store.file, edition)
        self._base = base
        self._state: State | None = None
        self._only_trying = False

    @cached_property
    def base(self) -> View:
        return self._base or open_view(self.log.wordnet)

    @property
    def view(self) -> View:
        return self.state.view

    @property
    def state(self) -> State:
        """Caught up with every writer, at a cost that follows what was written and not the log's size."""
        base = self.base
        with self.store.file.reading():
            position = self.log.position()
            if self._state is None or self._state.position == START != position:
                with collector_paused():
                    effective = self.log.select("agreed", verdict=EFFECTIVE, lists=False)
                    self._state = State(position, Replayed(base, base).changed(effective))
            elif self._state.position != position:
                known, unsettled = self._state.replayed, self.log.unsettled_since(self._state.position)
                now = self.log.agreed_among(unsettled)
                added = [d for d in unsettled if d.id in now and d.id not in known.decisions]
                dropped = [d for d in unsettled if d.id not in now and d.id in known.decisions]
                self._state = State(position, known.changed(added, dropped))
            return self._state

    def write[T](self, work: Callable[[State], T]) -> T:
        """Run `work` on the latest state with other writers shut out. An error takes all of it back."""
        with self.store.file.lock:
            settled = self.state  # the slow first reading keeps no other process waiting

            def attempt(_: object) -> T:
                if self.store.edition(self.log.wordnet) != self.log.edition:
                    raise StoreError(
                        f"Nothing was saved: {self.log.wordnet} was replaced. Open the project again."
                    )
                self._state = settled
                before = self._checkpoint()
                result = work(before)
                if self._only_trying:
                    raise _OnlyTryingError(result)
                anchors.note(self.store, self.log, self.base, before.position)
                return result

            try:
                return self.store.write(attempt)
            except BaseException:
                self._state = settled
                raise

    def trying[T](self, write: Callable[[], T]) -> T:
        """What `write` would return or raise, with nothing saved."""
        with self.store.file.lock:
            self._only_trying = True
            try:
                return write()
            except _OnlyTryingError as tried:
                return tried.args[0]
            finally:
                self._only_trying = False

    @contextmanager
    def step(self) -> Iterator[State]:
        """A part of a write that an error takes back alone. It gives the state to check it against."""
        outer, before = self.state, self._checkpoint()
        try:
            with self.store.file.savepoint():
                yield before
        except BaseException:
            self._state = outer
            raise

    def record(self, build: Callable[[View], Sequence[Decision]], note: str = "") -> list[Decision]:
        """Save the rows that `build` proposes as one group, unless the result would break a rule."""
        note = clean_note(note)
        return self.write(lambda before: self.add(before, build(before.view), new_id("g"), note))

    def add(
        self, before: State, proposed: Sequence[Decision], group: str, note: str, part: int = 0
    ) -> list[Decision]:
        """Inside a write: sign the rows, append them, and raise if they break a rule."""
        signature = {"group": group, "annotator": self.annotator, "part": part, "unreviewed": part > 0}
        rows = self.in_sight(
            [
                replace(d, id=new_id("d"), time=at, note=note or d.note, **signature)  # type: ignore[arg-type]
                for d, at in zip(proposed, self.log.next_times(len(proposed)), strict=True)
            ]
        )
        self.log.append(rows)
        if any(row.supersedes for row in rows):
            self.hold_returning(before, rows)
        if broken := self.breaches(before):
            raise _refusal(broken[0], rows)
        if any(row.supersedes for row in rows):
            self.release()
        return rows

    def in_sight(self, rows: Sequence[Decision]) -> list[Decision]:
        """Signed rows as made now, by someone who sees the project as it stands."""
        return in_sight(self.log, self.state.replayed, rows)

    def breaches(self, before: State) -> list[Violation]:
        """What the rows written since `before` break that neither it nor the base did."""
        now = self.state.replayed
        stranded = [v for v in self.stranded() if v.about[0] not in before.replayed.stranded]
        known = before.replayed.belied_gaps(now.touched)
        gaps = [_belied(gap) for gap in now.belied_gaps(now.touched) if gap not in known]
        return stranded or gaps or violations(now.view, now.touched, self.base, before.view)

    def stranded(self) -> list[Violation]:
        """The edits in the view that need a synset or a sense that is not there."""
        found = []
        for id, (synset, lemma) in self.state.replayed.stranded.items():
            lacked = f'"{lemma}" in {synset}' if lemma else f"the synset {synset}"
            message = f"An edit needs {lacked}, which would not be there."
            found.append(Violation("missing", (id, lemma), (synset,), message))
        return found

    def culprits(self, violation: Violation) -> list[Decision]:
        """The decisions in the view that bring a violation about. The last is the one to withdraw."""
        now = self.state.replayed
        if violation.rule == "gap":
            return [now.decisions[violation.about[0]]]
        near = now.naming(violation.synsets)
        if violation.rule == "missing":
            lacked = Sense(violation.synsets[0], violation.about[1])
            takers = [d for d in near if _takes_away(d, lacked) and d.id not in now.stranded]
            return [*takers[-1:], now.decisions[violation.about[0]]]
        blamed = [d for d in near if violation.blames(d.edit)]
        return blamed or near[-1:] or now.around(violation.synsets)[1][-1:]

    def hold_returning(self, before: State, written: Sequence[Decision] = ()) -> None:
        """An edit that is back in the view because its rival has gone is held, if it now breaks a rule."""
        own = {d.id for d in written}
        self.mend(before, "hold", lambda d: d.id not in before.replayed.decisions and d.id not in own)

    def mend(
        self, before: State, kind: str, only: Callable[[Decision], bool] | None = None
    ) -> list[tuple[Decision, Violation]]:
        """Withdraw the latest unit behind each new violation until none is left, and say which.

        With `only`, a violation is left as it is unless its latest decision is one of those.
        """
        withdrawn = []
        while broken := self.breaches(before):
            # All are blamed on one state: a cycle shows at each of its links, and one withdrawal mends it.
            units: set[str] = set()
            for violation, culprits in [(violation, self.culprits(violation)) for violation in broken]:
                latest = culprits[-1] if culprits else None
                if latest and units.isdisjoint(d.unit for d in culprits) and (not only or only(latest)):
                    units.add(latest.unit)
                    rivals = " ".join(d.id for d in culprits if d.unit != latest.unit)
                    self.withdraw(latest.unit, kind, violation.message, rivals)
                    withdrawn.append((latest, violation))
            if not units and only:
                break
            if not units:
                raise RuleError(broken[0].message)
        return withdrawn

    def withdraw(self, unit: str, kind: str, note: str = "", rivals: str = "") -> None:
        time = self.log.next_times(1)[0]
        self.log.withdraw([Withdrawal(new_id("w"), unit, kind, self.annotator, time, note, rivals)])

    def release(self) -> None:
        """Let back each held unit whose rivals are no longer in force, if it then breaks no rule."""
        progress = True
        while progress:
            progress = False
            for hold in self.log.holds():
                if hold.kind == "clash" or self.log.select("standing", id=hold.rivals.split(), lists=False):
                    continue
                with suppress(RuleError), self.step() as before:
                    self.withdraw(hold.unit, "release", rivals=hold.id)
                    if self.breaches(before):
                        raise RuleError
                    progress = True

    def _checkpoint(self) -> State:
        position, replayed = self.state
        self._state = State(position, replace(replayed, touched=frozenset()))
        return self._state


def _belied(gap: Decision) -> Violation:
    id = gap.edit.source
    return Violation("gap", (gap.id,), (id,), f"{id} is marked as a gap, and would have words.")


def _takes_away(decision: Decision, lacked: Sense) -> bool:
    edit = decision.edit
    return taken_sense(edit) == lacked or (edit.action in RETIRING and edit.source == lacked.synset)


def _refusal(violation: Violation, rows: Sequence[Decision]) -> RuleError:
    edit, message = rows[0].edit, violation.message
    adds_parent = edit.link in ("hypernym", "hyponym")
    if violation.rule == "cycle" and adds_parent and violation.blames(edit):
        return RuleError(f"{message} Did you mean {'hyponym' if edit.link == 'hypernym' else 'hypernym'}?")
    if violation.rule == "redundant" and adds_parent:
        child, parent, middle = violation.synsets
        if set(edit.synsets) == {child, middle}:
            return RuleError(f"{message} Replace it in the same edit.", replace=[parent])
        return RuleError(f"{message} Drop it in the same edit.", drop_redundant=True)
    return RuleError(f"{message} Undo that edit first." if violation.rule == "missing" else message)
