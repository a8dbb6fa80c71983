"""A walk up and down the hierarchy."""

from typing import NamedTuple

from textual.content import Content

from lexenrich.tui import keys
from lexenrich.tui.display.lines import ACCENT, QUIET, line
from lexenrich.tui.display.screens import ListScreen
from lexenrich.tui.display.synsets import preview, words
from lexenrich.wordnet.view import View


class Branch(NamedTuple):
    synset: str
    indent: int
    sign: str


class Tree(ListScreen[Branch]):
    """One synset with everything above it and its children. Closes with the id of the one to open."""

    SHORTCUTS = keys.TREE
    HINTS = keys.pick(keys.TREE, "parent", "centre", "choose", "close")

    def __init__(self, view: View, synset: str) -> None:
        super().__init__("Tree")
        self._view = view
        self._centre_on(synset, synset)

    def action_descend(self) -> None:
        id = self._pointed
        self._centre_on(id, next(iter(self._children(id)), id))

    def action_ascend(self) -> None:
        """A child with two parents climbs to the one that it is shown under."""
        parents = self._view.parents(self._pointed) or (self._pointed,)
        parent = self._centre if self._centre in parents else parents[0]
        self._centre_on(parent, parent)

    def choose(self, item: Branch) -> None:
        self.dismiss(item.synset)

    def draw_row(self, item: Branch) -> Content:
        synset = self._view[item.synset]
        below = len(synset.linked("hyponym") + synset.linked("instance_hyponym"))
        centre = ("● " if item.synset == self._centre else "", ACCENT)
        about = f" ({below})  {synset.gloss}" if below else f"  {synset.gloss}"
        return line((" " * item.indent + item.sign, QUIET), centre, words(synset), (about, QUIET))

    def draw_preview(self, item: Branch, width: int) -> list[Content]:
        return preview(self._view, self._view[item.synset], width)

    @property
    def _pointed(self) -> str:
        return self.rows.items[self.rows.highlighted or 0].synset

    def _children(self, id: str) -> list[str]:
        below = self._view.hyponyms(id) + self._view[id].linked("instance_hyponym")
        return sorted(below, key=lambda child: self._view[child].name.lower())

    def _centre_on(self, id: str, cursor: str) -> None:
        self._centre = id
        above, children = self._view.path(id)[::-1], self._children(id)
        depth = len(above)
        branches = [Branch(up, level, "└ " if level else "") for level, up in enumerate(above)]
        branches += [Branch(up, depth - 1, "+ ") for up in self._view.parents(id) if up not in above]
        branches.append(Branch(id, depth, "└ " if depth else ""))
        branches += [Branch(child, depth + 1, "└ " if child == children[-1] else "├ ") for child in children]
        self.show(branches, max(n for n, branch in enumerate(branches) if branch.synset == cursor))
        self.call_after_refresh(
            self.rows.scroll_to, y=max(0, depth - 6), force=True, on_complete=self.rows.scroll_to_highlight
        )
