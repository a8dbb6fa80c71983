"""A row of the page: one of today's links or members, or a suggestion."""

from dataclasses import dataclass
from enum import Enum

from lexenrich.records import Edit
from lexenrich.store.decision import Decision
from lexenrich.suggestions import Candidate, Doubt
from lexenrich.tui.workbench.relations import FOR_CHILDREN


class Status(Enum):
    OPEN = ""
    ACCEPTED = "✓ accepted"
    REJECTED = "✗ rejected"
    SKIPPED = "» skipped"
    REMOVED = "− removed"
    PRESENT = "= already there"
    RULED_OUT = "⊘ ruled out"


@dataclass(eq=False)
class Row:
    edit: Edit  # what accepting it would add
    today: bool = False  # a link or member, not a suggestion
    candidate: Candidate | None = None  # None if it was not ranked, as after a switch of sense
    status: Status = Status.OPEN
    decision: Decision | None = None
    doubt: Doubt | None = None
    replaces: tuple[str, ...] = ()
    marked: bool = False

    @property
    def awaits(self) -> bool:
        return self.status in (Status.OPEN, Status.SKIPPED)

    @property
    def target(self) -> str | None:
        """Its synset, which for a new word is the one that accepting it made."""
        return self.edit.target or (self.decision.edit.target if self.decision else None)

    @property
    def is_new_word(self) -> bool:
        return self.edit.relation is FOR_CHILDREN and self.edit.target is None
