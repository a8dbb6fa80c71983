"""Writing a file without leaving the screen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from lexenrich.errors import InputError
from lexenrich.project import Project
from lexenrich.tui.background import Background
from lexenrich.tui.dialogs.flow import Asking
from lexenrich.tui.dialogs.forms import Field, Form
from lexenrich.tui.dialogs.questions import Choice, confirmation, numbered
from lexenrich.tui.display.lines import CAUTION, GOOD, QUIET, line

WriteFile = Callable[[Path, bool], tuple[str, str]]
"""It is told whether it may write over what is there, and gives what to tell the curator, and the tone."""

_FORMATS = {
    "lmf": ("a WN-LMF extension, which can only add", "additions.xml"),
    "lmf-full": ("the whole wordnet with the edits applied", "wordnet.xml"),
    "ewe": ("an automaton script for Open English WordNet", "edits.yaml"),
    "own-pt": ("suggestion records for OpenWordnet-PT", "suggestions.jsonl"),
    "tsv": ("every decision, as a table", "decisions.tsv"),
    "review": ("the text of a pull request: each edit, before and after", "pull-request.md"),
}


def export_decisions(project: Project, background: Background) -> Asking:
    if not project.exists:
        raise InputError("There is nothing to export yet. Decide something first.")
    formats = [(line(f"{name:10}", (about, QUIET)), name) for name, (about, _) in _FORMATS.items()]
    format = yield Choice("Export as what?", numbered(formats))
    title, name = f"Export as {format}", _FORMATS[format][1]
    return (yield from write_file(project, background, title, name, partial(_export, project, format)))


def write_file(project: Project, background: Background, title: str, name: str, write: WriteFile) -> Asking:
    """Ask for a file, and have it written in the background."""

    def locate(typed: str) -> Path:
        path = project.path.parent / Path(typed).expanduser()
        project.store.file.protect(path)
        return path

    path = yield Form(title, [Field("File, from the project's folder", name, required=True)], locate)
    over = path.exists() and (yield confirmation(f"{path} is there already. Write over it?", "write over it"))
    background.run_task(
        "exporting", lambda _: write(path, over), lambda told: background.announce(*told), saves=True
    )
    return "Exporting in the background. You can go on deciding."


def _export(project: Project, format: str, path: Path, over: bool) -> tuple[str, str]:
    report = project.export(path, format, force=over)
    warnings = []
    if report.left_out:
        decision, reason = report.left_out[0]
        example = project.tell([decision])
        warnings.append(f"Left out: {len(report.left_out):,}, such as “{example}”: {reason}.")
    counts = {
        "Left out until their conflict is resolved": report.disputed,
        "Marked as unreviewed": report.unreviewed,
        "Drafts with no definition": len(report.drafts),
    }
    warnings += [*(f"{what}: {count:,}." for what, count in counts.items() if count), *report.notes]
    told = f"Decisions written to {path.name}: {report.written:,}."
    return " ".join([told, *warnings]), CAUTION if warnings else GOOD
