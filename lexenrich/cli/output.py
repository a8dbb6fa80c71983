"""Results go to standard output, and all else to standard error. Users' text never steers the terminal."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NoReturn

import click

from lexenrich.errors import LexenrichError
from lexenrich.records import Progress, Synset
from lexenrich.text import printable


def say(line: str = "") -> None:
    click.echo(printable(line))


def note(line: str) -> None:
    click.echo(printable(line), err=True)


def report_error(message: str) -> None:
    note(f"error: {message}")


def with_options(error: LexenrichError) -> str:
    """The error's message, and the options that would mend it."""
    options = []
    for name, given in error.arguments.items():
        for value in given if isinstance(given, list) else [given]:
            options.append(f"--{name.replace('_', '-')}" + ("" if value is True else f" {value}"))
    return f"{error} Add: {' '.join(options)}" if options else str(error)


def fail(message: str, status: int = 1) -> NoReturn:
    report_error(message)
    sys.exit(status)


def print_json(record: object) -> None:
    """One line of JSON Lines."""
    click.echo(json.dumps(record, ensure_ascii=False))


def print_table(rows: Iterable[Sequence[object]], header: Sequence[str] = (), indent: str = "") -> None:
    """Aligned columns, never cut or wrapped. A float gets three decimals, and None a dash."""
    lines = [[_cell(value) for value in row] for row in ([header, *rows] if header else rows)]
    widths = [min(max(map(len, column)), 48) for column in zip(*lines, strict=True)]
    joined = (indent + "  ".join(map(str.ljust, line, widths, strict=True)).rstrip() for line in lines)
    click.echo("".join(f"{printable(line)}\n" for line in joined), nl=False)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def words_of(synset: Synset) -> str:
    """Its members; for a concept with none, the English ones in brackets."""
    return ", ".join(synset.members) or f"[{', '.join(synset.english) or 'no words'}]"


@contextmanager
def progress() -> Iterator[Progress]:
    """A bar on a terminal; elsewhere, a line as each task starts."""
    if not sys.stderr.isatty():
        announced = set()

        def announce(task: str, done: int, total: int) -> None:
            if task not in announced:
                announced.add(task)
                note(f"{task}...")

        yield announce
        return

    from rich import progress as bars
    from rich.console import Console

    label = bars.TextColumn("{task.description}", markup=False)
    columns = label, bars.BarColumn(), bars.TaskProgressColumn(), bars.TimeRemainingColumn()
    with bars.Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:

        def update(task: str, done: int, total: int) -> None:
            if bar.tasks and bar.tasks[0].description != printable(task):
                bar.remove_task(bar.task_ids[0])
            if not bar.tasks:
                bar.add_task(printable(task), total=total or None, completed=done)
            bar.update(bar.task_ids[0], completed=done, total=total or None)

        yield update


def _cell(value: object) -> str:
    return "-" if value is None else f"{value:.3f}" if isinstance(value, float) else str(value)
