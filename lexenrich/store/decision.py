"""The rows of the decision record."""

import secrets
from dataclasses import dataclass
from typing import NamedTuple

from lexenrich.records import Action, Edit, Relation, Verdict

_OPPOSITE = {
    Relation.HYPERNYM: Relation.HYPONYM,
    Relation.HYPONYM: Relation.HYPERNYM,
    Relation.ANTONYM: Relation.ANTONYM,
}


def new_id(prefix: str) -> str:
    """Unique across project files. The letter in front keeps a spreadsheet from reading a number."""
    return prefix + secrets.token_hex(8)


def link_of(edit: Edit) -> tuple[str, str] | None:
    """The (child, parent) that a hypernym or hyponym edit joins."""
    if edit.target and edit.relation is Relation.HYPERNYM:
        return edit.source, edit.target
    if edit.target and edit.relation is Relation.HYPONYM:
        return edit.target, edit.source
    return None


def seen_from(edit: Edit, synset: str) -> Relation | None:
    """The relation that an edit is about, from one of its ends: canine's hyponym, if dog's hypernym."""
    if edit.source == synset:
        return edit.relation
    return _OPPOSITE.get(edit.relation) if edit.target == synset else None


def is_mark(edit: Edit) -> bool:
    """Whether it is about the synset as a whole, as a skip, a confirmation or a gap can be."""
    return not edit.target and not edit.lemma


def item_of(edit: Edit) -> str:
    """What an edit is about, the same from either end: dog's hypernym canine is canine's hyponym dog."""
    parts: tuple[str, ...]
    if is_mark(edit):
        parts = ("mark", edit.source, edit.relation)
    elif edit.relation is Relation.SYNONYM:
        parts = ("member", edit.source, edit.lemma)
    elif edit.action is Action.CREATE or not edit.target:
        parts = ("new", edit.source, edit.lemma)
    elif link := link_of(edit):
        parts = ("link", *link)
    elif edit.relation is Relation.ANTONYM:
        first, second = sorted([(edit.source, edit.source_lemma), (edit.target, edit.lemma)])
        parts = ("antonym", *first, *second)
    else:
        parts = ("manner", edit.source, edit.target)
    return "\t".join(parts)


class Shown(NamedTuple):
    """One line of the list that the curator saw."""

    target: str | None
    lemma: str
    score: float


@dataclass(frozen=True, slots=True)
class Decision:
    id: str
    group: str  # rows that are checked, applied and undone as one
    edit: Edit
    verdict: Verdict
    annotator: str = ""
    time: str = ""  # ISO 8601, UTC
    note: str = ""
    score: float | None = None
    model: str = ""
    ranker: str = ""
    shown: tuple[Shown, ...] = ()
    typed: bool = False  # the target was not in the list shown
    settles: bool = False  # it overrules every earlier decision on its item, whoever made it

    @property
    def item(self) -> str:
        return item_of(self.edit)

    @property
    def wants(self) -> bool | None:
        """Whether it holds that the link or member belongs in the wordnet; None if it takes no side."""
        if self.verdict is Verdict.SKIP or is_mark(self.edit):
            return None
        if self.verdict is Verdict.CONFIRM:
            return True
        return (self.verdict is Verdict.ACCEPT) != (self.edit.action is Action.REMOVE)


@dataclass(frozen=True, slots=True)
class Withdrawal:
    """A group taken out of the view: by an `undo` for good, or by a `hold` until someone resolves it."""

    id: str
    group: str
    kind: str
    annotator: str
    time: str
    note: str = ""
    rivals: str = ""  # for a hold, the ids of the decisions that the group clashes with
