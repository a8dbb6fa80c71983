"""Decisions from elsewhere: a colleague's project file, or a table. Importing twice changes nothing."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from lexenrich.cache import digest
from lexenrich.curation.conflicts import conflicts
from lexenrich.curation.groups import require_no_short_cut, require_no_words
from lexenrich.curation.ledger import Ledger, State
from lexenrich.curation.rows import read_row
from lexenrich.curation.table import REQUIRED, from_cell
from lexenrich.errors import InputError, LexenrichError, RuleError
from lexenrich.records import Verdict
from lexenrich.rules import holds
from lexenrich.store.decision import Decision, link_of, new_id
from lexenrich.store.file import is_database
from lexenrich.store.store import Store
from lexenrich.text import Row, read_table
from lexenrich.wordnet.view import View

Lines = list[tuple[int, Decision]]


@dataclass(frozen=True)
class Imported:
    added: int
    known: int  # the project had them already
    undone: int  # groups that the colleague has taken back
    conflicts: int  # in the project now


def wordnet_of(path: Path) -> str | None:
    """The wordnet of a project file; None for any other kind of file."""
    if not is_database(path):
        return None
    with closing(Store(path)) as other:
        return other.wordnet


def import_file(ledger: Ledger, path: Path) -> Imported:
    if path.exists() and ledger.store.file.path.exists() and path.samefile(ledger.store.file.path):
        raise InputError(f"{path} is this project's own file. Name a colleague's, or a table.")
    wordnet = wordnet_of(path)
    added, offered, undone = _import_table(ledger, path) if wordnet is None else _merge(ledger, path, wordnet)
    return Imported(added, offered - added, undone, len(conflicts(ledger)))


def _merge(ledger: Ledger, path: Path, wordnet: str) -> tuple[int, int, int]:
    """Edits that were sound apart may break a rule together. The later one is then held, as a conflict."""
    if wordnet not in ("", ledger.log.wordnet):
        raise InputError(
            f"{path} is a project on {wordnet}, and this one is on {ledger.log.wordnet}. "
            f"If it is another edition, first run: lexenrich move {ledger.log.wordnet} --project {path}"
        )
    with closing(Store(path)) as other, other.file.reading():
        decisions, undos = other.log.select("log"), other.log.withdrawals("undo")

    def work(before: State) -> tuple[int, int, int]:
        added, undone = ledger.log.append(decisions), ledger.log.withdraw(undos)
        ledger.mend(before, "hold")
        return added, len(decisions), undone

    return ledger.write(work)


def _import_table(ledger: Ledger, path: Path) -> tuple[int, int, int]:
    """Rules are checked on the state after the last row, so a replacement can be any two rows."""
    table = read_table(path, REQUIRED)
    rows = [(line, {name: from_cell(cell) for name, cell in cells.items() if cell}) for line, cells in table]

    def work(before: State) -> tuple[int, int, int]:
        read = _read_rows(path, rows, before.view, ledger)
        fresh = _signed(ledger, _unknown(ledger, read))
        added = ledger.log.append(decision for _, decision in fresh)
        if broken := ledger.breaches(before):
            lines = {decision.id: line for line, decision in fresh}
            first = broken[0]
            guilty = [lines[d.id] for d in ledger.culprits(first) if d.id in lines]
            guilty = guilty or [n for n, d in fresh if {d.edit.source, d.edit.target} & set(first.synsets)]
            raise RuleError(_refusal(path, {max(guilty, default=fresh[-1][0]): first.message}))
        exported = {d.id for _, d in read}
        _check_typed(path, [(n, d) for n, d in fresh if d.id not in exported], before.view, ledger.view)
        return added, len(read), 0

    return ledger.write(work)


def _check_typed(path: Path, typed: Lines, before: View, after: View) -> None:
    """What `decide` and `mark` ask beyond the rules. An exported row has been asked already."""
    for line, decision in typed:
        edit = decision.edit
        try:
            if decision.verdict is Verdict.GAP:
                require_no_words(after[edit.source])
            elif (joined := link_of(edit)) and holds(after, edit) and not holds(before, edit):
                require_no_short_cut(after, *joined)
        except RuleError as error:
            raise RuleError(_refusal(path, {line: str(error)})) from error


def _read_rows(path: Path, rows: Sequence[Row], view: View, ledger: Ledger) -> Lines:
    """A row may need a synset or member that another brings, and a sorted table has them in any order."""
    read: Lines = []
    while True:
        errors: dict[int, str] = {}
        wave: Lines = []
        for line, cells in rows:
            try:
                wave += [(line, decision) for decision in _read_row(view, cells, ledger)]
            except LexenrichError as error:
                errors[line] = str(error)
        read += wave
        if not errors:
            return sorted(read, key=lambda entry: entry[0])
        if not wave:
            raise InputError(_refusal(path, errors))
        rows = [row for row in rows if row[0] in errors]
        view = view.apply(d.edit for _, d in wave if d.verdict is Verdict.ACCEPT and d.wants)


def _read_row(view: View, cells: dict[str, str], ledger: Ledger) -> list[Decision]:
    """What an earlier import of the table removed is still found, in the base."""
    try:
        return read_row(view, cells, ledger.annotator)
    except LexenrichError as error:
        if cells.get("action", "").lower() != "remove" and "replace" not in cells:
            raise
        try:
            return read_row(ledger.base, cells, ledger.annotator)
        except LexenrichError:
            raise error from None


def _unknown(ledger: Ledger, read: Lines) -> Lines:
    """The rows that say something new. An exported row that was edited since is a new decision."""
    log = ledger.log
    last = {(d.item, d.annotator): (line, d) for line, d in read}
    stored = {d.id: d for d in log.select("log", id=[d.id for _, d in read if d.id], lists=False)}
    items = list({item for item, _ in last})
    standing = {(d.item, d.annotator): d for d in log.select("standing", item=items, lists=False)}
    fresh, ids = [], set()
    for key, (line, decision) in last.items():
        original, current = stored.get(decision.id), standing.get(key)
        if original and _gist(original) == _gist(decision):
            continue
        if original or decision.id in ids:
            # The group's other rows keep their place, so this one is a group of its own.
            decision = replace(
                decision, id="d" + digest(decision.id, _gist(decision))[:16], group="", time=""
            )
        elif current and not decision.id and _repeats(ledger, decision, current):
            continue
        ids.add(decision.id or None)
        fresh.append((line, decision))
    return fresh


def _gist(decision: Decision) -> tuple[object, ...]:
    edit = decision.edit
    return decision.item, edit.action, decision.verdict, edit.definition, edit.example, decision.note


def _repeats(ledger: Ledger, decision: Decision, current: Decision) -> bool:
    """Also true of rejecting what one has removed, which would otherwise bring it back."""
    if current.verdict is Verdict.ACCEPT and decision.verdict is not Verdict.ACCEPT:
        return current.wants == decision.wants != holds(ledger.base, decision.edit)
    return _gist(replace(decision, note=decision.note or current.note)) == _gist(current)


def _signed(ledger: Ledger, fresh: Lines) -> Lines:
    """Fills in ids and times. A typed group name, such as 1, means nothing outside its table."""
    groups: dict[object, str] = {}
    signed = []
    for (line, d), now in zip(fresh, ledger.log.next_times(len(fresh)), strict=True):
        group = d.group if d.id and d.group else groups.setdefault(d.group or line, new_id("g"))
        id = d.id or ("d" + digest(_gist(d), d.annotator, d.time)[:16] if d.time else new_id("d"))
        signed.append((line, replace(d, id=id, group=group, time=d.time or now)))
    return signed


def _refusal(path: Path, errors: dict[int, str]) -> str:
    line, *others = sorted(errors)
    listed = ", ".join(map(str, others[:10])) + (", ..." if len(others) > 10 else "")
    also = f" Other bad lines: {listed}." if others else ""
    return f"{path}, line {line}: {errors[line]}{also} Nothing was imported."
