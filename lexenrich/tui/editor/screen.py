"""The editor: all that one synset has, and every edit of it."""

from textual.app import ComposeResult
from textual.content import Content

from lexenrich.project import Project
from lexenrich.records import Action
from lexenrich.tui import keys
from lexenrich.tui.dialogs import saving
from lexenrich.tui.dialogs.flow import Flow, Outcome, follow_edit
from lexenrich.tui.display.lines import (
    BLANK,
    CAUTION,
    QUIET,
    WORD,
    hints,
    line,
    paragraphs,
    rule,
    spread,
    wrap,
)
from lexenrich.tui.display.screens import ListScreen
from lexenrich.tui.display.synsets import card, identity, other_sense, words
from lexenrich.tui.display.widgets import Panel
from lexenrich.tui.editor import changes, entries
from lexenrich.tui.editor.choosing import reading
from lexenrich.tui.editor.entries import Entry
from lexenrich.tui.keyboard import Keyboard, now

_FOR_THE_SYNSET = ("word", "define", "example", "link", "create", "merge", "delete", "help")
_FOR_A_ROW = {
    entries.WORDS: ("change", "remove", "move", "earlier", "later", "label", "split", "mark"),
    entries.EXAMPLES: ("change", "remove"),
}


class Editor(ListScreen[Entry]):
    """Closes with the id of the synset on show, which an edit or a link may have led to."""

    SHORTCUTS = keys.EDITOR

    def __init__(self, project: Project, synset: str) -> None:
        super().__init__()
        self._project = project
        self._trail = [synset]
        self._marked: list[str] = []
        self._load()

    def footer(self) -> ComposeResult:
        yield from super().footer()
        yield Panel(lambda width: [hints(keys.pick(keys.EDITOR, *_FOR_THE_SYNSET), width)], id="more-hints")

    def hints(self) -> list[keys.Shortcut]:
        entry = self.rows.pointed
        acting = (
            ("open", "remove")
            if entry and entry.link
            else _FOR_A_ROW.get(entry.part if entry else "", ("change",))
        )
        return keys.pick(keys.EDITOR, *acting, "undo", "close")

    def action_edit(self, name: str) -> None:
        def start() -> Flow:
            Keyboard.of(self).require_pressed_after(self._shown_at if name == "remove" else 0)
            entry = self.rows.items[self.rows.highlighted or 0]
            return getattr(changes, name)(changes.Cursor(self._project, self._synset, entry, self._marked))

        follow_edit(self, self._project, start, self._changed)

    def action_undo(self) -> None:
        follow_edit(self, self._project, lambda: saving.undo(self._project), self._changed)

    def action_mark(self) -> None:
        entry = self.rows.pointed
        if not (entry and entry.part == entries.WORDS and entry.value):
            self.refuse("Only a word can be marked.")
            return
        self._marked = [w for w in self._synset.members if (w in self._marked) != (w == entry.value)]
        self._load()
        self.say("S splits the marked words off as a new synset." if self._marked else "")

    def choose(self, item: Entry) -> None:
        if item.link and item.link.target:
            self._open(item.link.target)
            self.say()
        else:
            self.action_edit("change")

    def action_back(self) -> None:
        if self._trail[1:]:
            self._trail.pop()
            self._open(self._trail.pop())
        else:
            self.action_close()

    def action_close(self) -> None:
        self.dismiss(self._synset.id if self._synset.id in self._project.view else None)

    def draw_title(self, width: int) -> list[Content]:
        ids = line((identity(self._synset), QUIET))
        title = spread(line(("Edit  ", WORD), words(self._synset)), ids, width)
        return [title, *paragraphs(self._warnings[:2], width, CAUTION)]

    def draw_row(self, item: Entry) -> Content:
        marked = (
            ("  * to be split off", CAUTION)
            if item.part == entries.WORDS and item.value in self._marked
            else ""
        )
        return line(entries.entry_line(item, self._label_width), marked)

    def draw_preview(self, item: Entry, width: int) -> list[Content]:
        if link := item.link:
            told = f"“{link.source_lemma or self._synset.name}” {reading(item.part) or item.part}"
            target = card(self._view, self._view[link.target or ""], width, link.lemma, tight=True)
            return [rule(line((told, QUIET)), width), *target]
        if item.part == entries.WORDS and item.value:
            others = [self._view[id] for id in self._view.senses(item.value) if id != self._synset.id]
            return [rule(BLANK, width), *map(other_sense, others)]
        return [rule(BLANK, width), *wrap(item.shown, width)]

    def _open(self, id: str) -> None:
        self._trail.append(id)
        self._marked = []
        self.rows.point(None)
        self._load()

    def _changed(self, outcome: Outcome) -> None:
        """A synset that an undo brings back is opened again. With none left to show, the editor closes."""
        edit = outcome.decisions[0].edit
        restored = edit.source if outcome.undone and edit.action in (Action.MERGE, Action.DELETE) else None
        self._trail = [id for id in self._trail if id in self._project.view]
        self._marked = []
        if (id := restored or outcome.visit) and id != self._synset.id:
            self._open(id)
        elif self._trail:
            self._load()
        else:
            self.dismiss(None)

    def _load(self) -> None:
        """The cursor goes to a row that is new, or else stays on its own, or else at its height."""
        self._view = view = self._project.view
        self._synset = view[self._trail[-1]]
        self._warnings = [fault.message for fault in self._project.shortcomings([self._synset.id])]
        listed, pointed = list(entries.entries(view, self._synset)), self.rows.pointed
        self._label_width = max(len(entry.part) for entry in listed)
        cursor = 0
        if pointed:
            before = {entry.identity for entry in self.rows.items}
            places = {entry.identity: n for n, entry in enumerate(listed)}
            new = (n for key, n in places.items() if key not in before)
            cursor = next(new, places.get(pointed.identity, self.rows.highlighted or 0))
        self._shown_at = now()
        self.show(listed, min(cursor, len(listed) - 1))
