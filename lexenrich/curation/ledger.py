"""The log and the view kept in step, and the one way in which decisions are written."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple, TypeVar

from lexenrich.curation.replay import effective, ends, refreshed, replay
from lexenrich.curation.words import clean_note
from lexenrich.errors import RuleError
from lexenrich.rules import Violation, violations
from lexenrich.store.decision import Decision, Withdrawal, new_id
from lexenrich.store.log import START, Log, Position
from lexenrich.store.store import Store
from lexenrich.wordnet.catalogue import open_view
from lexenrich.wordnet.view import View

T = TypeVar("T")


class State(NamedTuple):
    """The view as of a place in the log."""

    position: Position
    view: View


class Ledger:
    def __init__(self, store: Store, annotator: str, wordnet: str) -> None:
        self.store = store
        self.annotator = annotator
        self.log = Log(store.file, wordnet)
        self._state: State | None = None
        self._standing: tuple[Position, dict[str, Decision]] = START, {}

    @cached_property
    def base(self) -> View:
        return open_view(self.log.wordnet)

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
                self._state = State(position, base.with_changes(replay(base, effective(self.log)).synsets))
            elif self._state.position != position:
                unsettled = self.log.unsettled_since(self._state.position)
                self._state = State(position, refreshed(base, self._state.view, self.log, unsettled))
            return self._state

    def standing(self) -> list[Decision]:
        """Every decision in force, oldest first. Only the first call reads the whole log."""
        position, (known_at, known) = self.log.position(), self._standing
        if position != known_at:
            # Others may write meanwhile. Whatever is newer than `position`, the next call reads again.
            items = self.log.items_since(known_at) if known else None
            changed = self.log.select("log", item=items, lists=False) if known else []
            stale = {d.id for d in changed}
            kept = [d for id, d in known.items() if id not in stale]
            merged = sorted(kept + self.log.select("standing", item=items), key=attrgetter("time"))
            self._standing = position, (known := {d.id: d for d in merged})
        return list(known.values())

    def write(self, work: Callable[[State], T]) -> T:
        """Run `work` on the latest state with other writers shut out. An error takes all of it back."""
        with self.store.file.lock:
            settled = self.state  # the slow first reading keeps no other process waiting

            def attempt(_: object) -> T:
                self._state = settled
                return work(self.state)

            try:
                return self.store.write(attempt)
            except BaseException:
                self._state = settled
                raise

    def record(self, build: Callable[[View], Sequence[Decision]], note: str = "") -> list[Decision]:
        """Save the rows that `build` proposes as one group, unless the result would break a rule."""
        note = clean_note(note)

        def work(before: State) -> list[Decision]:
            proposed, group = build(before.view), new_id("g")
            rows = [
                replace(
                    d, id=new_id("d"), group=group, annotator=self.annotator, time=at, note=note or d.note
                )
                for d, at in zip(proposed, self.log.next_times(len(proposed)), strict=True)
            ]
            self.log.append(rows)
            if broken := self.breaches(before):
                raise RuleError(_with_remedy(broken[0], rows))
            return rows

        return self.write(work)

    def breaches(self, before: State) -> list[Violation]:
        """What the rows written since `before` break that neither it nor the base did."""
        view, touched = self.view, ends(self.log.unsettled_since(before.position))
        return self.dangling(touched) + violations(view, touched, self.base, before.view)

    def dangling(self, ids: set[str]) -> list[Violation]:
        """Those of these synsets that edits in the view need, and that are not there."""
        view = self.view
        missing = {id for id in ids if id not in view}
        return [
            Violation("missing", (id,), (id,), f"Other edits need the synset {id}, which would not exist.")
            for id in sorted(missing & ends(effective(self.log, missing)))
        ]

    def culprits(self, violation: Violation) -> list[Decision]:
        """The decisions in the view that bring a violation about, oldest first."""
        return [d for d in effective(self.log, set(violation.synsets)) if violation.blames(d.edit)]

    def mend(self, before: State, kind: str) -> list[tuple[Decision, Violation]]:
        """Withdraw the latest group behind each new violation until none is left, and say which."""
        withdrawn = []
        while broken := self.breaches(before):
            # All are blamed on one state: a cycle shows at each of its links, and one withdrawal mends it.
            groups: set[str] = set()
            for violation, culprits in [(violation, self.culprits(violation)) for violation in broken]:
                if culprits and groups.isdisjoint(d.group for d in culprits):
                    latest = culprits[-1]
                    groups.add(latest.group)
                    rivals = " ".join(d.id for d in culprits if d.group != latest.group)
                    self.withdraw(latest.group, kind, violation.message, rivals)
                    withdrawn.append((latest, violation))
            if not groups:
                raise RuleError(broken[0].message)
        return withdrawn

    def withdraw(self, group: str, kind: str, note: str = "", rivals: str = "") -> None:
        time = self.log.next_times(1)[0]
        self.log.withdraw([Withdrawal(new_id("w"), group, kind, self.annotator, time, note, rivals)])


def _with_remedy(violation: Violation, rows: Sequence[Decision]) -> str:
    edit, remedy = rows[0].edit, ""
    if violation.rule == "cycle" and violation.blames(edit):
        other = "hyponym" if edit.relation == "hypernym" else "hypernym"
        remedy = f"Did you mean {other}?"
    elif violation.rule == "redundant":
        child, parent, middle = violation.synsets
        if {edit.source, edit.target} == {child, middle}:
            remedy = f"Replace it: --replace {parent}."
        else:
            remedy = "Drop it in the same edit: --drop-redundant."
    elif violation.rule in ("missing", "antonym"):
        remedy = "Undo those edits first."
    return f"{violation.message} {remedy}".strip()
