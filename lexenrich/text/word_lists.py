"""Reads a list that has one word or synset on each line."""

from pathlib import Path

from lexenrich.errors import InputError
from lexenrich.text.reading import cell_text, read_text_or_worksheet, require_as_typed

MAX_WORD_LENGTH = 200


def read_word_list(path: str | Path) -> list[tuple[int, str]]:
    """The line number and item of each line that is neither empty nor a `#` comment.

    A list saved from a spreadsheet may quote its items, and leave separators for its empty columns.
    """
    content = read_text_or_worksheet(path)
    rows = (line.split("\t") for line in content.split("\n")) if isinstance(content, str) else content
    items = []
    for number, row in enumerate(rows, 1):
        for cell in row:
            require_as_typed(cell, path, number)
        filled = [item for cell in row if (item := _unquoted(cell_text(cell)))]
        if not filled or filled[0].startswith("#"):
            continue
        if len(filled) > 1:
            raise InputError(f"{path}, line {number}: {len(filled)} columns. Put one item on each line.")
        if len(filled[0]) > MAX_WORD_LENGTH:
            raise InputError(
                f"{path}, line {number}: longer than {MAX_WORD_LENGTH} characters. Put one item on each line."
            )
        items.append((number, filled[0]))
    return items


def _unquoted(text: str) -> str:
    item = " ".join(text.split()).strip(",; ")
    return item[1:-1].replace('""', '"').strip() if len(item) > 1 and item[0] == item[-1] == '"' else item
