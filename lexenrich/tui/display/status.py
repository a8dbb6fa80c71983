"""The top line: where the curator is, and what is going on in the background."""

from collections.abc import Iterable
from pathlib import Path

from textual.content import Content

from lexenrich.project import Project
from lexenrich.tui.display.lines import WORD, line


def whereabouts(project: Project, width: int) -> Content:
    """The wordnet and the project's path, whose start gives way if there is no room."""
    path, home = project.path, Path.home()
    shown = f"~/{path.relative_to(home)}" if path.is_relative_to(home) else str(path)
    name, state = project.base.lexicon.specifier, "" if project.exists else " (not created yet)"
    room = max(width - len(name) - len(state) - 2, 13)
    return line((name, WORD), "  ", (shown if len(shown) <= room else f"…{shown[1 - room :]}") + state)


def activities(doing: Iterable[str], width: int) -> Content:
    return line(" · ".join(filter(None, doing))).truncate(width // 2, ellipsis=True)
