"""Rows that come back from an export: as they were, corrected, or after the project undid them."""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import NamedTuple

from lexenrich.cache import digest
from lexenrich.curation import naming, stock, synsets
from lexenrich.curation.ledger import Ledger
from lexenrich.curation.replay import in_working_order
from lexenrich.curation.row_format import Checksum
from lexenrich.errors import InputError, LexenrichError, NotFoundError
from lexenrich.records import Action, Aspect, Edit, Relation, Synset, Verdict
from lexenrich.rules import holds
from lexenrich.store.decision import Decision
from lexenrich.wordnet.view import Scratch, View


@dataclass(frozen=True)
class Exported:
    """A row that has an id."""

    line: int
    decision: Decision  # as the row now reads
    written: Checksum | None  # of the row as it was exported; None if that cannot be known

    @cached_property
    def checksum(self) -> Checksum:
        return Checksum.of(self.decision)

    @property
    def is_changed(self) -> bool:
        return self.written is not None and self.written != self.checksum

    def changes(self, part: str) -> bool:
        return self.is_changed and getattr(self.written, part) != getattr(self.checksum, part)


class _Batch(NamedTuple):
    """Changed rows that become one group."""

    rows: list[Exported]
    replaces: bool = False  # the decisions whose ids they carry
    is_copy: bool = False  # of a row that the table also has unchanged


def with_known_synsets(view: View, edit: Edit, created: Container[str] = ()) -> Edit:
    """The edit with each synset under its id. It may be one that is gone, or that the table `created`."""

    def known(name: str) -> str:
        is_new = (name.lower() in created or "-new-" in name.lower()) and not view.named(name)
        return name.lower() if is_new else naming.past_or_present(view, name)

    if edit.action is Action.CREATE:
        if edit.target in view.snapshot.rows:
            raise InputError(f"{edit.target!r} cannot be the id of a new synset. Leave the cell empty.")
        return replace(edit, source=known(edit.source) if edit.link else edit.target or edit.source.lower())
    target, above = (name and known(name) for name in (edit.target, edit.hypernym))
    return replace(edit, source=known(edit.source), target=target, hypernym=above)


class ReturnedRows:
    """Sorts a table's exported rows by what the project should do with them, and makes them in `view`."""

    def __init__(self, ledger: Ledger, standing: Sequence[Decision], view: Scratch) -> None:
        self._ledger, self._view = ledger, view
        self._standing = {decision.id for decision in standing}
        self._successors = defaultdict(list)
        for decision in standing:
            for id in decision.supersedes:
                self._successors[id].append(decision)
        self._stored: dict[str, Decision] = {}
        self.arrived: list[tuple[int, Decision]] = []  # made elsewhere, and new to the project
        self.made: list[tuple[int, Decision]] = []  # made now: corrections, and what comes back after an undo
        self.corrected = self.restored = self.outdated = 0
        self.errors: dict[int, str] = {}

    def sort(self, rows: Sequence[Exported]) -> None:
        log, ids = self._ledger.log, [row.decision.id for row in rows]
        self._stored = {d.id: d for d in log.select("log", id=ids, lists=False)}
        live = {d.id for d in log.select("live", id=ids, lists=False)}
        units: dict[str, dict[object, Exported]] = defaultdict(dict)
        for row in rows:
            if original := self._stored.get(row.decision.id):
                row = replace(row, written=row.written or Checksum.of(original))
            unit = (original or row.decision).unit or row.decision.id
            units[unit].setdefault((row.decision.id, row.checksum), row)

        changed = {
            unit: self._take_unchanged(unit, list(found.values()), live) for unit, found in units.items()
        }
        self._play(self.arrived + self.made)
        unchanged = len(self.made)
        for unit, batches in changed.items():
            for batch in batches:
                self._correct(unit, batch)
        self._play(self.made[unchanged:])

    def _take_unchanged(self, unit: str, rows: list[Exported], live: set[str]) -> list[_Batch]:
        """Gives the other rows. A corrected edit is made again whole, to be undone and exported as one."""
        intact = {row.decision.id for row in rows if not row.is_changed}
        changed = [row for row in rows if row.is_changed]
        batches = [_Batch([row], is_copy=True) for row in changed if row.decision.id in intact]
        changed = [row for row in changed if row.decision.id not in intact]
        if opinions := [row for row in changed if self._is_opinion(row)]:
            batches.append(_Batch(opinions))
        unchanged = [row for row in rows if not row.is_changed]
        if corrections := [row for row in changed if not self._is_opinion(row)]:
            along = [row for row in unchanged if row.decision.verdict is Verdict.ACCEPT]
            unchanged = [row for row in unchanged if row.decision.verdict is not Verdict.ACCEPT]
            batches.append(
                _Batch(sorted(corrections + along, key=lambda row: row.decision.place), replaces=True)
            )

        undone = []
        for row in unchanged:
            id = row.decision.id
            if id not in self._stored:
                self._arrive(row)
            elif id not in live:
                undone.append(row)
            elif id not in self._standing:
                self.outdated += 1
        if undone and (group := self._unused_group((unit, "restored"))):
            self.restored += len(undone)
            for row in undone:
                old = self._stored[row.decision.id]
                self.made.append((row.line, replace(_again(old, group), part=int(old.unreviewed))))
        return batches

    def _is_opinion(self, row: Exported) -> bool:
        """Another person's verdict on the same edit stands beside the first, and replaces nothing."""
        differs = row.changes("verdict") and row.decision.annotator != self._ledger.annotator
        return row.changes("annotator") or (differs and not row.changes("edit"))

    def _arrive(self, row: Exported) -> None:
        decision = replace(row.decision, group=row.decision.group or "g" + digest(row.decision.id)[:16])
        with self._noting_errors(row):
            if not row.written and decision.verdict is Verdict.ACCEPT:
                decision = replace(decision, edit=_fitting(self._view, decision.edit))
            self.arrived.append((row.line, decision))

    def _correct(self, unit: str, batch: _Batch) -> None:
        """Makes the rows as new decisions of the importer's, unless an earlier import of the table did."""
        importer = self._ledger.annotator
        signers = [row.decision.annotator if row.changes("annotator") else importer for row in batch.rows]
        if not (
            group := self._unused_group((unit, [(r.decision.id, r.checksum) for r in batch.rows], signers))
        ):
            return
        for row, signer in zip(batch.rows, signers, strict=True):
            new = replace(
                _again(row.decision, group), annotator=signer, unreviewed=False, part=0, settles=False
            )
            with self._noting_errors(row):
                if batch.replaces:
                    new = replace(new, supersedes=self._replaced(row))
                else:
                    new = replace(new, supersedes=(), follows=(), since="")
                if batch.is_copy and new.edit.action is Action.CREATE:
                    new = replace(new, edit=replace(new.edit, target=None))
                if row.changes("edit"):
                    new = replace(new, typed=True, score=None)
                if row.changes("edit") or row.changes("verdict"):
                    new = replace(new, edit=_as_meant(self._view, new))
                self.made.append((row.line, new))
                self.corrected += row.is_changed

    def _replaced(self, row: Exported) -> tuple[str, ...]:
        """The row's original, and the importer's own earlier corrections of it."""
        later = self._successors[row.decision.id]
        for other in later:
            if other.annotator != self._ledger.annotator:
                raise InputError(
                    f"{other.annotator} has changed this decision since. Export the table again."
                )
        return row.decision.id, *row.decision.supersedes, *(decision.id for decision in later)

    def _unused_group(self, seed: object) -> str | None:
        """A group that the same rows get in every project. None if they have one that is in force."""
        for attempt in count():
            group = "g" + digest(seed, attempt)[:16]
            if not (made := self._ledger.log.select("log", grp=[group, f"{group}/1"], lists=False)):
                return group
            if any(decision.id in self._standing for decision in made):
                break
        return None

    def _play(self, lines: Sequence[tuple[int, Decision]]) -> None:
        accepted = sorted((d for _, d in lines if d.verdict is Verdict.ACCEPT), key=lambda d: d.place)
        for decision in in_working_order(accepted):
            self._view.make(decision.edit)

    @contextmanager
    def _noting_errors(self, row: Exported) -> Iterator[None]:
        try:
            yield
        except LexenrichError as error:
            self.errors[row.line] = str(error)


def _again(decision: Decision, group: str) -> Decision:
    """A copy that is signed now, and keeps the original's place among the edits."""
    id = "d" + digest(group, decision.id, decision.item)[:16]
    return replace(decision, id=id, group=group, time="", since=decision.place[0])


def _fitting(view: View, edit: Edit) -> Edit:
    """Raises if its synsets can never be joined so. A new synset gets an id, if it has none."""
    if edit.action is Action.CREATE and not edit.target:
        return synsets.creation(view, replace(edit, source=view.resolve(edit.source).id if edit.link else ""))
    if edit.action is not Action.REMOVE and edit.source in view:
        naming.require_fit(view, edit)
    return edit


def _as_meant(view: View, decision: Decision) -> Edit:
    """An edit that a person has touched, spelt and checked as its command would."""
    edit, other, base = decision.edit, decision.edit.target or "", View(view.snapshot)
    source = view[edit.source] if edit.source in view else Synset(edit.source, "")
    names_new_word = edit.action in (Action.CREATE, Action.RENAME)
    if names_new_word or (edit.action is Action.ADD and edit.relation is Relation.SYNONYM and edit.lemma):
        edit = replace(edit, lemma=naming.new_member(view, source, edit.lemma))
    if decision.verdict is not Verdict.ACCEPT:
        return edit
    if edit.source not in view:
        return _fitting(view, edit)
    if edit.link and edit.action is not Action.CREATE and not edit.source_lemma and other in view:
        target = view[other]
        edit = edit if edit.lemma in (*target.members, *target.english) else replace(edit, lemma=target.name)
    if edit.relation is Aspect.LEXFILE:
        edit = replace(edit, values=(stock.lexfile(view, source.pos, edit.values[0]),))
    elif edit.relation is Aspect.FRAMES:
        edit = replace(
            edit, lemma=naming.member(source, edit.lemma), values=stock.frames_named(view, edit.values)
        )
    elif edit.relation is Aspect.ORDER:
        edit = replace(edit, values=tuple(naming.members(source, edit.values)))
    elif edit.action is Action.REMOVE and not (holds(view, edit) or holds(base, edit)):
        raise NotFoundError(
            f'"{source.name}" has no {edit.relation} "{edit.example or edit.lemma}" to remove.'
        )
    return _fitting(view, edit)
