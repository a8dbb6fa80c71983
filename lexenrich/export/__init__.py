"""Decisions as files that others take. A format is a module with `obstacles` and `write`."""

from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from lexenrich import rules
from lexenrich.curation import history
from lexenrich.curation.curator import Curator
from lexenrich.curation.table import table_lines
from lexenrich.errors import InputError
from lexenrich.export.destination import NotAnExportError, write_export
from lexenrich.export.net import Selection
from lexenrich.store.decision import Decision
from lexenrich.wordnet.inventory import inventory

__all__ = ["FORMATS", "NotAnExportError", "Report", "export"]

FORMATS = ("lmf", "lmf-full", "ewe", "own-pt", "tsv")


@dataclass(frozen=True)
class Report:
    format: str
    written: int  # decisions that show in the file; one that a later one cancelled does not
    left_out: tuple[tuple[Decision, str], ...] = ()  # each with the reason
    drafts: tuple[str, ...] = ()  # the ids of the new synsets that have no definition yet


def export(curator: Curator, path: Path, format: str | None = None, *, force: bool = False) -> Report:
    """Write the decisions in force, oldest first. With no `format` it is `lmf`, if that loses no removal."""
    curator.store.file.protect(path)
    base, decisions = curator.base, history.agreed(curator._ledger)
    name = format or "lmf"
    if name not in FORMATS:
        raise InputError(f"{name!r} is not an export format. Choose one of: {', '.join(FORMATS)}.")
    if name == "tsv":
        write_export(path, table_lines(decisions), curator.store, force)
        return Report(name, len(decisions))

    selection = Selection(base, decisions)
    if format is None and selection.net.removed:
        raise InputError(
            "This project also removes or replaces, which an extension cannot do. Choose --format lmf-full "
            "for the whole wordnet, or --format lmf to leave those edits out."
        )
    drafts = tuple(synset.id for synset in rules.drafts(selection.net.view))
    module = import_module(f"{__name__}.{name.replace('-', '_')}")
    with inventory(base.lexicon) as items:
        selection.narrow(lambda net: module.obstacles(net, items))
        write_export(path, module.write(selection.net, items), curator.store, force)
    written = {decision.id for _, decision in selection.net.changes()}
    return Report(name, len(written), tuple(selection.left_out), drafts)
