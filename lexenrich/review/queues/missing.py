"""Queues of synsets that lack something."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from lexenrich.records import Relation, Synset
from lexenrich.review.proposals import Kind
from lexenrich.review.queues.chosen import listed_synsets
from lexenrich.review.queues.frequency import commonest_first
from lexenrich.review.queues.queue import Item, Queue
from lexenrich.store.decision import Decision, is_mark
from lexenrich.wordnet.view import View


class Missing(Queue):
    """First those for which the sweep has found an edit, and then the rest, commonest words first.

    Items come from the installed wordnet, so one that has been mended still counts as done.
    """

    kind: ClassVar[Kind]
    pos: ClassVar[str | None] = None

    @abstractmethod
    def lacks(self, synset: Synset) -> bool: ...

    def stock(self) -> Iterable[Item]:
        return self.best_first(commonest_first(self.workspace.base, self.pos))

    def best_first(self, ids: Iterable[str]) -> Iterator[Item]:
        proposed = {item.synset: item for item in self.proposed([self.kind])}
        yield from proposed.values()
        yield from (Item(id, self.relation) for id in ids if id not in proposed)

    def select(self, items: Sequence[Item]) -> list[Item]:
        base = self.workspace.base
        synsets = ((item, base[item.synset]) for item in items if item.synset in base)
        return [item for item, synset in synsets if self.pos in (None, synset.pos) and self.lacks(synset)]

    def is_settled(self, item: Item, decisions: Sequence[Decision], view: View) -> bool:
        return not self.lacks(view[item.synset]) or any(is_mark(d.edit) for d in decisions)


class NoHypernym(Missing):
    name = "no-hypernym"
    title = "Verbs with no hypernym"
    relation = Relation.HYPERNYM
    kind = Kind.MISSING_PARENT
    pos = "v"

    def lacks(self, synset: Synset) -> bool:
        return bool(synset.members) and not synset.linked("hypernym")


class NoAntonym(Missing):
    name = "no-antonym"
    title = "Head adjectives with no antonym"
    relation = Relation.ANTONYM
    kind = Kind.MISSING_ANTONYM
    pos = "a"

    def lacks(self, synset: Synset) -> bool:
        # Relational adjectives such as "dental" and participles are no satellites, but head no cluster.
        head = not synset.satellite and synset.lexfile not in ("adj.pert", "adj.ppl")
        return head and bool(synset.members) and not synset.antonyms


class NoManner(Missing):
    name = "no-manner"
    title = "Troponyms with no manner"
    relation = Relation.MANNER
    kind = Kind.MISSING_MANNER
    pos = "v"

    def lacks(self, synset: Synset) -> bool:
        return bool(synset.members and synset.linked("hypernym")) and not synset.linked("in_manner")


class EmptyConcepts(Missing):
    name = "empty"
    title = "Concepts with no words"
    takes_argument = True
    asks = "File of ILIs or words (leave empty for all of them)"
    relation = Relation.SYNONYM
    kind = Kind.EMPTY_CONCEPT

    def stock(self) -> Iterable[Item]:
        base = self.workspace.base
        if not self.argument:
            return self.best_first(commonest_first(base.english))
        return (Item(id, self.relation) for id in listed_synsets(base, self.argument, self.warnings))

    def lacks(self, synset: Synset) -> bool:
        return not synset.members and synset.lexicalized
