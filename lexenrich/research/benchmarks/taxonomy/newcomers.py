"""Placing new words: a wordnet that never had the test items, and a ranker fitted on that wordnet alone.

No reference is consulted, since a dictionary or a sister wordnet would know the test items.
"""

import random
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import msgspec

from lexenrich import cache
from lexenrich.errors import InputError
from lexenrich.evidence.pool import FIRST_STAGE
from lexenrich.languages import get_language
from lexenrich.ranking.ranker import Ranker, Request
from lexenrich.ranking.starting import StartingRanker
from lexenrich.ranking.trees import Features, Trees
from lexenrich.records import Relation, Synset
from lexenrich.relations import hypernym
from lexenrich.relations.method import Case
from lexenrich.research.benchmarks.options import Options
from lexenrich.suggestions import Query
from lexenrich.training import boosting, fitting
from lexenrich.training.baseline import Guess, pattern_lists
from lexenrich.training.boosting import TrainingList
from lexenrich.wordnet import hiding
from lexenrich.wordnet.snapshot import Snapshot
from lexenrich.wordnet.view import View

STAGES = ("first-stage", "full")
_FEWEST = 60
_RERANKER_CASES = 260
_CHUNK = 32


class Parent(NamedTuple):
    """A candidate of the hypernym ranker."""

    id: str
    logit: float
    features: Features


def without(view: View, ids: Collection[str]) -> View:
    """The rest is packed afresh, so that not even an index of the wordnet knows of these synsets."""
    left = hiding.without_synsets(view, ids)
    words = dict.fromkeys([*left.words.senses, *left.changed_lemmas()])
    senses = {word: found for word in words if (found := left.senses(word))}
    return View(Snapshot.pack(left.lexicon, map(left.__getitem__, left.ids()), senses))


class Placer:
    """`learnable` are the synsets that may be training queries. No two stages learn from the same one."""

    def __init__(
        self, base: View, learnable: Collection[str], first_stage_cases: int, options: Options
    ) -> None:
        self.base, self._options = base, options
        self.ranker = Ranker(base, options.settings)
        ids = sorted(id for id in learnable if base.hypernyms(id) and base[id].members)
        if len(ids) < _FEWEST:
            raise InputError(
                f"{base.lexicon.specifier} has too few links to learn from. Use a larger wordnet."
            )
        random.Random(options.seed).shuffle(ids)
        middle = min(_RERANKER_CASES, len(ids) // 6)
        end = middle + min(first_stage_cases, len(ids) * 2 // 3)
        self.for_reranker, self.for_first_stage, self.spare = ids[:middle], ids[middle:end], ids[end:]
        vectors = self.ranker.resources.index.vectors  # a search for parents needs no index of words
        for done in vectors.build():
            options.progress("Indexing synsets", done, len(vectors.ready))

    def case(self, id: str) -> Case:
        """The word is in lower case, as the benchmarks give their words."""
        case = hypernym.newcomer(self.base, self.base[id], random.Random(0))
        assert case
        bare = case.view[id]
        view = case.view.with_synsets(replace(bare, members=(bare.name.lower(),)))
        return replace(case, view=view, references=())

    def request(self, newcomer: Synset) -> Request:
        return Request(self.base.with_synsets(newcomer), Query(newcomer.id, Relation.HYPERNYM), references=())

    @cached_property
    def first_stage(self) -> Trees:
        def fit() -> Trees:
            return fitting.fit_first_stage(self._training_lists(self.for_first_stage, None))

        return self.cached(Trees, fit, self.for_first_stage)

    @cached_property
    def both_stages(self) -> StartingRanker:
        def fit() -> StartingRanker:
            lists = self._training_lists(self.for_reranker, self.first_stage)
            return fitting.fit_reranker(self.first_stage, lists)

        return self.cached(StartingRanker, fit, self.for_reranker, self.first_stage.text)

    def parents(self, requests: Sequence[Request], stage: str) -> Iterator[list[Parent]]:
        """Ranks by the `full` ranker as the UI runs it, or by its `first-stage`, which runs no masked LM."""
        starting = self.both_stages if stage == "full" else StartingRanker(self.first_stage, Trees())
        ranker = self.ranker.using({Relation.HYPERNYM: starting})
        for start in range(0, len(requests), _CHUNK):
            self._options.progress(f"Ranking parents ({stage})", start, len(requests))
            chunk = requests[start : start + _CHUNK]
            if stage == "full":
                for found in ranker.rank_many(chunk):
                    yield [Parent(c.target or "", c.logit, c.features) for c in found.candidates]
            else:
                for pool in ranker.first_stage(chunk):
                    yield [
                        Parent(p.target or "", p.features[FIRST_STAGE], p.features) for p in pool.shortlist
                    ]

    def baselines(self, newcomers: Sequence[Synset], stages: Collection[str]) -> dict[str, list[list[Guess]]]:
        """The definition's genus terms, and the first pattern's words, each in its first sense."""
        language = get_language(self.base.language, self.base.knows)
        found: dict[str, list[list[Guess]]] = {"genus": []}
        for newcomer in newcomers:
            terms = (term.lemma for term in language.genus(newcomer.definition, newcomer.pos))
            found["genus"].append([(id, x) for x in terms for id in self.base.senses(x, newcomer.pos)[:1]])
        if "full" in stages:
            lists = pattern_lists(self.ranker, [*map(self.request, newcomers)])
            found["one pattern"] = [next(iter(by_pattern.values())) for by_pattern in lists]
        return found

    def cached[T](self, kind: type[T], fit: Callable[[], T], *inputs: object) -> T:
        """Fits only what the cache lacks for this wordnet, these models and this code."""
        code = cache.source_digest(fitting, boosting, "lexenrich.ranking", str(__package__))
        key = cache.digest(kind.__name__, code, self.base.key, self.ranker.resources.key, *inputs)
        return msgspec.json.decode(
            cache.get_or_build(f"rankers/{key}", lambda: msgspec.json.encode(fit())), type=kind
        )

    def _training_lists(self, ids: Sequence[str], first_stage: Trees | None) -> list[TrainingList]:
        cases = [self.case(id) for id in ids]
        return fitting.training_lists(self.ranker.resources, cases, first_stage, self._options.progress)
