"""Decisions as files that others take.

A format is a module with `obstacles` and `write`. It may also have `require_fit`, which refuses a wordnet,
and `notes`, which says what else the curator should know.

The same decisions give the same bytes. A killed export can leave a hidden `.part` file, which the next export
to that name removes. A project with no file yet exports its wordnet as it is. `lmf`, `lmf-full` and `own-pt`
carry the net effect of the edits, so a link that was added and later removed leaves no trace.
`curation.table` describes the table.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from lexenrich import rules
from lexenrich.curation import editions, history
from lexenrich.curation.curator import Curator
from lexenrich.curation.proposals import Proposal
from lexenrich.curation.table import decisions_table, proposals_table
from lexenrich.errors import InputError
from lexenrich.export import lmf
from lexenrich.export.destination import NotAnExportError, plain_suffix, write_export
from lexenrich.export.selection import Selection
from lexenrich.store.decision import Decision
from lexenrich.wordnet.catalogue import collector_paused
from lexenrich.wordnet.inventory import inventory

__all__ = ["FORMATS", "NotAnExportError", "Report", "export", "write_proposals"]

FORMATS = ("lmf", "lmf-full", "ewe", "own-pt", "review", "tsv")
_BY_ENDING = {
    ".tsv": "tsv",
    ".csv": "tsv",
    ".yaml": "ewe",
    ".yml": "ewe",
    ".jsonl": "own-pt",
    ".md": "review",
}


@dataclass(frozen=True)
class Report:
    format: str
    written: int  # decisions that change something; one that a later one cancelled does not
    left_out: tuple[tuple[Decision, str], ...] = ()  # each with the reason
    drafts: tuple[str, ...] = ()  # the ids of the new synsets that have no definition yet
    unreviewed: int = 0  # those of `written` that were accepted in bulk, and that the file marks so
    notes: tuple[str, ...] = ()  # what else the curator should know or do
    idle: int = 0  # the decisions that change nothing, such as rejections
    disputed: int = 0  # those that wait in a conflict


@collector_paused()
def export(curator: Curator, path: Path, format: str | None = None, *, force: bool = False) -> Report:
    """Write the decisions in force, oldest first.

    With no `format`, the file's ending chooses one. If it names none, it is `lmf`, if the edits only add.
    """
    base, decisions = curator.base, history.agreed(curator._ledger)
    format = format or _BY_ENDING.get(plain_suffix(path))
    name = format or "lmf"
    if name not in FORMATS:
        raise InputError(f"{name!r} is not an export format. Choose one of: {', '.join(FORMATS)}.")
    left_behind = tuple(editions.left_behind(curator._ledger))
    disputed = len(curator.decisions(lists=False)) - len(decisions)
    if name == "tsv":
        write_export(path, [decisions_table(base, decisions, path)], curator.store, force, compress=False)
        unreviewed = sum(decision.unreviewed for decision in decisions)
        return Report(name, len(decisions), left_behind, unreviewed=unreviewed, disputed=disputed)

    module = import_module(f"{__name__}.{name.replace('-', '_')}")
    if hasattr(module, "require_fit"):
        module.require_fit(base.lexicon)
    selection = Selection(base, decisions)
    if format is None and any(lmf.takings(selection.net)):
        raise InputError(
            "This project also removes or replaces, which an extension cannot do. Choose the format lmf "
            "to leave those edits out, or lmf-full for the whole wordnet.",
            format="lmf-full",
        )
    drafts = tuple(synset.id for synset in rules.drafts(selection.net.view))
    with inventory(base.lexicon) as items:
        selection.narrow(lambda net: module.obstacles(net, items))
        carried = len(decisions) - len(selection.left_out)
        selection.left_out += left_behind
        write_export(path, module.write(selection, items), curator.store, force)
        notes = tuple(module.notes(selection, items)) if hasattr(module, "notes") else ()
    written = selection.net.effective
    unreviewed = sum(decision.unreviewed for decision in written)
    left_out, idle = tuple(selection.left_out), carried - len(written)
    return Report(name, len(written), left_out, drafts, unreviewed, notes, idle, disputed)


def write_proposals(
    curator: Curator,
    path: Path,
    proposals: Iterable[tuple[Proposal, Mapping[str, str]]],
    *,
    force: bool = False,
) -> None:
    """Write a decisions table with empty verdicts. Each proposal comes with its `kind` and its `why`."""
    table = proposals_table(curator.view, proposals, path)
    write_export(path, [table], curator.store, force, compress=False, needs_project=False)
