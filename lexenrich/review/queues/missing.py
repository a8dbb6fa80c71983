"""Queues of synsets that lack something."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar

from lexenrich.records import Relation, Synset
from lexenrich.review.queues.chosen import listed_synsets
from lexenrich.review.queues.frequency import commonest_first
from lexenrich.review.queues.queue import Item, Queue
from lexenrich.store.decision import Decision, is_mark
from lexenrich.wordnet.view import View


class Missing(Queue):
    """Items come from the installed wordnet, so one that has been mended still counts as done."""

    pos: ClassVar[str | None] = None

    @abstractmethod
    def lacks(self, synset: Synset) -> bool: ...

    def stock(self) -> Iterable[Item]:
        return (Item(id, self.relation) for id in commonest_first(self.workspace.base, self.pos))

    def select(self, items: Sequence[Item]) -> list[Item]:
        base = self.workspace.base
        return [item for item in items if item.synset in base and self.lacks(base[item.synset])]

    def is_settled(self, item: Item, decisions: Sequence[Decision], view: View) -> bool:
        return not self.lacks(view[item.synset]) or any(is_mark(d.edit) for d in decisions)


class NoHypernym(Missing):
    name = "no-hypernym"
    title = "Verbs with no hypernym"
    relation = Relation.HYPERNYM
    pos = "v"

    def lacks(self, synset: Synset) -> bool:
        return bool(synset.members) and not synset.linked("hypernym")


class NoAntonym(Missing):
    name = "no-antonym"
    title = "Head adjectives with no antonym"
    relation = Relation.ANTONYM
    pos = "a"

    def lacks(self, synset: Synset) -> bool:
        # Relational adjectives such as "dental" and participles are no satellites, but head no cluster.
        head = not synset.satellite and synset.lexfile not in ("adj.pert", "adj.ppl")
        return head and bool(synset.members) and not synset.antonyms


class NoManner(Missing):
    name = "no-manner"
    title = "Troponyms with no manner"
    relation = Relation.MANNER
    pos = "v"

    def lacks(self, synset: Synset) -> bool:
        return bool(synset.members and synset.linked("hypernym")) and not synset.linked("in_manner")


class EmptyConcepts(Missing):
    name = "empty"
    title = "Concepts with no words"
    asks = "File of ILIs or words (leave empty for the most frequent first)"
    relation = Relation.SYNONYM

    def stock(self) -> Iterable[Item]:
        english = self.workspace.base.english
        if self.argument:
            ids: Iterable[str] = listed_synsets(self.workspace.base, self.argument, self.warnings)
        else:
            ids = commonest_first(english)
        return (Item(id, self.relation) for id in ids)

    def lacks(self, synset: Synset) -> bool:
        return not synset.members and synset.lexicalized
