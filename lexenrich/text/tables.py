"""Reads a table with a header row, from a workbook or from text with tabs, commas or semicolons."""

import csv
import io
from collections.abc import Collection, Iterable, Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path

from lexenrich.errors import InputError
from lexenrich.text.reading import Worksheet, cell_text, read_text_or_worksheet, require_as_typed
from lexenrich.text.showing import printable

MAX_CELL_LENGTH = 100_000
MAX_TITLE_LINES = 50

Row = tuple[int, dict[str, str]]
"""The line that a row starts on, and its cells by column."""

_Records = Iterator[tuple[int, list[str]]]


def read_table(path: str | Path, required: Sequence[str], known: Collection[str] | None = None) -> list[Row]:
    """The rows under the header that has the `required` columns.

    Columns are keyed in lower case with underscores, so `Source lemma` is `source_lemma`. If `known` names
    the columns that the caller reads, a table with anything in another column is refused.
    """
    return parse_table(read_text_or_worksheet(path), path, required, known)


def parse_table(
    content: str | Worksheet, path: str | Path, required: Sequence[str], known: Collection[str] | None = None
) -> list[Row]:
    """What `read_table` gives, for content that has been read already."""
    if isinstance(content, str):
        records = _text_records(content, path, required)
    else:
        records = _sheet_records(content, path, required)
    header_line, header = next(records)
    columns = [_column(cell) for cell in header]
    named = [column for column in columns if column]
    if len(set(named)) < len(named):
        raise InputError(f"{path}, line {header_line}: two columns have the same name. Rename or remove one.")
    rows: list[Row] = []
    filled: set[int] = set()
    for number, cells in records:
        if not any(cells) or (_column(cells[0]) == columns[0] and list(map(_column, cells)) == columns):
            continue  # tables pasted one under another repeat their header
        if any(cells[len(columns) :]):
            raise InputError(
                f"{path}, line {number}: more cells than the header has columns. "
                "Name the column, or put quotes around a cell that holds the separator."
            )
        filled.update(place for place, cell in enumerate(cells) if cell)
        cells += [""] * (len(columns) - len(cells))
        rows.append((number, {column: cell for column, cell in zip(columns, cells, strict=False) if column}))
    if known is not None and (unknown := [place for place in sorted(filled) if columns[place] not in known]):
        listed = ", ".join(_unknown_column(header, place, known) for place in unknown[:10])
        raise InputError(
            f"{path}, line {header_line}: a filled column is not understood: {listed}. Rename or delete it."
        )
    return rows


def _column(cell: str) -> str:
    return "_".join(cell.lower().replace("-", " ").split())


def _unknown_column(header: Sequence[str], place: int, known: Collection[str]) -> str:
    if not header[place]:
        return f"column {place + 1}, which has no name"
    name = header[place][:60]
    close = get_close_matches(_column(name), known, n=1, cutoff=0.75)
    return f'"{name}" (is it {close[0]}?)' if close else f'"{name}"'


def _find_header(
    readings: Iterable[tuple[int, str, Sequence[str]]], path: str | Path, required: Sequence[str]
) -> tuple[int, str]:
    """The index and separator of the first reading of a line that has all the required columns."""
    fewest, nearest = list(required), 0
    for index, separator, cells in readings:
        columns = set(map(_column, cells))
        missing = [name for name in required if name not in columns]
        if not missing:
            return index, separator
        if len(missing) < len(fewest):
            fewest, nearest = missing, index
    raise InputError(
        f"{path}, line {nearest + 1}: no column named {', '.join(fewest)}. "
        f"The table needs a header row with {', '.join(required)}, separated by tabs, commas or semicolons."
    )


def _sheet_records(sheet: Worksheet, path: str | Path, required: Sequence[str]) -> _Records:
    rows = [[cell_text(cell) for cell in row] for row in sheet]
    start, _ = _find_header(((i, "", row) for i, row in enumerate(rows[:MAX_TITLE_LINES])), path, required)
    places = [place for place, name in enumerate(rows[start]) if _column(name) in required]
    for index in range(start, len(rows)):
        for place in places:
            require_as_typed(sheet[index][place], path, index + 1)
        yield index + 1, rows[index]


def _text_records(text: str, path: str | Path, required: Sequence[str]) -> _Records:
    lines = io.StringIO(text).readlines()
    readings = (
        (index, sign, next(csv.reader([line[:MAX_CELL_LENGTH]], delimiter=sign, skipinitialspace=True)))
        for index, line in enumerate(lines[:MAX_TITLE_LINES])
        for sign in sorted("\t,;", key=line.count, reverse=True)
    )
    start, separator = _find_header(readings, path, required)
    # Without `strict`, one unclosed quote would swallow the rest of the file in silence.
    reader = csv.reader(lines[start:], delimiter=separator, skipinitialspace=True, strict=True)
    number = start + 1
    remedy = f"Close its quotes, double those inside it, and keep it under {MAX_CELL_LENGTH:,} characters."
    try:
        for cells in reader:
            last = start + reader.line_num
            if any(len(cell) > MAX_CELL_LENGTH for cell in cells):
                raise csv.Error("too long")
            if last > number and _are_rows(lines[number - 1 : last], separator, len(required)):
                raise InputError(
                    f"{path}, line {number}: a quote opens here and closes on line {last}, which would make "
                    "these rows one. Remove the quote, or keep the cell on one line."
                )
            yield number, [cell.strip() for cell in cells]
            number = last + 1
    except csv.Error as error:
        cause = printable(str(error))
        raise InputError(f"{path}, line {number}: a cell cannot be read ({cause}). {remedy}") from error


def _are_rows(lines: Sequence[str], separator: str, columns: int) -> bool:
    """Whether lines that quotes join would each pass for a row, as the lines of a long note would not."""
    return all(line.count(separator) >= max(columns - 1, 1) for line in lines if line.strip())
