"""Exporting without leaving the workbench."""

from pathlib import Path
from typing import NamedTuple

from lexenrich.curation.naming import describe
from lexenrich.errors import InputError
from lexenrich.project import Project
from lexenrich.tui.dialogs import Choice, Field, Form, Option, numbered
from lexenrich.tui.flow import Asking
from lexenrich.tui.lines import CAUTION, GOOD, QUIET, line

_FORMATS = {
    "lmf": ("a WN-LMF extension, which can only add", "additions.xml"),
    "lmf-full": ("the whole wordnet with the edits applied", "wordnet.xml"),
    "ewe": ("an automaton script for Open English WordNet", "edits.yaml"),
    "own-pt": ("suggestion records for OpenWordnet-PT", "suggestions.jsonl"),
    "tsv": ("every decision, as a table", "decisions.tsv"),
}


class Destination(NamedTuple):
    path: Path
    format: str


def choose_destination(project: Project) -> Asking:
    if not project.exists:
        raise InputError("There is nothing to export yet. Decide something first.")
    formats = [(line(f"{name:10}", (about, QUIET)), name) for name, (about, _) in _FORMATS.items()]
    format = yield Choice("Export as what?", numbered(formats))

    def locate(name: str) -> Path:
        path = project.path.parent / Path(name).expanduser()
        project.store.file.protect(path)
        return path

    field = Field("File, from the project's folder", _FORMATS[format][1], required=True)
    path = yield Form(f"Export as {format}", [field], locate)
    if path.exists():
        yield Choice(f"{path} is there already.", [Option("y", "Write over it", True)])
    return Destination(path, format)


def export(project: Project, destination: Destination) -> tuple[str, str]:
    """What to tell the curator of it, and in what tone."""
    report, view = project.export(*destination), project.view
    warnings = []
    if report.left_out:
        decision, reason = report.left_out[0]
        warnings.append(f"Left out: {len(report.left_out):,}, such as {describe(view, decision)}: {reason}")
    if unresolved := len(project.conflicts()):
        warnings.append(f"Conflicts left out: {unresolved:,}.")
    if report.drafts:
        warnings.append(f"Drafts with no definition: {len(report.drafts):,}.")
    told = f"Decisions written to {destination.path.name}: {report.written:,}."
    return " ".join([told, *warnings]), CAUTION if warnings else GOOD
