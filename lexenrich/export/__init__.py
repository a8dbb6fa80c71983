"""Decisions as files that others take.

A format is a module with `obstacles` and `write`. It may also have `require_fit`, which refuses a wordnet,
and `notes`, which says what else the curator should know.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from lexenrich import rules
from lexenrich.curation import editions, history
from lexenrich.curation.curator import Curator
from lexenrich.curation.proposals import Proposal
from lexenrich.curation.table import decision_lines, proposal_lines
from lexenrich.errors import InputError
from lexenrich.export import lmf
from lexenrich.export.destination import NotAnExportError, write_export
from lexenrich.export.selection import Selection
from lexenrich.store.decision import Decision
from lexenrich.wordnet.catalogue import collector_paused
from lexenrich.wordnet.inventory import inventory

__all__ = ["FORMATS", "NotAnExportError", "Report", "export", "write_proposals"]

FORMATS = ("lmf", "lmf-full", "ewe", "own-pt", "review", "tsv")


@dataclass(frozen=True)
class Report:
    format: str
    written: int  # decisions that change something; one that a later one cancelled does not
    left_out: tuple[tuple[Decision, str], ...] = ()  # each with the reason
    drafts: tuple[str, ...] = ()  # the ids of the new synsets that have no definition yet
    unreviewed: int = 0  # those of `written` that were accepted in bulk, and that the file marks so
    notes: tuple[str, ...] = ()  # what else the curator should know or do


@collector_paused()
def export(curator: Curator, path: Path, format: str | None = None, *, force: bool = False) -> Report:
    """Write the decisions in force, oldest first. With no `format` it is `lmf`, if the edits only add."""
    base, decisions = curator.base, history.agreed(curator._ledger)
    name = format or "lmf"
    if name not in FORMATS:
        raise InputError(f"{name!r} is not an export format. Choose one of: {', '.join(FORMATS)}.")
    left_behind = tuple(editions.left_behind(curator._ledger))
    if name == "tsv":
        write_export(path, decision_lines(decisions), curator.store, force, compress=False)
        return Report(name, len(decisions), left_behind, unreviewed=sum(d.unreviewed for d in decisions))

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
        selection.left_out += left_behind
        write_export(path, module.write(selection, items), curator.store, force)
        notes = tuple(module.notes(selection, items)) if hasattr(module, "notes") else ()
    written = selection.net.effective
    unreviewed = sum(decision.unreviewed for decision in written)
    return Report(name, len(written), tuple(selection.left_out), drafts, unreviewed, notes)


def write_proposals(
    curator: Curator,
    path: Path,
    proposals: Iterable[tuple[Proposal, Mapping[str, str]]],
    *,
    force: bool = False,
) -> None:
    """Write a decisions table with empty verdicts. Each proposal comes with its `kind` and its `why`."""
    lines = proposal_lines(curator.view, proposals)
    write_export(path, lines, curator.store, force, compress=False, needs_project=False)
