"""The rows of the decision record."""

import re
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from lexenrich.links import INVERSE, SENSE_INVERSE
from lexenrich.records import Action, Aspect, Edit, Relation, Verdict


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


def seen_from(edit: Edit, synset: str) -> str | None:
    """The relation that an edit is about, from one of its ends: canine's hyponym, if dog's hypernym."""
    if edit.source == synset or (edit.target == synset and not edit.link):
        return edit.relation
    back = (SENSE_INVERSE if edit.source_lemma else INVERSE).get(edit.link or "")
    return Edit(edit.action, back, synset).relation if back and edit.target == synset else None


def is_mark(edit: Edit) -> bool:
    """Whether it is about the synset as a whole, as a skip, a confirmation or a gap can be."""
    return edit.action is Action.ADD and not (edit.target or edit.lemma or edit.example)


def item_of(edit: Edit) -> str:
    """What an edit is about, the same from either end: dog's hypernym canine is canine's hyponym dog."""
    parts: tuple[str, ...]
    source, target, kind = edit.source, edit.target or "", edit.link or ""
    if is_mark(edit):
        parts = ("mark", source, edit.relation)
    elif edit.action is Action.SET:
        parts = (edit.relation, source, edit.lemma if edit.relation is Aspect.FRAMES else "")
    elif edit.action in (Action.MERGE, Action.DELETE):
        parts = (edit.action, source, target)
    elif edit.action in (Action.RENAME, Action.TRANSFER):
        parts = (edit.action, source, edit.source_lemma or target, edit.lemma)
    elif edit.relation is Aspect.EXAMPLE:
        parts = ("example", source, edit.example)
    elif edit.relation is Relation.SYNONYM:
        parts = ("member", source, edit.lemma)
    elif edit.action is Action.CREATE or not target:
        parts = ("new", source, edit.lemma)
    elif link := link_of(edit):
        parts = ("link", *link)
    elif edit.relation is Relation.MANNER:
        parts = ("manner", source, target)
    elif edit.source_lemma or edit.relation is Relation.ANTONYM:
        parts = forth = (kind, source, edit.source_lemma, target, edit.lemma)
        if kind in SENSE_INVERSE:
            parts = min(forth, (SENSE_INVERSE[kind], target, edit.lemma, source, edit.source_lemma))
    elif kind in INVERSE:
        parts = min((kind, source, target), (INVERSE[kind], target, source))
    else:
        parts = kind, source, target
    return "\t".join(parts)


class Shown(NamedTuple):
    """One line of the list that the curator saw."""

    target: str | None
    lemma: str
    score: float


@dataclass(frozen=True, slots=True)
class Decision:
    id: str
    group: str  # rows that are saved and undone as one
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
    settles: bool = False  # it ends a conflict, and so is no opinion to measure agreement by
    unreviewed: bool = False  # accepted in bulk, with nobody having read it
    part: int = 0  # which edit of a bulk group it belongs to, from 1
    # The ids of earlier decisions that it was made in sight of: those that it takes the place of, and
    # those on its own item that stay in force, because it only restates them or other edits rest on them.
    supersedes: tuple[str, ...] = field(default=(), compare=False)
    follows: tuple[str, ...] = field(default=(), compare=False)
    since: str = ""  # if it only restates an earlier edit, as a new note does, when that one was made

    @property
    def place(self) -> tuple[str, str]:
        """Edits are made in this order."""
        return self.since or self.time, self.id

    @property
    def unit(self) -> str:
        """The rows that stand or fall together: its group, or in a bulk group its own edit."""
        return f"{self.group}/{self.part}" if self.part else self.group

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


def split_unit(unit: str, unreviewed: bool) -> tuple[str, int]:
    """The `group` and the `part` that make up a decision's `unit`."""
    match = unreviewed and re.fullmatch(r"(.+)/([1-9]\d{0,8})", unit)
    return (match[1], int(match[2])) if match else (unit, 0)


def by_unit(decisions: Iterable[Decision]) -> list[list[Decision]]:
    """The decisions in their order, with neighbours that stand or fall together in one list."""
    return [list(unit) for _, unit in groupby(decisions, lambda decision: decision.unit)]


@dataclass(frozen=True, slots=True)
class Withdrawal:
    """What keeps a unit out of the view, or lets it back. `rivals` has ids, separated by spaces.

    | kind    | lasts                         | `rivals`                                  |
    | undo    | for good                      |                                           |
    | hold    | until a release               | the decisions that it breaks a rule with  |
    | release |                               | the hold                                  |
    | clash   | while both are in force       | its own decision, and the one against it  |
    """

    id: str
    unit: str
    kind: str
    annotator: str
    time: str
    note: str = ""
    rivals: str = ""
