"""Users' text: reading the files that they bring, and showing what those hold."""

from lexenrich.text.reading import MAX_FILE_BYTES, decode_text, read_bytes, read_text
from lexenrich.text.showing import printable
from lexenrich.text.tables import MAX_CELL_LENGTH, MAX_TITLE_LINES, Row, read_table
from lexenrich.text.word_lists import MAX_WORD_LENGTH, read_word_list

__all__ = [
    "MAX_CELL_LENGTH",
    "MAX_FILE_BYTES",
    "MAX_TITLE_LINES",
    "MAX_WORD_LENGTH",
    "Row",
    "decode_text",
    "printable",
    "read_bytes",
    "read_table",
    "read_text",
    "read_word_list",
]
