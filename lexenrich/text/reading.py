"""Reads a file as editors and spreadsheets save it: UTF-8, UTF-16, Windows-1252, or a workbook."""

import io
import math
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from lexenrich.errors import InputError

MAX_FILE_BYTES = 256 * 2**20

Worksheet = Sequence[Sequence[object]]
"""The rows of a worksheet, from its first. A cell is text, a number, a truth value, a date or an error."""

_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_CHUNK = 2**20


def read_text(path: str | Path, limit: int = MAX_FILE_BYTES) -> str:
    """The text of a file of at most `limit` bytes, with plain line ends and composed accents.

    A workbook gives a line for each row of each sheet, with tabs between the cells.
    """
    return decode_text(read_bytes(path, limit), path)


def read_text_or_worksheet(path: str | Path) -> str | Worksheet:
    """The text of a file, or the cells of a workbook that has one filled sheet."""
    data = read_bytes(path)
    if not is_workbook(path):
        return decode_text(data, path)
    sheets = _filled_sheets(data, path)
    if len(sheets) > 1:
        raise InputError(
            f"{path} has {len(sheets)} filled sheets ({', '.join(sheets)}). Save the one to read by itself."
        )
    return next(iter(sheets.values()), [])


def read_bytes(path: str | Path, limit: int = MAX_FILE_BYTES) -> bytes:
    """Reads a piece at a time, because one `read` of the limit would claim that much memory."""
    data = io.BytesIO()
    try:
        with Path(path).open("rb") as file:
            while data.tell() <= limit and (chunk := file.read(_CHUNK)):
                data.write(chunk)
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}. Check the path.") from error
    if data.tell() > limit:
        raise InputError(f"{path} is larger than the limit of {limit / 2**20:g} MB. Split it.")
    return data.getvalue()


def decode_text(data: bytes, path: str | Path) -> str:
    """What `read_text` gives for a file with this content and name."""
    if is_workbook(path):
        rows = (row for sheet in _filled_sheets(data, path).values() for row in sheet)
        return "".join("\t".join(map(cell_text, row)).rstrip() + "\n" for row in rows)

    from charset_normalizer import from_bytes

    # A few short words are too little to judge by their look: sampled in full, UTF-8 `n.º` passes for
    # `n.Âº`. With no sample and no threshold, the choice is the first encoding that the bytes are valid in.
    decoded = from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "cp1252"],
        steps=1,
        chunk_size=1,
        threshold=math.inf,
        preemptive_behaviour=False,
    ).best()
    if decoded is None:
        raise InputError(f"{path} is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8 text.")
    text = _tidy(str(decoded))
    if (at := text.find("\0")) >= 0:
        line = text.count("\n", 0, at) + 1
        raise InputError(
            f"{path}, line {line}: a null character is not text. Save it as UTF-8 text, or as an .xlsx file."
        )
    return text


def cell_text(cell: object) -> str:
    """A worksheet's cell as it was typed: the number 3 is stored as 3.0."""
    if isinstance(cell, bool):
        return str(cell).lower()
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return _tidy(str(getattr(cell, "value", cell))).strip()  # an error's value is such as #NAME?


def require_as_typed(cell: object, path: str | Path, line: int) -> None:
    """Refuses a cell that should hold a word, and that the spreadsheet turned into a date or an error."""
    if not isinstance(cell, str | int | float):
        raise InputError(
            f"{path}, line {line}: the spreadsheet turned a cell into {cell_text(cell)}. "
            "Format the column as text, and type the word again."
        )


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def is_workbook(path: str | Path) -> bool:
    return Path(path).suffix.lower() in _WORKBOOKS


def _filled_sheets(data: bytes, path: str | Path) -> dict[str, Worksheet]:
    from python_calamine import CalamineError, load_workbook

    try:
        with load_workbook(io.BytesIO(data)) as workbook:
            sheets = [workbook.get_sheet_by_name(n, load_merged_cells=False) for n in workbook.sheet_names]
            return {s.name: s.to_python(skip_empty_area=False, preserve_errors=True) for s in sheets if s.end}
    except CalamineError as error:
        raise InputError(
            f"{path} cannot be read as a workbook ({error}). Save its table alone, with no password."
        ) from error
