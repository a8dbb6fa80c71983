"""Ranks suggestions for the UI, the command line, evaluation, training and benchmarks alike."""

import threading
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager

import msgspec
from threadpoolctl import ThreadpoolController

from lexenrich import cache
from lexenrich.models.defaults import MASKED_MODELS
from lexenrich.ranking import pipeline, starting
from lexenrich.ranking.fitting import feeds_a_sieve, fit_starting
from lexenrich.ranking.pipeline import Request, Sheet
from lexenrich.ranking.presenting import present
from lexenrich.ranking.resources import Resources
from lexenrich.ranking.starting import StartingRanker
from lexenrich.ranking.trees import Trees
from lexenrich.records import Progress, Relation, quiet
from lexenrich.suggestions import CandidateKey, Query, Settings, Suggestions
from lexenrich.wordnet.view import View

__all__ = ["Ranker", "Request"]

_CHUNK = 32


class Ranker:
    """Safe to share between threads: calls take turns, and indexing gives way to them."""

    def __init__(self, base: View, settings: Settings | None = None) -> None:
        self.resources = Resources(base, settings or Settings())
        self.rankers: dict[Relation, StartingRanker] = {}  # a benchmark may put its own here
        self._lists = cache.KeyValueCache("lists")
        self._blas = ThreadpoolController().select(internal_api="openblas")
        self._lock = threading.RLock()
        self._waiting: set[object] = set()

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
        for start in range(0, len(requests), _CHUNK):
            with self.turn():
                chunk = requests[start : start + _CHUNK]
                found += self._remembered(chunk) if remember else self._compute(chunk)
        return found

    def sift(self, requests: Sequence[Request]) -> list[Sheet]:
        """The first stage alone, which runs no masked LM."""
        with self.turn():
            return pipeline.run(self.resources, requests, self._sieve, prompts=False)

    def starting(self, relation: Relation) -> StartingRanker:
        if relation not in self.rankers:
            self.rankers[relation] = starting.load_starting(self.resources, relation)
        return self.rankers[relation]

    def build_index(self, progress: Progress = quiet, stop: Callable[[], bool] = lambda: False) -> None:
        """Embed the language's frequent words, then the synsets. A later call goes on from here."""
        with self.turn():
            index = self.resources.index
            _ = index.wording, index.usage  # or the first query would have to build them
            parts = {"words": self.resources.vocabulary.index, "synsets": index.vectors}
        for name, vectors in parts.items():
            steps = vectors.build()
            while not stop():
                while self._waiting:
                    time.sleep(0.02)
                with self._lock:
                    done = next(steps, None)
                if done is None:
                    break
                progress(f"Indexing {name}", done, len(vectors.ready))

    def prepare(self, progress: Progress = quiet, refit: bool = False) -> None:
        """Build the index, and refit the starting rankers for another wordnet or model."""
        self.build_index(progress)
        resources = self.resources
        same_wordnet = resources.base.lexicon.id in starting.SHIPPED_FOR and not refit
        if (
            same_wordnet
            and resources.model_name == MASKED_MODELS[resources.code]
            and resources.settings.layer is None
        ):
            return
        for relation in Relation:
            if refit or not starting.is_refitted(resources, relation):
                # A sieve owes nothing to the masked LM, and one fitted on few links would be the worse.
                keeps = same_wordnet or not feeds_a_sieve(resources.base, relation)
                sieve = self.starting(relation).sieve if keeps else None
                with self.turn():
                    if fitted := fit_starting(resources, relation, progress, sieve=sieve):
                        starting.keep(fitted, resources, relation)
                        self.rankers[relation] = fitted

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Have the models to oneself, ahead of any indexing."""
        self._waiting.add(ticket := object())
        try:
            # numpy's threads spin after each product, and so take the cores from the models'.
            with self._lock, self._blas.limit(limits=1):
                yield
        finally:
            self._waiting.discard(ticket)

    def _remembered(self, requests: Sequence[Request]) -> list[Suggestions]:
        keys = [self._key(request) for request in requests]
        found = {key: msgspec.msgpack.decode(x, type=Suggestions) for key, x in self._lists.get(keys).items()}
        if missing := {key: request for key, request in zip(keys, requests, strict=True) if key not in found}:
            fresh = dict(zip(missing, self._compute([*missing.values()]), strict=True))
            self._lists.put({key: msgspec.msgpack.encode(x) for key, x in fresh.items() if not x.provisional})
            found |= fresh
        return [found[key] for key in keys]

    def _key(self, request: Request) -> str:
        decided = sorted(request.exclude, key=repr)
        version = self.starting(request.query.relation).version
        return cache.digest(
            self.resources.key, version, request.view.key, request.query, decided, [*request.include]
        )

    def _compute(self, requests: Sequence[Request]) -> list[Suggestions]:
        sheets = pipeline.run(self.resources, requests, self._sieve)
        return [present(sheet, self.starting(sheet.inquiry.relation), self.resources) for sheet in sheets]

    def _sieve(self, relation: Relation) -> Trees:
        return self.starting(relation).sieve
