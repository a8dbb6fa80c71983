"""Queues of what the ranker doubts. They scan the most frequent words first, as far as they are read."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import replace

from lexenrich.records import Relation, Synset
from lexenrich.review.queues.frequency import commonest_first
from lexenrich.review.queues.queue import Item, Queue

THRESHOLD = 0.5  # likelier wrong than right


class Doubtful(Queue):
    costly = True

    @abstractmethod
    def can_be_doubted(self, synset: Synset) -> bool: ...

    @abstractmethod
    def explained(self, item: Item, doubt: float) -> Item: ...

    def stock(self) -> Iterable[Item]:
        view = self.workspace.base
        return (Item(id, self.relation) for id in commonest_first(view) if self.can_be_doubted(view[id]))

    def select(self, items: Sequence[Item]) -> list[Item]:
        """What was settled on an earlier day is not scored again, and counts as done."""
        from lexenrich.ranking import doubt

        view = self.workspace.view
        settled = self.settled(items)
        ids = [item.synset for item in items if item not in settled]
        scores = dict(zip(ids, doubt.doubts(self.workspace.ranker, view, ids, self.relation), strict=True))
        return [
            self.explained(item, scores[item.synset]) if item.synset in scores else item
            for item in items
            if scores.get(item.synset, 1) >= THRESHOLD
        ]


class DoubtfulHypernyms(Doubtful):
    name = "doubtful-hypernyms"
    title = "Doubtful hypernyms"
    relation = Relation.HYPERNYM

    def can_be_doubted(self, synset: Synset) -> bool:
        return bool(synset.members and synset.linked("hypernym"))

    def explained(self, item: Item, doubt: float) -> Item:
        return replace(item, why=f"Another parent may fit better (doubt {doubt:.0%}).")


class DoubtfulMembers(Doubtful):
    name = "doubtful-members"
    title = "Doubtful members"
    relation = Relation.SYNONYM

    def can_be_doubted(self, synset: Synset) -> bool:
        # A lone member can be judged only against the English words for the concept.
        return len(synset.members) > (0 if synset.english else 1)

    def explained(self, item: Item, doubt: float) -> Item:
        from lexenrich.ranking.doubt import doubtful_members

        members = doubtful_members(self.workspace.ranker, self.workspace.view, item.synset)
        member = max(members, key=members.__getitem__, default="")
        return replace(item, why=f"“{member}” may not belong here (doubt {doubt:.0%}).", member=member)
