"""Text in a table's cell, written so that a spreadsheet neither runs nor rewrites it."""

import re

_MONTHS = """january february march april may june july august september october november december
    janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro"""
_DATE_WORDS = {month[:end] for month in _MONTHS.split() for end in range(3, len(month) + 1)}
_NUMBER_WORDS = _DATE_WORDS | {"a", "p", "am", "pm", "de", "of", "e", "r", "t", "z", "st", "nd", "rd", "th"}
_TRUTH_VALUES = ("true", "false", "verdadeiro", "falso")
_LETTERS = re.compile(r"[^\W\d]+")
_DIGIT = re.compile(r"\d")

# Spreadsheets' own notation for characters that a cell cannot hold: a tab is _x0009_.
_ESCAPE = re.compile("_x([0-9A-F]{4})_")
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff]|_(?=x[0-9A-F]{4})")


def to_cell(text: str) -> str:
    """`July 4` is written `'July 4`, and `=x` is written `'=x`."""
    cell = _UNSAFE.sub(lambda match: f"_x{ord(match[0]):04X}_", text)
    return f"'{cell}" if _would_change(cell) else cell


def from_cell(cell: str) -> str:
    if cell.startswith("'") and _would_change(cell):
        cell = cell[1:]
    return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), cell) if "_x" in cell else cell


def _would_change(cell: str) -> bool:
    """Whether an English or Portuguese spreadsheet would read a formula, number, date or truth value."""
    text = cell.lstrip("'").lower()
    if text.startswith(("=", "+", "-", "@", "#")) or text in _TRUTH_VALUES:
        return True
    is_id = len(text) > 16 and text[0].isalpha() and text.isalnum()
    return not is_id and bool(_DIGIT.search(text)) and _NUMBER_WORDS.issuperset(_LETTERS.findall(text))
