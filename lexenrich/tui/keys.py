"""Every key, declared once. Bindings, hints, help and the palette all come from here."""

from typing import NamedTuple

from textual.binding import Binding, BindingType

from lexenrich.records import Relation


class Shortcut(NamedTuple):
    keys: str  # as Textual takes them, with commas; the first is the one shown in hints
    action: str
    hint: str
    help: str

    @property
    def names(self) -> list[str]:
        return [_SHOWN.get(key, key) for key in self.keys.split(",")]


_SHOWN = {"up": "↑", "down": "↓", "left": "←", "right": "→", "escape": "esc"}

DECIDE = (
    Shortcut("a", "edit('accept')", "accept", "Accept the suggestion"),
    Shortcut("r", "edit('reject')", "reject", "Reject the suggestion"),
    Shortcut("s", "edit('skip')", "skip", "Skip the suggestion for now"),
    Shortcut("u", "command('undo')", "undo", "Undo your last decision"),
    Shortcut("R", "edit('reject_rest')", "reject rest", "Reject all the other suggestions on show"),
    Shortcut("f", "edit('confirm')", "fine", "Fine as it is: take the synset off the queue"),
    Shortcut("S", "edit('postpone')", "later", "Skip the whole synset for now"),
    Shortcut("g", "edit('gap')", "no word", "This language has no word for the concept"),
    Shortcut("N", "edit('note')", "note", "Add a note to the decision"),
    Shortcut("C", "edit('resolve')", "resolve", "Resolve a conflict between annotators"),
)
EDIT = (
    Shortcut("M,f2", "command('editor')", "edit synset", "Modify the synset in the editor"),
    Shortcut("right,l", "edit('next_sense', 1)", "sense", "Switch to the next sense of the suggested word"),
    Shortcut("left", "edit('next_sense', -1)", "sense", "Switch to the previous sense of the suggested word"),
    Shortcut("o", "edit('other_sense')", "other sense", "Pick another sense of the word from a list"),
    Shortcut("w", "edit('write')", "your own", "Write your own word, or search for a target"),
    Shortcut("e", "edit('respell')", "spelling", "Correct a spelling, a doubted link or an antonym's words"),
    Shortcut("m", "edit('move')", "move", "Right word, other relation"),
    Shortcut("x,delete", "edit('remove')", "remove", "Remove the link or member"),
    Shortcut("space", "edit('mark')", "mark", "Mark a link or member to be replaced by what you accept next"),
    Shortcut("v", "edit('reverse')", "reverse", "Reverse the link, so that the parent becomes the child"),
    Shortcut("i", "edit('insert')", "insert", "Insert a synset between the parent and the child"),
    Shortcut("c", "edit('create')", "create", "Create a synset under this one"),
    Shortcut("d", "edit('define')", "define", "Write or reword the definition"),
    Shortcut("P", "command('place')", "place", "Place a word that the wordnet lacks, given its definition"),
)
MOVE = (
    Shortcut("B", "command('best_first')", "best first", "Best first: review the wordnet's likeliest edits"),
    Shortcut("/", "command('search')", "search", "Search for a word, a synset id or an ILI"),
    *(
        Shortcut(str(number), f"command('relation', '{relation}')", relation, f"Show the {relation}s")
        for number, relation in enumerate(Relation, 1)
    ),
    Shortcut("tab", "command('next_relation', 1)", "relation", "Next relation"),
    Shortcut("shift+tab", "command('next_relation', -1)", "relation", "Previous relation"),
    Shortcut("enter", "command('visit')", "open", "Open the synset under the cursor"),
    Shortcut("b,backspace", "command('back')", "back", "Back to the synset that you came from"),
    Shortcut("]", "command('homonym', 1)", "next sense", "Open the next sense of this synset's word"),
    Shortcut("[", "command('homonym', -1)", "last sense", "Open the previous sense of this synset's word"),
    Shortcut("W", "command('queues')", "queues", "Choose a work queue, or list a text's missing words"),
    Shortcut("n", "command('item', 1)", "next", "Next item of the queue"),
    Shortcut("p", "command('item', -1)", "previous", "Previous item of the queue"),
)
LOOK = (
    Shortcut("z", "command('evidence')", "evidence", "All the evidence, on the whole screen"),
    Shortcut("t", "command('tree')", "tree", "Walk up and down the tree"),
    Shortcut("h", "command('history')", "history", "History of decisions"),
    Shortcut("E", "command('evaluate')", "evaluate", "Evaluate the ranker, with its learning curve"),
    Shortcut("T", "command('train')", "train", "Train a probe on the decisions, in the background"),
    Shortcut("X", "command('export')", "export", "Export the decisions, in the background"),
    Shortcut("+", "command('more')", "more", "Show ten more suggestions, or unfold the unlikely ones"),
    Shortcut("ctrl+r,f5", "command('rank_again')", "rank again", "Rank the list again"),
    Shortcut("q", "app.finish", "quit", "Quit, after any export; every decision is already saved"),
)
LIST = (
    Shortcut("down,j", "cursor(1)", "down", "Down"),
    Shortcut("up,k", "cursor(-1)", "up", "Up; above the suggestions are today's links"),
    Shortcut("pagedown", "cursor(10)", "page down", "Down a page"),
    Shortcut("pageup", "cursor(-10)", "page up", "Up a page"),
)
DIALOG = (
    Shortcut("enter", "choose", "choose", "Choose, or go on to the next field"),
    Shortcut("escape", "close", "close", "Close, and change nothing"),
)
TREE = (
    Shortcut("right,l", "descend", "centre", "Show what is above and below the synset under the cursor"),
    Shortcut("left,h", "ascend", "parent", "Climb to the parent"),
)
HISTORY = (
    Shortcut("/", "search", "filter", "Filter by word, relation, verdict, annotator, date or note"),
    Shortcut("a", "revise('accept')", "accept", "Change the verdict to accept"),
    Shortcut("r", "revise('reject')", "reject", "Change the verdict to reject"),
    Shortcut("s", "revise('skip')", "skip", "Change the verdict to skip"),
    Shortcut("u", "undo", "undo", "Undo this decision"),
    Shortcut("N", "note", "note", "Write its note"),
)
EDITOR = (
    Shortcut("e", "edit('change')", "change", "Change the word, text, frames or lexicographer file"),
    Shortcut("x,delete", "edit('remove')", "remove", "Remove the word, example or link"),
    Shortcut("m", "edit('transfer')", "move", "Move the word to another synset, with its links"),
    Shortcut("<", "edit('earlier')", "earlier", "Put the word earlier among the members"),
    Shortcut(">", "edit('later')", "later", "Put the word later among the members"),
    Shortcut("U", "edit('label')", "label", "Label the word's region or usage"),
    Shortcut("w", "edit('add_word')", "word", "Add a word"),
    Shortcut("d", "edit('define')", "define", "Write or reword the definition"),
    Shortcut("g", "edit('add_example')", "example", "Give an example"),
    Shortcut("l", "edit('link')", "link", "Add a link of any kind, from the synset or from one of its words"),
    Shortcut(
        "c", "edit('create')", "create", "Create a synset under this one, or beside an adjective or adverb"
    ),
    Shortcut("J", "edit('merge')", "merge", "Join this synset to another, which takes all that it has"),
    Shortcut("space", "mark", "mark", "Mark a word to be split off"),
    Shortcut("S", "edit('split')", "split", "Split the marked words off as a new synset"),
    Shortcut("D", "edit('delete')", "delete", "Delete the synset"),
    Shortcut("u", "undo", "undo", "Undo your last decision"),
    Shortcut("enter", "choose", "open", "Edit the synset at the other end of the link, or else as e"),
    Shortcut("b,backspace", "back", "back", "Back to the synset that you came from"),
)
CHECKLIST = (Shortcut("space", "tick", "tick", "Tick or untick the frame"),)
RANKED = (
    Shortcut("a,enter", "choose", "accept", "Accept the synset under the cursor"),
    Shortcut("/", "search", "search", "Search for another"),
)
REVIEW = (
    Shortcut("a", "decide('accept')", "accept", "Accept the edit, and move on"),
    Shortcut("r", "decide('reject')", "reject", "Reject it, and move on"),
    Shortcut("s", "decide('skip')", "skip", "Leave it until the end"),
    Shortcut("u", "undo", "undo", "Undo your last decision"),
    Shortcut("enter", "choose", "open", "Open its synset, with the other suggestions; B comes back"),
    Shortcut("M,f2", "editor", "edit synset", "Open its synset for editing"),
    Shortcut("N", "note", "note", "Add a note to your last decision"),
    Shortcut("/", "narrow", "narrow", "Narrow the list to a kind of edit, a subtree or a part of speech"),
    Shortcut("A", "bulk", "bulk", "In bulk: judge a random sample; in the sample, accept all the rest"),
    Shortcut("+", "enlarge", "larger sample", "Judge a larger sample"),
    Shortcut("X", "export", "table", "Write the list as a table"),
    Shortcut("q", "app.finish", "quit", "Quit"),
)
MISSING = (
    Shortcut("enter,P", "choose", "place", "Place the word, given its definition"),
    Shortcut("w", "join", "join a synset", "Add the word to a synset that you search for"),
    Shortcut("u", "undo", "undo", "Undo your last decision"),
)
EVERYWHERE = (
    Shortcut("?,f1", "app.help", "help", "Help"),
    Shortcut("ctrl+p", "app.palette", "commands", "Command palette: every command, by name"),
    Shortcut("ctrl+t", "app.toggle_dark", "theme", "Switch between light and dark"),
    Shortcut("ctrl+c,ctrl+q", "app.quit", "quit", "Quit at once"),
)

WORKBENCH = DECIDE + EDIT + MOVE + LOOK
SECTIONS = {
    "Decide": DECIDE,
    "Edit": EDIT,
    "Move": MOVE,
    "Look": LOOK,
    "In best first": REVIEW,
    "In the editor": EDITOR,
    "In the ranked places for a word": RANKED,
    "In the list of frames": CHECKLIST,
    "In the missing words": MISSING,
    "In any list": LIST,
    "In any dialog": DIALOG,
    "In the tree": TREE,
    "In the history": HISTORY,
    "Everywhere": EVERYWHERE,
}


def bindings(shortcuts: tuple[Shortcut, ...]) -> list[BindingType]:
    """A text box keeps the letters for itself, but not the control keys that work everywhere."""
    return [
        Binding(key.keys, key.action, priority=key in EVERYWHERE and "ctrl" in key.keys) for key in shortcuts
    ]


def pick(group: tuple[Shortcut, ...], *hints: str) -> list[Shortcut]:
    """The keys of a group that have these hints, in this order."""
    return [next(key for key in group + LIST + DIALOG + EVERYWHERE if key.hint == hint) for hint in hints]


def dialog(enter: str) -> tuple[Shortcut, ...]:
    """The keys of any dialog, with a hint that says what enter does in this one."""
    return DIALOG[0]._replace(hint=enter), DIALOG[1]
