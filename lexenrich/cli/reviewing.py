"""What to look at next."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lexenrich.cli import options
from lexenrich.cli.output import count, note, print_json, print_table, progress, say, words_of
from lexenrich.cli.suggesting import top_option
from lexenrich.project import Project
from lexenrich.records import POS_NAMES
from lexenrich.review import wording
from lexenrich.review.proposals import Kind, ProposedEdit, Selection

if TYPE_CHECKING:
    from lexenrich.review.bulk import BulkReview

_VERDICTS = {"a": "accept", "r": "reject", "s": "skip"}

limit_option = click.option(
    "--top", type=click.IntRange(1), metavar="N", help="How many to list.  [default: all]"
)


@click.command(epilog=f"Kinds: {', '.join(Kind)}.")
@click.option(
    "--kind",
    type=click.Choice([kind.value for kind in Kind], case_sensitive=False),
    metavar="KIND",
    help="Only edits of this kind.",
)
@limit_option
@click.option("--min-score", type=click.FloatRange(0, 1), default=0.0, metavar="X", help="From 0 to 1.")
@click.option("--under", metavar="SYNSET", help="Only edits of this synset and of those below it.")
@click.option("--pos", type=click.Choice(list(POS_NAMES)), help="Only this part of speech.")
@click.option("--output", "-o", type=options.FILE, metavar="FILE", help="Write a table that `import` reads.")
@click.option("--force", is_flag=True, help="Write over a file that holds verdicts, or is no such table.")
@click.option("--sample", type=click.IntRange(1), metavar="N", help="Judge a random sample of one kind.")
@click.option("--accept-rest", is_flag=True, help="After the sample, accept the rest as unreviewed.")
@options.json_option
@options.with_project(models=True, writes=True)
def sweep(
    project: Project,
    kind: Kind | None,
    top: int | None,
    min_score: float,
    under: str | None,
    pos: str | None,
    output: Path | None,
    force: bool,
    sample: int | None,
    accept_rest: bool,
    as_json: bool,
) -> None:
    """Finish the sweep of the whole wordnet, and list the edits that it proposes, best first.

    It may be stopped at any time, and goes on from there. --sample asks for a verdict on each edit of the
    sample, or with -o or --json lists those that still need one.
    """
    if (sample or accept_rest) and (not kind or top):
        raise click.UsageError(
            "A bulk review takes a --kind, and is narrowed by --min-score and not by --top."
        )
    if accept_rest and (output or sample):
        raise click.UsageError("--accept-rest comes after the sample, in a command of its own.")
    if output and as_json:
        raise click.UsageError("Choose either -o or --json.")
    if force and not output:
        raise click.UsageError("--force is for the file that -o names.")
    selection = Selection(kind, project.view.resolve(under).id if under else None, pos, min_score)
    with progress() as report:
        project.sweep.run(report, kind=kind)
    if not (sample or accept_rest):
        _list_edits(project, project.sweep.edits(selection, top), output, force, as_json)
        return
    bulk = project.sweep.bulk(selection)
    if not sample:
        _accept_rest(bulk, as_json)
        return
    if output or as_json:
        _list_edits(project, bulk.sample(sample), output, force, as_json)
    else:
        _ask_for_verdicts(project, bulk, sample)
    note(f"Sample: {bulk.precision()}. It stands for {count(len(bulk.rest()), 'other edit')}.")


def _list_edits(
    project: Project, edits: Sequence[ProposedEdit], output: Path | None, force: bool, as_json: bool
) -> None:
    view = project.view
    if output:
        project.sweep.write_table(edits, output, force=force)
        note(f"Wrote {count(len(edits), 'edit')} to {output}. Fill in the verdicts, and import it.")
    elif not edits:
        note("There is no such edit to review.")
    elif as_json:
        for edit in edits:
            print_json(_edit_record(edit))
    else:
        print_table((e.score, e.kind, e.synset, f"{wording.sentence(view, e)} {e.why}") for e in edits)


def _edit_record(edit: ProposedEdit) -> dict[str, object]:
    always = "kind", "synset", "relation", "action", "lemma", "target", "replaces", "score", "why"
    if_any = "source_lemma", "hypernym", "definition", "meaning"
    return {name: getattr(edit, name) for name in always + if_any if name in always or getattr(edit, name)}


def _ask_for_verdicts(project: Project, bulk: BulkReview, size: int) -> None:
    while waiting := bulk.sample(size):
        edit, view = waiting[0], project.view
        say(f"{wording.sentence(view, edit)}  ({edit.score:.0%}; {len(waiting):,} to go)")
        print_table([*wording.definitions(view, edit), ("why", edit.why)], indent="  ")
        key = click.prompt("Accept, reject or skip", type=click.Choice(list(_VERDICTS), case_sensitive=False))
        project.sweep.decide(edit, _VERDICTS[key])


def _accept_rest(bulk: BulkReview, as_json: bool) -> None:
    precision, waiting = bulk.precision(), len(bulk.rest())
    decisions = bulk.accept_rest()
    group, accepted = decisions[0].group, len({decision.unit for decision in decisions})
    if as_json:
        print_json({"group": group, "accepted": accepted, "sample": precision._asdict()})
    else:
        say(
            f"Accepted {count(accepted, 'edit')} as unreviewed. `lexenrich undo {group}` takes them all back."
        )
    if accepted < waiting:
        note(f"Left out {count(waiting - accepted, 'edit')} that the others had made impossible.")
    note(f"Sample: {precision}.")


@click.command()
@click.argument("files", nargs=-1, type=options.FILE, metavar="[TEXT_FILE]...")
@limit_option
@options.json_option
@options.with_project()
def missing(project: Project, files: tuple[Path, ...], top: int | None, as_json: bool) -> None:
    """List the words and set phrases of these texts that the wordnet lacks, most frequent first.

    With no file it reads the language's frequency list and the dictionaries, and counts per billion words.
    """
    words = project.missing(files, top)
    if not words:
        note("No word is missing from the wordnet.")
    if as_json:
        for word in words:
            print_json(word._asdict())
    else:
        print_table((w.count, w.lemma, w.pos, next(iter(w.sentences), w.meaning)) for w in words)


@click.command()
@click.argument("name", required=False)
@click.argument("argument", required=False)
@click.option("--relation", "-r", type=options.RELATION, default="hypernym", help="For a subtree or a list.")
@top_option
@options.json_option
@options.with_project(models=True)
def queue(
    project: Project, name: str | None, argument: str | None, relation: str, top: int, as_json: bool
) -> None:
    """List the work queues, or the next items of one. Some take an ARGUMENT: a synset or a file."""
    from lexenrich.review.queues import QUEUES

    if name is None:
        print_table((queue.name, queue.title) for queue in QUEUES.values())
        return
    opened, view = project.queue(name, argument, relation), project.view
    items = list(islice(opened, top))
    if as_json:
        for item in items:
            print_json({"synset": item.synset, "relation": item.relation, "why": item.why})
    else:
        print_table((i.synset, words_of(view[i.synset]), i.why or view[i.synset].gloss) for i in items)
    for line in (*opened.warnings, f"{opened.title}: {opened.tally()}."):
        note(line)
