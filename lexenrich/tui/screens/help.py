"""The page behind `?`."""

from textual.content import Content

from lexenrich.tui.display.lines import ACCENT, BLANK, WORD, hanging, line, rule
from lexenrich.tui.keys import SECTIONS, Shortcut

_COLUMN = 78
_SIGNS = {
    "now": "A link or member that the wordnet has today",
    "82%": "The chance that a curator accepts it",
    "? 90%": "The chance that one of today's links or members is wrong",
    "*word": "A word that no wordnet, dictionary or frequency list has",
    "↑ ≈": "The hypernym path; for an adjective, the similar ones",
    "[word]": "A concept with no words in this language, by its English ones",
    "● ○": "In the plot: uses of this synset's word, and of the suggested one",
}


def draw_help(first: tuple[Shortcut, ...], width: int) -> list[Content]:
    """The keys of the screen that asked come first. A wide terminal gets two columns."""
    across = 2 if width >= 2 * _COLUMN else 1
    room = (width - 2 * (across - 1)) // across
    sections = [
        _section(title, {" ".join(key.names): key.help for key in keys}, room)
        for title, keys in sorted(SECTIONS.items(), key=lambda section: section[1] != first)
    ]
    sections.append(_section("Signs", _SIGNS, room))
    total = sum(map(len, sections))
    columns: list[list[Content]] = [[], []]
    for section in sections:
        columns[across > 1 and len(columns[0]) + len(section) // 2 > total // 2] += section
    left, right = (column + [BLANK] * (max(map(len, columns)) - len(column)) for column in columns)
    return [line(a.truncate(room + 2, pad=True), b).rstrip() for a, b in zip(left, right, strict=True)]


def _section(title: str, entries: dict[str, str], width: int) -> list[Content]:
    lines = [rule(line((title, WORD)), width)]
    for names, meaning in entries.items():
        lines += hanging(line((f"{names:15}", ACCENT)), line(meaning), width, 3)
    return [*lines, BLANK]
