"""Every key, declared once. Bindings, hints, help, the palette and docs/keys.md all come from here."""

from typing import NamedTuple

from textual.binding import Binding, BindingType


class Key(NamedTuple):
    keys: str  # Textual's names, with commas; the first is the one shown in hints
    action: str
    hint: str
    help: str

    @property
    def names(self) -> list[str]:
        return [_SHOWN.get(key, key) for key in self.keys.split(",")]


_SHOWN = {
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
    "slash": "/",
    "plus": "+",
    "question_mark": "?",
    "left_square_bracket": "[",
    "right_square_bracket": "]",
    "escape": "esc",
}

DECIDE = (
    Key("a", "edit('accept')", "accept", "Accept the suggestion"),
    Key("r", "edit('reject')", "reject", "Reject the suggestion"),
    Key("s", "edit('skip')", "skip", "Skip the suggestion for now"),
    Key("u", "undo", "undo", "Undo your last decision"),
    Key("R", "edit('reject_rest')", "reject rest", "Reject the rest of the list"),
    Key("f", "edit('confirm')", "fine", "Fine as it is: take the synset off the queue"),
    Key("S", "edit('postpone')", "later", "Skip the whole synset for now"),
    Key("g", "edit('gap')", "no word", "This language has no word for the concept"),
    Key("N", "edit('note')", "note", "Add a note to the decision"),
    Key("C", "edit('resolve')", "resolve", "Resolve a conflict between annotators"),
)
EDIT = (
    Key("right,l", "sense(1)", "sense", "Switch to the next sense of the suggested word"),
    Key("left", "sense(-1)", "sense", "Switch to the previous sense of the suggested word"),
    Key("o", "edit('other_sense')", "other sense", "Pick another sense of the word from a list"),
    Key("w", "edit('write')", "your own", "Write your own word, or search for a target"),
    Key("e", "edit('respell')", "spelling", "Correct the spelling; for an antonym, choose the two words"),
    Key("m", "edit('move')", "move", "Right word, other relation"),
    Key("x,delete", "edit('remove')", "remove", "Remove the link or member"),
    Key("space", "mark", "mark", "Mark a link or member to be replaced by what you accept next"),
    Key("v", "edit('reverse')", "reverse", "Reverse the link, so that the parent becomes the child"),
    Key("i", "edit('insert')", "insert", "Insert a synset between the parent and the child"),
    Key("c", "edit('create')", "create", "Create a synset under this one"),
    Key("d", "edit('define')", "define", "Write the definition of a synset that you created"),
    Key("P", "place", "place", "Place a word that the wordnet lacks, given its definition"),
)
MOVE = (
    Key("slash", "search", "search", "Search for a word, a synset id or an ILI"),
    Key("1", "relation('hypernym')", "hypernym", "Hypernyms"),
    Key("2", "relation('hyponym')", "hyponym", "Hyponyms"),
    Key("3", "relation('synonym')", "synonym", "Synonyms"),
    Key("4", "relation('antonym')", "antonym", "Antonyms"),
    Key("5", "relation('manner')", "manner", "Manner; again for the verb's other hypernym"),
    Key("tab", "next_relation(1)", "relation", "Next relation"),
    Key("shift+tab", "next_relation(-1)", "relation", "Previous relation"),
    Key("enter", "visit", "open", "Open the synset under the cursor"),
    Key("b,backspace", "back", "back", "Back to the synset that you came from"),
    Key("right_square_bracket", "homonym(1)", "next sense", "Open the next sense of this synset's word"),
    Key("left_square_bracket", "homonym(-1)", "last sense", "Open the previous sense of this synset's word"),
    Key("W", "queues", "queues", "Choose a work queue"),
    Key("n", "item(1)", "next", "Next item of the queue"),
    Key("p", "item(-1)", "previous", "Previous item of the queue"),
)
LOOK = (
    Key("z", "evidence", "evidence", "All the evidence, on the whole screen"),
    Key("t", "tree", "tree", "Walk up and down the tree"),
    Key("h", "history", "history", "History of decisions"),
    Key("E", "evaluate", "evaluate", "Evaluate the ranker on the decisions, with the learning curve"),
    Key("T", "train", "train", "Train a probe on the decisions, in the background"),
    Key("X", "export", "export", "Export the decisions, in the background"),
    Key("plus", "more", "more", "Show ten more suggestions"),
    Key("ctrl+r,f5", "rerank", "rank again", "Rank again, as when the index has finished"),
    Key("q", "app.quit", "quit", "Quit; every decision is already saved"),
)
LIST = (
    Key("down,j", "cursor(1)", "down", "Down"),
    Key("up,k", "cursor(-1)", "up", "Up; above the suggestions are today's links"),
    Key("pagedown", "cursor(10)", "page down", "Down a page"),
    Key("pageup", "cursor(-10)", "page up", "Up a page"),
)
DIALOG = (
    Key("enter", "choose", "choose", "Choose, or go on to the next field"),
    Key("escape", "close", "close", "Close, and change nothing"),
)
TREE = (
    Key("right,l", "descend", "centre", "Show what is above and below the synset under the cursor"),
    Key("left,h", "ascend", "parent", "Climb to the parent"),
)
HISTORY = (
    Key("slash", "filter", "filter", "Filter by word, relation, verdict, annotator, date or note"),
    Key("a", "revise('accept')", "accept", "Change the verdict to accept"),
    Key("r", "revise('reject')", "reject", "Change the verdict to reject"),
    Key("s", "revise('skip')", "skip", "Change the verdict to skip"),
    Key("u", "undo", "undo", "Undo this decision"),
    Key("N", "note", "note", "Write its note"),
)
EVERYWHERE = (
    Key("question_mark,f1", "app.help", "help", "Help"),
    Key("ctrl+p", "app.command_palette", "commands", "Command palette: every command, by name"),
    Key("ctrl+t", "app.toggle_dark", "theme", "Switch between light and dark"),
    Key("ctrl+c,ctrl+q", "app.quit", "quit", "Quit at once"),
)

WORKBENCH = DECIDE + EDIT + MOVE + LOOK
SECTIONS = {
    "Decide": DECIDE,
    "Edit": EDIT,
    "Move": MOVE,
    "Look": LOOK,
    "In any list": LIST,
    "In any dialog": DIALOG,
    "In the tree": TREE,
    "In the history": HISTORY,
    "Everywhere": EVERYWHERE,
}


def bindings(*groups: tuple[Key, ...]) -> list[BindingType]:
    """A text box keeps the letters for itself, but not the control keys that work everywhere."""
    return [
        Binding(name, key.action, key.help, show=False, priority=group is EVERYWHERE and "ctrl" in name)
        for group in groups
        for key in group
        for name in key.keys.split(",")
    ]


def pick(group: tuple[Key, ...], *hints: str) -> list[Key]:
    """The keys of a group that have these hints, in this order."""
    return [next(key for key in group + DIALOG + EVERYWHERE if key.hint == hint) for hint in hints]
