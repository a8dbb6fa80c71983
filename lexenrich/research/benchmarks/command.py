"""`lexenrich benchmark`."""

from collections.abc import Iterable
from itertools import groupby
from pathlib import Path

import click

from lexenrich.cli import output
from lexenrich.cli.options import FILE, json_option, model_options, project_options
from lexenrich.research import benchmarks
from lexenrich.research.benchmarks.options import Options, Row
from lexenrich.suggestions import Settings

_NAMES = "\b\n" + "\n".join(f"{name:14}{purpose}" for name, (_, purpose) in benchmarks.BENCHMARKS.items())


@click.command("benchmark", epilog=_NAMES)
@click.argument("name", type=click.Choice(list(benchmarks.BENCHMARKS), case_sensitive=False), metavar="NAME")
@click.option("--data", type=FILE, metavar="PATH", help="The benchmark's file or folder.")
@click.option("--only", multiple=True, metavar="PART", help="Run just this part. May be repeated.")
@click.option("--queries", type=click.IntRange(min=1), metavar="N", help="At most N test items a row.")
@click.option("--seed", type=click.IntRange(min=0), default=0, metavar="N", help="For samples and folds.")
@click.option("--vectors", type=FILE, metavar="FILE", help="Static word vectors, as word2vec or GloVe text.")
@click.option("--no-references", is_flag=True, help="Rank as if no reference were installed.")
@project_options
@model_options
@json_option
def benchmark(
    name: str,
    data: Path | None,
    only: tuple[str, ...],
    queries: int | None,
    seed: int,
    vectors: Path | None,
    no_references: bool,
    path: Path,
    wordnet: str | None,
    model: str | None,
    device: str | None,
    as_json: bool,
) -> None:
    """Measure quality or speed.

    A project file lends its wordnet and settings, but none of its decisions.
    """
    settings = Settings(model=model, device=device)
    if path.exists():
        from lexenrich.project import Project

        with Project(path, model=model, device=device) as project:
            wordnet, settings = wordnet or project.wordnet, project.settings
    with output.progress() as progress:
        references = () if no_references else None
        options = Options(wordnet, data, settings, queries, seed, only, vectors, progress, references)
        rows = benchmarks.run(name, options)
        if as_json:
            for row in rows:
                output.print_json(row)
        else:
            _print_tables(rows)


def _print_tables(rows: Iterable[Row]) -> None:
    """Each table as soon as it is whole."""
    for number, (columns, table) in enumerate(groupby(rows, key=tuple)):
        lines = [list(row.values()) for row in table]
        if number:
            output.say()
        output.print_table(lines, columns)
