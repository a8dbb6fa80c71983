"""Ranks suggestions for the UI, the command line, the sweep, training and benchmarks alike."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from copy import copy
from functools import cached_property
from itertools import batched, groupby

from lexenrich import cache
from lexenrich.evidence.pool import Pool
from lexenrich.evidence.resources import Resources
from lexenrich.ranking import pipeline
from lexenrich.ranking.indexing import build_index
from lexenrich.ranking.list_cache import cached_lists
from lexenrich.ranking.pipeline import Request
from lexenrich.ranking.promise import promising
from lexenrich.ranking.starting import StartingRanker, load_starting
from lexenrich.records import Progress, Relation, quiet
from lexenrich.relations import method_of
from lexenrich.suggestions import CandidateKey, Query, Settings, Suggestions
from lexenrich.wordnet.view import View

__all__ = ["Ranker", "Request", "batches"]

_BATCH = 32
_ONE_IN = 4  # a sweep ranks at most one synset in so many for a relation, which bounds its time
_SMALL = 1000  # a wordnet with fewer synsets is ranked whole


class Ranker:
    """Sends queries down the pipeline in batches. It is safe to share between threads."""

    def __init__(self, base: View, settings: Settings | None = None) -> None:
        self.resources = Resources(base, settings or Settings())
        self._starting: dict[Relation, StartingRanker] = {}
        self._lists = cache.KeyValueCache("lists")

    def using(self, starting: Mapping[Relation, StartingRanker]) -> Ranker:
        """Another ranker on the same models and index, with these starting rankers in place of the usual."""
        other = copy(self)
        other._starting = dict(starting)
        vars(other).pop("key", None)
        return other

    def starting(self, relation: Relation) -> StartingRanker:
        if relation not in self._starting:
            self._starting[relation] = load_starting(self.resources, relation)
        return self._starting[relation]

    @cached_property
    def key(self) -> str:
        """All that its lists depend on, but for the request. Finding it loads no model."""
        return cache.digest(*map(self.key_for, Relation))

    def key_for(self, relation: Relation) -> str:
        return cache.digest(self.resources.key, self.starting(relation).version, self._code_key)

    @cached_property
    def _code_key(self) -> str:
        return cache.source_digest("lexenrich.ranking", "lexenrich.rules", "lexenrich.suggestions")

    def rank(
        self,
        view: View,
        query: Query,
        *,
        exclude: Collection[CandidateKey] = (),
        include: Sequence[CandidateKey] = (),
    ) -> Suggestions:
        return self.rank_many([Request(view, query, exclude, include)])[0]

    def rank_many(self, requests: Sequence[Request], *, remember: bool = True) -> list[Suggestions]:
        """Lists are kept on disk by everything that they depend on, unless told not to `remember`."""
        found = []
        for batch in batches(requests):
            key = self.key_for(batch[0].query.relation)
            found += cached_lists(self._lists, key, batch, self._rank) if remember else self._rank(batch)
        return found

    def first_stage(self, requests: Sequence[Request]) -> list[Pool]:
        """The pools with their shortlists, as far as they get with no masked LM."""
        found = []
        for batch in batches(requests):
            with self.resources.turns.take():
                found += (pools := pipeline.describe_candidates(self.resources, batch, prompt=False))
                pipeline.choose_shortlists(pools, self.starting(batch[0].query.relation).first_stage)
        return found

    def promising(self, view: View, relation: Relation) -> list[tuple[str, float]]:
        """The synsets that a cheap pass finds worth ranking, best first. It needs the finished index."""
        screen, size = method_of(relation).screen, len(view.snapshot.ids)
        if not screen:
            return []
        found = dict(promising(screen(self.resources, view), self.starting(relation).screen))
        if size < _SMALL:
            found |= {
                id: 0.0 for id in view.ids() if id not in found and view.pos(id) in relation.parts_of_speech
            }
        return [*found.items()][: max(size // _ONE_IN, _SMALL)]

    def prepare(self, progress: Progress = quiet, stop: Callable[[], bool] = lambda: False) -> None:
        """Builds the index. After a `stop` or a kill, a later call goes on from there."""
        build_index(self.resources, progress, stop)

    def _rank(self, batch: Sequence[Request]) -> list[Suggestions]:
        with self.resources.turns.take():
            return pipeline.rank(self.resources, batch, self.starting(batch[0].query.relation))


def batches(requests: Sequence[Request]) -> Iterator[list[Request]]:
    """The requests in their order, a few of one relation at a time."""
    for _, group in groupby(requests, lambda request: request.query.relation):
        yield from map(list, batched(group, _BATCH, strict=False))
