"""What to look at next."""

from itertools import islice

import click

from lexenrich.cli import options
from lexenrich.cli.output import note, print_json, print_table, words_of
from lexenrich.cli.suggesting import top_option
from lexenrich.project import Project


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
