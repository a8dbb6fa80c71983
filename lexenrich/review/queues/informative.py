"""The queue that orders work by what would teach the probe most."""

import heapq
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice

from lexenrich.records import Relation
from lexenrich.review.queues.frequency import commonest_first
from lexenrich.review.queues.queue import Item, Queue
from lexenrich.suggestions import Query

LOOKED_AT = 4  # new synsets for each one that is handed out
_AT_ONCE = 8


class MostInformative(Queue):
    """It looks through frequent words first, and hands out the best of all that it has seen."""

    name = "informative"
    title = "Most informative"
    costly = True

    def stock(self) -> Iterable[Item]:
        view, relation = self.workspace.base, self.relation
        self._waiting: list[tuple[float, int, str]] = []
        self._arrivals = count()
        self._unseen = (
            Item(id, relation)
            for id in commonest_first(view)
            if view.pos(id) in relation.parts_of_speech
            and view[id].members
            and (relation is not Relation.MANNER or view.hypernyms(id))
        )
        self._looking: list[Item] = []
        return iter(self._best, None)  # unlike a generator, this outlives a model that fails to load

    def _best(self) -> Item | None:
        while len(self._waiting) < (len(self.found) + _AT_ONCE) * (LOOKED_AT - 1) and self._look():
            pass
        if not self._waiting:
            return None
        return Item(
            heapq.heappop(self._waiting)[2], self.relation, "A verdict here would teach the probe much."
        )

    def _look(self) -> bool:
        self._looking = self._looking or list(islice(self._unseen, _AT_ONCE))
        settled = self.settled(self._looking)
        ids = [item.synset for item in self._looking if item not in settled]
        for id, worth in zip(ids, self._worth(ids), strict=True):
            heapq.heappush(self._waiting, (-worth, next(self._arrivals), id))
        looked, self._looking = bool(self._looking), []
        return looked

    def _worth(self, ids: Sequence[str]) -> Iterator[float]:
        from lexenrich.ranking.probe import Probe, Slate
        from lexenrich.ranking.ranker import Request
        from lexenrich.training.informative import information, sifted
        from lexenrich.training.versions import read

        view, live = self.workspace.view, self.workspace.store.live_probe(self.relation)
        probe = read(live).trained.probe if live else Probe({})
        requests = [Request(view, Query(id, self.relation)) for id in ids]
        sheets = self.workspace.ranker.sift(requests) if requests else []
        return (information(Slate.of(view, sifted(sheet)), probe) for sheet in sheets)
