"""A row of the sheet: one of today's links or members, or a suggestion."""

from dataclasses import dataclass
from enum import Enum
from functools import partial

from lexenrich.records import Action, Edit, Relation, Synset, lemma_key
from lexenrich.store.decision import Decision
from lexenrich.suggestions import Candidate
from lexenrich.wordnet.changes import LINK_NAMES
from lexenrich.wordnet.view import View


class State(Enum):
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
    state: State = State.OPEN
    decision: Decision | None = None
    replaces: tuple[str, ...] = ()
    marked: bool = False

    @property
    def awaits(self) -> bool:
        return self.state in (State.OPEN, State.SKIPPED)

    @property
    def target(self) -> str | None:
        """Its synset, which for a new word is the one that accepting it made."""
        return self.edit.target or (self.decision.edit.target if self.decision else None)

    @property
    def is_new_word(self) -> bool:
        return self.edit.relation is Relation.HYPONYM and self.edit.target is None


def links(view: View, synset: Synset, relation: Relation) -> list[Edit]:
    """What the synset has today."""
    edit = partial(Edit, Action.ADD, relation, synset.id)
    if relation is Relation.SYNONYM:
        return [edit(None, member) for member in synset.members]
    if relation is Relation.ANTONYM:
        return [edit(link.target, link.target_lemma, link.lemma) for link in synset.antonyms]
    return [edit(id, view[id].name) for id in synset.linked(LINK_NAMES[relation])]


def target_pos(synset: Synset, relation: Relation) -> str:
    return "r" if relation is Relation.MANNER else synset.pos


def spelling(synset: Synset, word: str) -> str:
    """The word as this synset writes it, or if it lacks the word, its first."""
    return next((m for m in synset.members or synset.english if lemma_key(m) == lemma_key(word)), synset.name)
