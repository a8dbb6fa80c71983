"""Decisions coming in from colleagues, and going out upstream or to another edition."""

from pathlib import Path

import click

from lexenrich.cli import options
from lexenrich.cli.history import decision_record, print_decisions
from lexenrich.cli.output import count, note, print_json, say
from lexenrich.cli.saving import confirm, edit_options
from lexenrich.curation.importing import wordnet_of
from lexenrich.curation.telling import describe
from lexenrich.errors import InputError
from lexenrich.export import FORMATS
from lexenrich.project import Project


@click.command("import")
@click.argument("file", type=options.FILE)
@options.project_options
@options.annotator_option
def import_file(file: Path, path: Path, wordnet: str | None, annotator: str | None) -> None:
    """Merge a colleague's project file, or a table with the columns synset, relation, target and verdict.

    A table is text or a workbook. One with a bad row imports nothing. Importing twice changes nothing.
    """
    if not wordnet and not path.exists():
        wordnet = wordnet_of(file)
    with options.opened(path, wordnet, annotator=options.as_text(annotator)) as project:
        done = project.import_file(file)
        counts = {
            "corrected": done.corrected,
            "restored after an undo": done.restored,
            "already here": done.known - done.outdated,
            "superseded since, and left so": done.outdated,
            "undone": done.undone,
        }
        more = "".join(f"; {number:,} {what}" for what, number in counts.items() if number)
        say(f"Imported {count(done.added, 'decision')}{more}.")
        if done.undecided:
            say(f"Passed over {count(done.undecided, 'row')} with no verdict.")
        if done.conflicts:
            say(f"{count(done.conflicts, 'conflict')} to resolve: lexenrich conflicts")


@click.command()
@options.json_option
@options.with_project()
def conflicts(project: Project, as_json: bool) -> None:
    """List the decisions that cannot all stand. They are not exported until one is chosen."""
    found = project.conflicts()
    for number, conflict in enumerate(found, 1):
        reason = project.why_conflict(conflict)
        if as_json:
            print_json({"reason": reason, "decisions": list(map(decision_record, conflict))})
        else:
            say(f"{number}. {reason}")
            print_decisions(project, conflict, indent="   ")
    note("Choose with: lexenrich resolve ID" if found else "No conflicts.")


@click.command()
@click.argument("id")
@edit_options
def resolve(project: Project, id: str, note: str) -> None:
    """End a conflict in favour of the decision with this ID."""
    confirm(project, project.resolve(id, note=note))


@click.command()
@click.option(
    "--format", type=click.Choice(FORMATS, case_sensitive=False), help="[default: by FILE's ending, or lmf]"
)
@click.option("--output", "-o", type=options.FILE, required=True, metavar="FILE", help="Where to write.")
@click.option("--force", is_flag=True, help="Write over a file that is no earlier export.")
@options.with_project()
def export(project: Project, format: str | None, output: Path, force: bool) -> None:
    """Write the edits, and list those that the format cannot express.

    \b
    lmf       a WN-LMF extension, which can only add
    lmf-full  the whole wordnet with the edits applied
    ewe       an automaton script for Open English WordNet
    own-pt    suggestion records for OpenWordnet-PT
    review    the Markdown body of a pull request: each edit before and after
    tsv       the decisions of all verdicts, as a table that `import` reads
    """
    if not project.exists and not click.get_current_context().params["wordnet"]:
        raise InputError(f"There is no project file at {project.path}. Name yours with --project.")
    report = project.export(output, format, force=force)
    marked = f", {report.unreviewed:,} of them marked as unreviewed" if report.unreviewed else ""
    say(f"Wrote {count(report.written, 'decision')} to {output} as {report.format}{marked}.")
    options.note_if_missing(project)
    if report.idle:
        say(f"Nothing to write for {count(report.idle, 'decision')}: only what changes the wordnet counts.")
    for line in report.notes:
        say(line)
    for decision, reason in report.left_out:
        say(f"Left out: {describe(project.view, decision)} ({decision.edit.source}): {reason}")
    for id in report.drafts:
        say(f'Draft: "{project.view[id].name}" has no definition yet. Run: lexenrich define {id} TEXT')
    if report.disputed:
        unresolved = count(len(project.conflicts()), "unresolved conflict")
        say(f"Left out: {count(report.disputed, 'decision')} in {unresolved}. See `lexenrich conflicts`.")


@click.command()
@click.argument("edition", metavar="ID[:VERSION]")
@options.with_project(writes=True)
def move(project: Project, edition: str) -> None:
    """Carry the project over to another installed edition, by ILI and by sense. Moving back loses nothing."""
    old = project.view
    moved = project.move_to(edition)
    say(f"Moved {count(moved.carried, 'decision')} to {moved.wordnet}.")
    for decision in moved.already:
        say(f"Already so: {describe(project.view, decision)}")
    for decision, reason in moved.held:
        say(f"Held as a conflict: {describe(project.view, decision)}: {reason}")
    for decision, reason in moved.left:
        say(f"No longer applies: {describe(old, decision)}: {reason}")
