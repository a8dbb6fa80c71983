"""Placing new words: a wordnet that never had the test items, and a ranker fitted on that wordnet alone."""

import random
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TypeVar

import msgspec

from lexenrich import cache
from lexenrich.benchmarks.options import Options
from lexenrich.errors import InputError
from lexenrich.languages import get_language
from lexenrich.ranking import cases, fitting, starting
from lexenrich.ranking.baseline import Guess, pattern_lists
from lexenrich.ranking.cases import Case
from lexenrich.ranking.ranker import Ranker, Request
from lexenrich.ranking.starting import StartingRanker
from lexenrich.ranking.trees import Trees
from lexenrich.records import Query, Relation, Suggestions, Synset
from lexenrich.wordnet import hiding
from lexenrich.wordnet.snapshot import Snapshot
from lexenrich.wordnet.view import View

T = TypeVar("T")

_FEWEST = 60
_JUDGE_CASES = 260
_CHUNK = 64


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

    def fit(self) -> None:
        def fit() -> StartingRanker:
            return fitting.fit_judge(self.sieve, self._listings(self.judged, self.sieve), Relation.HYPERNYM)

        self.ranker.rankers[Relation.HYPERNYM] = self.kept(StartingRanker, fit, self.judged, self.sieve.text)

    def place(self, newcomers: Sequence[Synset]) -> Iterator[Suggestions]:
        self.fit()
        for start in range(0, len(newcomers), _CHUNK):
            self._options.progress("Placing the new words", start, len(newcomers))
            yield from self.ranker.rank_many([*map(self.request, newcomers[start : start + _CHUNK])])

    def baselines(self, newcomers: Sequence[Synset]) -> dict[str, list[list[Guess]]]:
        """The first pattern's words, and the definition's genus terms, each in its first sense."""
        language = get_language(self.base.language, self.base.knows)
        lists = pattern_lists(self.ranker, [*map(self.request, newcomers)])
        genera = ((s.pos, language.genus(s.definition, s.pos)) for s in newcomers)
        return {
            "one pattern": [next(iter(by_pattern.values())) for by_pattern in lists],
            "genus": [
                [(id, term.lemma) for term in terms for id in self.base.senses(term.lemma, pos)[:1]]
                for pos, terms in genera
            ],
        }

    def kept(self, kind: type[T], fit: Callable[[], T], *inputs: object) -> T:
        """The shipped ranker's version stands for the features, which it changes with."""
        resources = self.ranker.resources
        features = starting.load_shipped(resources.code, Relation.HYPERNYM).version
        key = cache.digest(kind.__name__, features, self.base.key, resources.key, *inputs)
        return msgspec.json.decode(
            cache.kept(f"rankers/{key}", lambda: msgspec.json.encode(fit())), type=kind
        )

    def _listings(self, ids: Sequence[str], sieve: Trees | None) -> list:
        chosen = [self.case(id) for id in ids]
        return fitting.listings(self.ranker.resources, chosen, sieve, self._options.progress)
