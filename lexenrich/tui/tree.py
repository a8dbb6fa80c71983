"""A walk up and down the hierarchy."""

from textual.app import ComposeResult
from textual.content import Content

from lexenrich.tui import keys
from lexenrich.tui.dialogs import Dialog
from lexenrich.tui.lines import ACCENT, BLANK, QUIET, WORD, line, rule, sense, words
from lexenrich.tui.widgets import Panel, Rows
from lexenrich.wordnet.view import View


class Tree(Dialog):
    """One synset with everything above it and its children. Closes with the id of the one to open."""

    BINDINGS = keys.bindings(keys.TREE)
    KEYS = keys.TREE

    def __init__(self, view: View, synset: str) -> None:
        super().__init__(classes="full")
        self._view = view
        self._branches: list[tuple[str, int, str]] = []  # id, indent, the branch drawn before it
        self._rows = Rows(self._draw_row)
        self._preview = Panel(self._draw_preview, id="preview")
        self._centre_on(synset, synset)

    def compose(self) -> ComposeResult:
        yield Panel(lambda width: [line(("Tree", WORD))], id="top")
        yield self._rows
        yield self._preview
        yield self.hint_line(*keys.pick(keys.TREE, "parent", "centre", "choose", "close"))

    def on_rows_pointed(self, event: Rows.Pointed) -> None:
        self._preview.redraw()
        if event.twice:
            self.action_descend()

    def action_cursor(self, step: int) -> None:
        self._rows.move(step)
        self._preview.redraw()

    def action_descend(self) -> None:
        id = self._pointed
        self._centre_on(id, next(iter(self._children(id)), id))

    def action_ascend(self) -> None:
        """A child with two parents climbs to the one that it is shown under."""
        id = self._pointed
        parent = (
            self._centre if id in self._children(self._centre) else next(iter(self._view.parents(id)), id)
        )
        self._centre_on(parent, parent)

    def action_choose(self) -> None:
        self.dismiss(self._pointed)

    @property
    def _pointed(self) -> str:
        return self._branches[self._rows.cursor or 0][0]

    def _children(self, id: str) -> list[str]:
        below = self._view.hyponyms(id) + self._view[id].linked("instance_hyponym")
        return sorted(below, key=lambda child: self._view[child].name.lower())

    def _centre_on(self, id: str, cursor: str) -> None:
        self._centre = id
        above, children = self._view.path(id)[::-1], self._children(id)
        depth = len(above)
        self._branches = [(up, level, "└ " if level else "") for level, up in enumerate(above)]
        self._branches += [(up, depth - 1, "+ ") for up in self._view.parents(id) if up not in above]
        self._branches.append((id, depth, "└ " if depth else ""))
        self._branches += [(child, depth + 1, "└ " if child == children[-1] else "├ ") for child in children]
        self._rows.show(
            len(self._branches), max(i for i, node in enumerate(self._branches) if node[0] == cursor)
        )
        self._rows.rewind(max(0, depth - 6))
        self._preview.redraw()

    def _draw_row(self, index: int) -> list[Content]:
        id, indent, branch = self._branches[index]
        synset = self._view[id]
        below = len(synset.linked("hyponym") + synset.linked("instance_hyponym"))
        centre = ("● " if id == self._centre else "", ACCENT)
        count = f" ({below})" if below else ""
        return [
            line((" " * indent + branch, QUIET), centre, words(synset), (f"{count}  {synset.gloss}", QUIET))
        ]

    def _draw_preview(self, width: int) -> list[Content]:
        return [rule(BLANK, width), *sense(self._view, self._view[self._pointed], width, tight=True)]
