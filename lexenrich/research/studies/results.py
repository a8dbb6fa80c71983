"""What a study gives back, and how it is written to a folder."""

import csv
import io
import math
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from lexenrich.files import atomic_write
from lexenrich.text.cells import to_cell

Row = dict[str, Any]


class Table(NamedTuple):
    name: str
    title: str
    rows: list[Row]
    shown: list[Row] | None = None  # what a terminal gets of a long table; None is all of it


class Chart(NamedTuple):
    name: str
    size: tuple[float, float]  # inches
    draw: Callable[[Any], None]  # on a matplotlib Figure


Result = Table | Chart


def defined(row: Row) -> Row:
    """NaN is neither JSON nor a result: a figure that is undefined becomes None."""
    return {name: None if isinstance(x, float) and not math.isfinite(x) else x for name, x in row.items()}


def write_table(table: Table, path: Path) -> None:
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    writer.writerows(list(row) for row in table.rows[:1])
    writer.writerows(map(_cell, defined(row).values()) for row in table.rows)
    with atomic_write(path) as file:
        file.write(text.getvalue().encode())


def write_chart(chart: Chart, path: Path) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    with rc_context({"text.parse_math": False, "font.size": 9}):  # a user's $ is a dollar
        figure = Figure(figsize=chart.size, layout="constrained")
        chart.draw(figure)
        with atomic_write(path) as file:
            figure.savefig(file, format="png", dpi=110)


def _cell(value: object) -> object:
    if isinstance(value, float):
        return f"{value:.6g}"
    return to_cell(value) if isinstance(value, str) else value
