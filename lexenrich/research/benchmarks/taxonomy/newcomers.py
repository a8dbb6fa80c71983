"""Placing new words: a wordnet that never had the test items, and a ranker fitted on that wordnet alone."""

import random
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple, TypeVar

import msgspec

from lexenrich import cache
from lexenrich.errors import InputError
from lexenrich.languages import get_language
from lexenrich.ranking import cases, fitting, pipeline, starting
from lexenrich.ranking.cases import Case
from lexenrich.ranking.ranker import Ranker, Request
from lexenrich.ranking.starting import StartingRanker
from lexenrich.ranking.trees import Features, Listing, Trees
from lexenrich.records import Relation, Synset
from lexenrich.research.benchmarks.options import Options
from lexenrich.suggestions import Query
from lexenrich.training.baseline import Guess, pattern_lists
from lexenrich.wordnet import hiding
from lexenrich.wordnet.snapshot import Snapshot
from lexenrich.wordnet.view import View

T = TypeVar("T")

STAGES = ("sieve", "full")
_FEWEST = 60
_JUDGE_CASES = 260
_CHUNK = 32


class Parent(NamedTuple):
    """A candidate of the hypernym ranker."""

    id: str
    logit: float
    features: Features


def without(view: View, ids: Collection[str]) -> View:
    """Packed afresh, so that not even an index of the wordnet knows of these synsets."""
    left = hiding.without_synsets(view, ids)
    words = dict.fromkeys([*left.words.senses, *left.changed_lemmas()])
    senses = {word: found for word in words if (found := left.senses(word))}
    return View(Snapshot.pack(left.lexicon, map(left.__getitem__, left.ids()), senses))


class Placer:
    """`learnable` are the synsets that may be training queries. No two stages learn from the same one."""

    def __init__(self, base: View, learnable: Collection[str], sieve_cases: int, options: Options) -> None:
        self.base, self._options = base, options
        self.ranker = Ranker(base, options.settings)
        ids = sorted(id for id in learnable if base.hypernyms(id) and base[id].members)
        if len(ids) < _FEWEST:
            raise InputError(
                f"{base.lexicon.specifier} has too few links to learn from. Use a larger wordnet."
            )
        random.Random(options.seed).shuffle(ids)
        judged = min(_JUDGE_CASES, len(ids) // 6)
        sifted = judged + min(sieve_cases, len(ids) * 2 // 3)
        self.judged, self.sifted, self.spare = ids[:judged], ids[judged:sifted], ids[sifted:]
        vectors = self.ranker.resources.index.vectors  # a search for parents needs no index of words
        for done in vectors.build():
            options.progress("Indexing synsets", done, len(vectors.ready))

    def case(self, id: str) -> Case:
        """In lower case, as the benchmarks give their words."""
        case = cases.newcomer(self.base, self.base[id], random.Random(0))
        assert case
        bare = case.view[id]
        return replace(case, view=case.view.with_synsets(replace(bare, members=(bare.name.lower(),))))

    def request(self, newcomer: Synset) -> Request:
        return Request(self.base.with_synsets(newcomer), Query(newcomer.id, Relation.HYPERNYM))

    @cached_property
    def sieve(self) -> Trees:
        def fit() -> Trees:
            return fitting.fit_sieve(self._listings(self.sifted, None))

        return self.kept(Trees, fit, self.sifted)

    @cached_property
    def both_stages(self) -> StartingRanker:
        def fit() -> StartingRanker:
            return fitting.fit_judge(self.sieve, self._listings(self.judged, self.sieve), Relation.HYPERNYM)

        return self.kept(StartingRanker, fit, self.judged, self.sieve.text)

    def parents(self, requests: Sequence[Request], stage: str) -> Iterator[list[Parent]]:
        """Best first, by the `full` ranker as the UI runs it, or by its `sieve`, which runs no masked LM."""
        if stage == "full":
            self.ranker.rankers[Relation.HYPERNYM] = self.both_stages
        ranked = self._judged if stage == "full" else self._sifted
        for start in range(0, len(requests), _CHUNK):
            self._options.progress(f"Ranking parents ({stage})", start, len(requests))
            yield from ranked(requests[start : start + _CHUNK])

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

    def kept(self, kind: type[T], fit: Callable[[], T], *inputs: object) -> T:
        """The shipped sieve stands for the features, since it is refitted whenever they change."""
        resources = self.ranker.resources
        features = starting.load_shipped(resources.code, Relation.HYPERNYM).sieve.text
        key = cache.digest(kind.__name__, features, self.base.key, resources.key, *inputs)
        return msgspec.json.decode(
            cache.get_or_build(f"rankers/{key}", lambda: msgspec.json.encode(fit())), type=kind
        )

    def _listings(self, ids: Sequence[str], sieve: Trees | None) -> list[Listing]:
        chosen = [self.case(id) for id in ids]
        return fitting.listings(self.ranker.resources, chosen, sieve, self._options.progress)

    def _sifted(self, requests: Sequence[Request]) -> Iterator[list[Parent]]:
        for sheet in pipeline.run(
            self.ranker.resources, requests, lambda relation: self.sieve, prompts=False
        ):
            yield [Parent(p.target or "", p.features[pipeline.SIEVE], p.features) for p in sheet.shortlist]

    def _judged(self, requests: Sequence[Request]) -> Iterator[list[Parent]]:
        for found in self.ranker.rank_many(requests):
            yield [Parent(c.target or "", c.logit, c.features) for c in found.candidates]
