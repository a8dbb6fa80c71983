"""Noun synsets with their hypernyms hidden, ranked once. No starting ranker was fitted on any of them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import NamedTuple

import msgspec

from lexenrich import cache
from lexenrich.errors import InputError
from lexenrich.evidence import cloze
from lexenrich.evidence.pool import FIRST_STAGE, Pool, Proposal
from lexenrich.ranking import pipeline
from lexenrich.ranking.ranker import Ranker, Request
from lexenrich.ranking.trees import sigmoid
from lexenrich.records import Relation
from lexenrich.relations.hypernym import hidden_hypernym
from lexenrich.relations.method import Case
from lexenrich.research.benchmarks.options import Options
from lexenrich.suggestions import Candidate, CandidateKey, Query, Suggestions
from lexenrich.training import decided_lists
from lexenrich.training.cases import requests, sample
from lexenrich.training.decided_lists import StoredList, ranked
from lexenrich.wordnet.catalogue import open_view
from lexenrich.wordnet.choice import choose
from lexenrich.wordnet.splits import Split

TAUGHT = 100
_CHUNK = 32


class Item(NamedTuple):
    synset: str
    listed: StoredList
    parents: frozenset[str]
    grandparents: frozenset[str]


class Pools:
    def __init__(self, options: Options) -> None:
        self.options = options

    @cached_property
    def ranker(self) -> Ranker:
        return Ranker(open_view(choose(self.options.wordnet).specifier), self.options.settings)

    def full(self, count: int) -> list[Item]:
        """The lists that the UI shows."""
        return self._pool("full", Split.TEST, count, lambda chunk: ranked(self.ranker, requests(chunk)))

    def by_patterns(self, count: int) -> list[Item]:
        """Every candidate of every source, in the order of the fused patterns. No trees have any say."""
        return self._pool("pattern", Split.TEST, count, self._by_patterns)

    def first_stage(self, split: Split, count: int) -> list[Item]:
        """The first stage's lists, which cost a tenth as much."""

        def make(chunk: Sequence[Case]) -> list[StoredList]:
            return [_stored(pool, pool.shortlist) for pool in self.ranker.first_stage(requests(chunk))]

        return self._pool("first stage", split, count, make)

    def with_negative(self, kind: str, count: int) -> list[Item]:
        """The same lists with one more row: the next pair's hypernym (synthetic), or this pair flipped."""

        def make(chunk: Sequence[Case]) -> list[StoredList]:
            pairs = [(case.query.synset, min(case.targets)) for case in chunk]
            others = [(child, pairs[at - 1][1]) for at, (child, _) in enumerate(pairs)]
            wrong = others if kind == "synthetic" else [pair[::-1] for pair in pairs]
            negatives = [
                Request(
                    case.view,
                    Query(child, Relation.HYPERNYM),
                    include=[CandidateKey.of(parent)],
                    references=case.references,
                )
                for case, (child, parent) in zip(chunk, wrong, strict=True)
            ]
            pools = map(self.ranker.first_stage, (requests(chunk), negatives))
            found = []
            for request, own, other in zip(negatives, *pools, strict=True):
                extra = other.get(request.include[0])
                found.append(
                    _stored(own, own.shortlist + ([extra] if extra and not own.get(extra.key) else []))
                )
            return found

        return self._pool(kind, Split.VALIDATION, count, make)

    def _by_patterns(self, chunk: Sequence[Case]) -> list[StoredList]:
        pools = pipeline.describe_candidates(self.ranker.resources, requests(chunk))
        for pool in pools:
            pool.shortlist = list(pool)
        cloze.describe(pools)
        return [_stored(pool, pool.shortlist, _pattern_logit) for pool in pools]

    def _pool(
        self, kind: str, split: Split, count: int, make: Callable[[Sequence[Case]], list[StoredList]]
    ) -> list[Item]:
        ranker, base, options = self.ranker, self.ranker.resources.base, self.options
        cases = islice(sample(base, hidden_hypernym, split, "n"), options.queries or count)
        chosen = [replace(case, references=options.references) for case in cases]
        if len(chosen) <= TAUGHT:
            raise InputError(
                f"This needs over {TAUGHT} held-out nouns. Use a larger wordnet, or more --queries."
            )

        def rank(missing: list[Case]) -> list[bytes]:
            ranker.prepare(options.progress)
            found: list[bytes] = []
            for start in range(0, len(missing), _CHUNK):
                options.progress(f"Ranking the {kind} lists", start, len(missing))
                found += map(msgspec.json.encode, make(missing[start : start + _CHUNK]))
            return [line + b"\n" for line in found]

        code = cache.source_digest(__name__, decided_lists)
        basis = code, kind, base.key, ranker.key_for(Relation.HYPERNYM), options.references
        lines = cache.KeyValueCache("simulated").fetch(
            chosen, lambda case: cache.digest(*basis, case.query), rank
        )
        return [
            Item(c.query.synset, x, c.targets, frozenset(id for up in c.targets for id in base.hypernyms(up)))
            for c, x in zip(chosen, msgspec.json.Decoder(StoredList).decode_lines(lines), strict=True)
        ]


def _stored(
    pool: Pool,
    proposals: Sequence[Proposal],
    logit: Callable[[Proposal], float] = lambda proposal: proposal.features[FIRST_STAGE],
) -> StoredList:
    candidates = (
        Candidate(p.lemma, p.target, float(sigmoid(logit(p))), features=p.features) for p in proposals
    )
    found = Suggestions(pool.context.query, tuple(sorted(candidates, key=lambda c: -c.score)))
    return StoredList.of(pool.context.view, found, {})


def _pattern_logit(proposal: Proposal) -> float:
    """A word's score goes mostly to its first sense. What no single piece spells comes last."""
    features = proposal.features
    return 3 + max(features.get("cloze.fused", -12), -12) - math.log1p(max(features["lexical.sense_rank"], 0))
