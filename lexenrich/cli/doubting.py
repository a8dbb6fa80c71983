"""How likely each member and parent of some synsets is to be wrong."""

import sys
from pathlib import Path

import click

from lexenrich.cli import options
from lexenrich.cli.asking import asked_synsets
from lexenrich.cli.output import print_json, print_table, say, words_of
from lexenrich.project import Project
from lexenrich.suggestions import Doubts
from lexenrich.wordnet.view import View


@click.command()
@click.argument("names", nargs=-1, metavar="[WORD|SYNSET]...")
@click.option("--from", "file", type=options.FILE, metavar="FILE", help="Read one WORD|SYNSET a line.")
@options.json_option
@options.with_project(models=True)
def doubts(project: Project, names: tuple[str, ...], file: Path | None, as_json: bool) -> None:
    """Give each member and parent the chance that it is wrong. A WORD stands for all of its senses."""
    queries, unknown = asked_synsets(project, names, file)
    view = project.view
    for (name, synset), found in zip(queries, project.doubts_many(x.id for _, x in queries), strict=True):
        if as_json:
            print_json({"query": name} | _record(found))
        else:
            say(f"{synset.id}  {words_of(synset)}: {synset.gloss}".rstrip(": "))
            _print_doubts(view, found)
    if unknown:
        sys.exit(1)


def _print_doubts(view: View, found: Doubts) -> None:
    rows = [("member", x.chance, x.subject, x.reason) for x in found.members]
    rows += [("parent", x.chance, f"{view[x.subject].name} ({x.subject})", x.reason) for x in found.hypernyms]
    if rows:
        print_table(rows, indent="  ")
    else:
        say("  It has no member or parent to doubt.")


def _record(found: Doubts) -> dict[str, object]:
    every = (*found.members, *found.hypernyms)
    return {
        "synset": found.synset,
        "members": {x.subject: float(x.chance) for x in found.members},
        "hypernyms": {x.subject: float(x.chance) for x in found.hypernyms},
        "reasons": {x.subject: x.reason for x in every},
        "corrections": {x.subject: x.correction for x in every if x.correction},
    }
