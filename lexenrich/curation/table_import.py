"""Takes the rows of a table into a project: all of them, or none."""

import secrets
from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from lexenrich.cache import digest
from lexenrich.curation.corrections import Exported, ReturnedRows, with_known_synsets
from lexenrich.curation.groups import require_no_short_cut
from lexenrich.curation.ledger import Ledger, State
from lexenrich.curation.merging import hold_clashes
from lexenrich.curation.row_cells import Cells
from lexenrich.curation.row_format import Checksum, is_exported, read_decision, read_edit
from lexenrich.curation.rows import read_row
from lexenrich.errors import InputError, LexenrichError, RuleError
from lexenrich.records import Action, Verdict
from lexenrich.rules import holds
from lexenrich.store.decision import Decision, link_of, new_id
from lexenrich.store.log import START, Position
from lexenrich.text import Row

Lines = list[tuple[int, Decision]]

_ROW_MARK = 11  # the first characters of a typed row's id come from its cells, so that it is known again


@dataclass(frozen=True)
class Imported:
    added: int
    known: int  # the project had them already
    undone: int = 0  # groups that the colleague has taken back
    conflicts: int = 0  # in the project now
    corrected: int = 0  # rows of an exported table that were changed, and are among those added
    restored: int = 0  # rows that the project had undone, and are among those added
    outdated: int = 0  # known rows that later decisions have superseded, and that stay so
    undecided: int = 0  # rows with no verdict, which were passed over


def import_rows(ledger: Ledger, path: Path, rows: Sequence[Row]) -> Imported:
    """A new project's first write is tried in memory, and what that worked out is then only saved."""
    results: dict[Position, tuple[list[Decision], Imported]] = {}

    def work(before: State) -> Imported:
        if before.position == START and START in results:
            ledger.log.append(results[START][0])
        else:
            results[before.position] = _TableImport(ledger, path, before).run(rows)
        return results[before.position][1]

    return ledger.write(work)


class _TableImport:
    """Runs inside a write. Rules are checked after the last row, so a replacement can be any two rows."""

    def __init__(self, ledger: Ledger, path: Path, before: State) -> None:
        self._ledger, self._path, self._before = ledger, path, before
        self._view = before.view.scratch()  # with the rows read so far
        self._standing = ledger.log.select("standing", lists=False)
        self._errors: dict[int, str] = {}
        self._known = 0

    def run(self, rows: Sequence[Row]) -> tuple[list[Decision], Imported]:
        """Appends the decisions that the rows stand for, and gives them."""
        ledger = self._ledger
        exported = self._read_exported(rows)
        returns = ReturnedRows(ledger, self._standing, self._view)
        returns.sort(exported)
        self._errors |= returns.errors
        typed = self._read_typed([row for row in rows if not is_exported(row[1])])
        if self._errors:
            raise InputError(self._refusal(self._errors))
        typed = self._without_repeats(typed, returns.arrived + returns.made)

        arrived = [decision for _, decision in self._timed(returns.arrived)]
        added = ledger.log.append(arrived)
        seen = {id for row in exported for d in [row.decision] for id in (d.id, *d.supersedes, *d.follows)}
        hold_clashes(ledger, arrived, seen)
        made = self._timed(returns.made + _grouped(typed))
        signed = ledger.in_sight([decision for _, decision in made])
        added += ledger.log.append(signed)
        self._require_rules_kept(returns.arrived + made, typed)
        ledger.release()
        known = self._known + len(exported) - len(returns.arrived) - returns.corrected - returns.restored
        done = Imported(
            added, known, corrected=returns.corrected, restored=returns.restored, outdated=returns.outdated
        )
        return arrived + signed, done

    def _read_exported(self, rows: Sequence[Row]) -> list[Exported]:
        created, read = _new_synsets(rows), []
        for line, filled in (row for row in rows if is_exported(row[1])):
            try:
                cells = Cells(filled)
                edit = with_known_synsets(self._view, read_edit(cells), created)
                decision = read_decision(cells, edit, self._ledger.annotator)
                read.append(Exported(line, decision, Checksum.read(cells.get("checksum"))))
                cells.require_all_read()
            except LexenrichError as error:
                self._errors[line] = str(error)
        return read

    def _read_typed(self, rows: Sequence[Row]) -> Lines:
        """A row may need a synset or member that another brings, and a sorted table has them in any order."""
        imported = {decision.id[:_ROW_MARK] for decision in self._standing}
        unborn = _new_synsets(rows)
        waiting: dict[str, list[Row]] = defaultdict(list)
        read: Lines = []
        queue, failed, progress = deque(rows), [], False
        while queue:
            line, cells = row = queue.popleft()
            born = cells.get("new_synset", "").lower()
            named = ("synset",) if born else ("synset", "target")  # a new synset's target is its word
            if needs := ({cells.get(column, "").lower() for column in named} & unborn) - {born}:
                waiting[min(needs)].append(row)
            else:
                try:
                    read += [(line, decision) for decision in self._read_row(cells, imported)]
                    self._errors.pop(line, None)
                    progress = True
                    unborn.discard(born)
                    queue.extendleft(reversed(waiting.pop(born, [])))
                except LexenrichError as error:
                    self._errors[line] = str(error)
                    failed.append(row)
            if not queue and progress:
                queue, failed, progress = deque(failed), [], False
        for id, stuck in waiting.items() if not failed else ():
            self._errors |= {
                line: f"The rows that create {id} need one another. Hang one elsewhere." for line, _ in stuck
            }
        return read

    def _read_row(self, cells: Mapping[str, str], imported: set[str]) -> list[Decision]:
        annotator = self._ledger.annotator
        mark = "d" + digest(sorted(({"annotator": annotator} | dict(cells)).items()))[: _ROW_MARK - 1]
        if mark in imported or not (decisions := self._decisions(cells)):
            self._known += 1
            return []
        imported.add(mark)
        for decision in (d for d in decisions if d.verdict is Verdict.ACCEPT):
            self._view.make(decision.edit)
        first, *rest = decisions
        return [replace(first, id=mark + secrets.token_hex(3)), *(replace(d, id=new_id("d")) for d in rest)]

    def _decisions(self, cells: Mapping[str, str]) -> list[Decision]:
        """No decision, if the row asks for what is so already."""
        annotator, base = self._ledger.annotator, self._ledger.base
        try:
            decisions = read_row(self._view, cells, annotator)
        except LexenrichError as error:
            # What an earlier decision took away is still there to be judged in the installed wordnet.
            for view in self._before.view, base:
                with suppress(LexenrichError):
                    decisions = read_row(view, cells, annotator)
                    if decisions[0].verdict is not Verdict.ACCEPT or all(self._is_so(d) for d in decisions):
                        return decisions
            if isinstance(error, RuleError) and self._asks_for_what_is(cells):
                return []
            raise
        is_installed = all(d.edit.action is Action.ADD and holds(base, d.edit) for d in decisions)
        return [] if is_installed and self._is_so(decisions[0]) else decisions

    def _asks_for_what_is(self, filled: Mapping[str, str]) -> bool:
        with suppress(LexenrichError):
            cells = Cells(filled)
            edit = with_known_synsets(self._view, read_edit(cells))
            decision = read_decision(cells, edit, self._ledger.annotator)
            cells.require_all_read()
            return edit.action in (Action.ADD, Action.SET) and self._is_so(decision)
        return False

    def _is_so(self, decision: Decision) -> bool:
        return decision.verdict is Verdict.ACCEPT and holds(self._view, decision.edit) == decision.wants

    def _without_repeats(self, typed: Lines, returned: Lines) -> Lines:
        """Each item once for each annotator, and not if that is their decision already."""
        standing = {(d.item, d.annotator): d for d in self._standing}
        earlier = {(d.item, d.annotator): (line, d) for line, d in returned}
        fresh = []
        for line, decision in typed:
            key = decision.item, decision.annotator
            other_line, other = earlier.setdefault(key, (line, decision))
            if _gist(other) != _gist(decision):
                message = f"Line {other_line} decides the same thing otherwise. Keep one of the two."
                raise InputError(self._refusal({line: message}))
            if other is not decision or (key in standing and self._repeats(decision, standing[key])):
                self._known += 1
            else:
                fresh.append((line, decision))
        return fresh

    def _repeats(self, decision: Decision, current: Decision) -> bool:
        """Also true of rejecting what one has removed, which would otherwise bring it back."""
        if current.verdict is Verdict.ACCEPT and decision.verdict is not Verdict.ACCEPT:
            return current.wants == decision.wants != holds(self._ledger.base, decision.edit)
        is_in_force = (
            decision.verdict is not Verdict.ACCEPT
            or holds(self._before.view, decision.edit) == decision.wants
        )
        return is_in_force and _gist(decision) == _gist(current) and decision.note in ("", current.note)

    def _timed(self, lines: Lines) -> Lines:
        times = self._ledger.log.next_times(len(lines))
        return [(line, replace(d, time=d.time or now)) for (line, d), now in zip(lines, times, strict=True)]

    def _require_rules_kept(self, added: Lines, typed: Lines) -> None:
        ledger = self._ledger
        for broken in ledger.breaches(self._before)[:1]:
            lines = {decision.id: line for line, decision in added}
            guilty = [lines[d.id] for d in ledger.culprits(broken) if d.id in lines]
            guilty = guilty or [line for line, d in added if set(d.edit.synsets) & set(broken.synsets)]
            raise RuleError(self._refusal({max(guilty, default=added[-1][0]): broken.message}))
        after = ledger.view
        for line, decision in typed:  # what `decide` asks beyond the rules
            edit, link = decision.edit, link_of(decision.edit)
            is_new = link and holds(after, edit) and not holds(self._before.view, edit)
            try:
                if link and is_new and len(after.hypernyms(link[0])) > 1:
                    require_no_short_cut(after, *link)
            except RuleError as error:
                raise RuleError(self._refusal({line: str(error)})) from error

    def _refusal(self, errors: dict[int, str]) -> str:
        line, *others = sorted(errors)
        listed = ", ".join(map(str, others[:10])) + (", ..." if len(others) > 10 else "")
        also = f" Other bad lines: {listed}." if others else ""
        return f"{self._path}, line {line}: {errors[line]}{also} Nothing was imported."


def _new_synsets(rows: Sequence[Row]) -> set[str]:
    return {cells["new_synset"].lower() for _, cells in rows if "new_synset" in cells}


def _gist(decision: Decision) -> tuple[object, ...]:
    edit = decision.edit
    return edit.action, decision.verdict, edit.definition, edit.example, edit.values


def _grouped(typed: Lines) -> Lines:
    """A typed group name, such as 1, means nothing outside its table."""
    groups: dict[object, str] = defaultdict(lambda: new_id("g"))
    return [
        (line, replace(d, group=groups[d.group or line], part=d.part or int(d.unreviewed)))
        for line, d in typed
    ]
