"""The synsets that a command is asked about, in its arguments and in a file."""

from collections.abc import Sequence
from pathlib import Path

import click

from lexenrich.cli.browsing import senses_of
from lexenrich.cli.output import report_error
from lexenrich.errors import NotFoundError
from lexenrich.project import Project
from lexenrich.records import Synset
from lexenrich.text import read_word_list


def asked_synsets(
    project: Project, names: Sequence[str], file: Path | None, relation: str | None = None
) -> tuple[list[tuple[str, Synset]], int]:
    """Each synset after the name that stands for it, and how many names were reported as unknown."""
    asked = [("", name) for name in names]
    if file:
        asked += [(f"{file}, line {line}: ", name) for line, name in read_word_list(file)]
    if not asked:
        raise click.UsageError("Give a WORD or SYNSET, or with --from a file that lists some.")
    queries, unknown = [], 0
    for where, name in asked:
        try:
            queries += [(name, synset) for synset in senses_of(project, name, relation)]
        except NotFoundError as error:
            report_error(f"{where}{error}")
            unknown += 1
    return queries, unknown
