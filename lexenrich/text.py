"""Users' text: reading the files that they bring, and showing what those hold."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path

from lexenrich.errors import InputError

MAX_FILE_BYTES = 256 * 2**20
MAX_CELL_LENGTH = 100_000
MAX_WORD_LENGTH = 200
MAX_TITLE_LINES = 50

Row = tuple[int, dict[str, str]]

# Control characters, line separators, and the marks that reorder the text around them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """One line that cannot move a terminal's cursor or change its colours."""
    return _UNPRINTABLE.sub(lambda match: " " if match[0].isspace() else "\ufffd", text)


def read_text(path: str | Path, limit: int = MAX_FILE_BYTES) -> str:
    """A UTF-8 file of at most `limit` bytes, with plain line ends and composed accents."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}. Check the path.") from error
    if len(data) > limit:
        raise InputError(f"{path} is larger than the limit of {limit / 2**20:g} MB. Split it.")
    return decode_text(data, path)


def decode_text(data: bytes, path: str | Path) -> str:
    try:
        text = io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig").read()
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}, line {line}: this is not UTF-8 text. Save the file as UTF-8.") from error
    if (at := text.find("\0")) >= 0:
        line = text.count("\n", 0, at) + 1
        raise InputError(f"{path}, line {line}: a null character is not text. Save the file as UTF-8.")
    return unicodedata.normalize("NFC", text)


def read_word_list(path: str | Path) -> list[tuple[int, str]]:
    """The line number and item of each line that is neither empty nor a `#` comment.

    A list saved from a spreadsheet may quote its items, and leave separators for its empty columns.
    """
    items = []
    for number, line in enumerate(read_text(path).split("\n"), 1):
        item = " ".join(line.split()).strip(",; ")
        if len(item) > 1 and item[0] == item[-1] == '"':
            item = item[1:-1].replace('""', '"').strip()
        if not item or item.startswith("#"):
            continue
        if len(item) > MAX_WORD_LENGTH:
            raise InputError(
                f"{path}, line {number}: longer than {MAX_WORD_LENGTH} characters. Put one item on each line."
            )
        items.append((number, item))
    return items


def read_table(path: str | Path, required: Sequence[str]) -> list[Row]:
    """The line number and cells of each row under the header that has the `required` columns.

    Columns are keyed in lower case with underscores, so `Source lemma` is `source_lemma`.
    """
    lines = io.StringIO(read_text(path)).readlines()
    start, delimiter = _find_header(path, lines, required)
    records = _records(path, lines, start, delimiter)
    first, header = next(records)
    columns = [_column(cell) for cell in header]
    named = [column for column in columns if column]
    if len(set(named)) < len(named):
        raise InputError(f"{path}, line {first}: two columns have the same name. Rename or remove one.")
    rows = []
    for number, cells in records:
        if not any(cells) or (_column(cells[0]) == columns[0] and list(map(_column, cells)) == columns):
            continue  # tables pasted one under another repeat their header
        if any(cells[len(columns) :]):
            raise InputError(
                f"{path}, line {number}: more cells than the header has columns. "
                f"Put quotes around a cell that holds {delimiter!r}."
            )
        cells += [""] * (len(columns) - len(cells))
        rows.append((number, {column: cell for column, cell in zip(columns, cells, strict=False) if column}))
    return rows


def _column(cell: str) -> str:
    return "_".join(cell.lower().replace("-", " ").split())


def _find_header(path: str | Path, lines: list[str], required: Sequence[str]) -> tuple[int, str]:
    """The index of the first line that some delimiter splits into all the required columns."""
    fewest, nearest = list(required), 0
    for index, line in enumerate(lines[:MAX_TITLE_LINES]):
        for delimiter in sorted("\t,;", key=line.count, reverse=True):
            cells = next(csv.reader([line[:MAX_CELL_LENGTH]], delimiter=delimiter, skipinitialspace=True))
            columns = set(map(_column, cells))
            missing = [name for name in required if name not in columns]
            if not missing:
                return index, delimiter
            if len(missing) < len(fewest):
                fewest, nearest = missing, index
    raise InputError(
        f"{path}, line {nearest + 1}: no column named {', '.join(fewest)}. "
        f"The table needs a header row with {', '.join(required)}, separated by tabs, commas or semicolons."
    )


def _records(
    path: str | Path, lines: list[str], start: int, delimiter: str
) -> Iterator[tuple[int, list[str]]]:
    # Without `strict`, one unclosed quote would swallow the rest of the file in silence.
    reader = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True, strict=True)
    number = start + 1
    remedy = f"Close its quotes, double those inside it, and keep it under {MAX_CELL_LENGTH:,} characters."
    try:
        for cells in reader:
            if any(len(cell) > MAX_CELL_LENGTH for cell in cells):
                raise csv.Error("too long")
            yield number, [cell.strip() for cell in cells]
            number = start + reader.line_num + 1
    except csv.Error as error:
        cause = printable(str(error))
        raise InputError(f"{path}, line {number}: a cell cannot be read ({cause}). {remedy}") from error
