"""Noun synsets with their hypernyms hidden, ranked once. No starting ranker was fitted on any of them."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import islice
from typing import NamedTuple

import msgspec
import numpy as np

from lexenrich import cache
from lexenrich.errors import InputError
from lexenrich.evidence.pool import Proposal
from lexenrich.ranking import cases, pipeline
from lexenrich.ranking.cases import Case, Split
from lexenrich.ranking.features import cloze
from lexenrich.ranking.pipeline import SIEVE, Request, Sheet
from lexenrich.ranking.ranker import Ranker
from lexenrich.ranking.trees import chances
from lexenrich.records import Relation
from lexenrich.research.benchmarks.options import Options
from lexenrich.suggestions import Candidate, CandidateKey, Query, Suggestions
from lexenrich.training.decided_lists import VERSION, StoredList, ranked
from lexenrich.wordnet.catalogue import open_view
from lexenrich.wordnet.choice import choose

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
        return self._pool(
            "full", Split.TEST, count, lambda chunk: ranked(self.ranker, [case.request for case in chunk])
        )

    def by_patterns(self, count: int) -> list[Item]:
        """Every candidate of every source, in the order of the fused patterns. No trees have any say."""
        return self._pool("pattern", Split.TEST, count, self._by_patterns)

    def sifted(self, split: Split, count: int) -> list[Item]:
        """The first stage's lists, which cost a tenth as much."""

        def make(chunk: Sequence[Case]) -> list[StoredList]:
            return [
                StoredList.of(s.request.view, _sifted(s), {})
                for s in self.ranker.sift([case.request for case in chunk])
            ]

        return self._pool("sifted", split, count, make)

    def with_negative(self, kind: str, count: int) -> list[Item]:
        """Sifted lists with one more row: the next pair's hypernym (synthetic), or this pair flipped."""

        def make(chunk: Sequence[Case]) -> list[StoredList]:
            pairs = [(case.query.synset, min(case.targets)) for case in chunk]
            others = [(child, pairs[at - 1][1]) for at, (child, _) in enumerate(pairs)]
            wrong = others if kind == "synthetic" else [pair[::-1] for pair in pairs]
            requests = [
                Request(case.view, Query(child, Relation.HYPERNYM), include=[CandidateKey.of(parent)])
                for case, (child, parent) in zip(chunk, wrong, strict=True)
            ]
            found = []
            for own, other in zip(
                self.ranker.sift([case.request for case in chunk]), self.ranker.sift(requests), strict=True
            ):
                extra = other.pool.get(other.request.include[0])
                rows = own.shortlist + ([extra] if extra and not own.pool.get(extra.key) else [])
                found.append(
                    StoredList.of(own.request.view, _listed(own, rows, [p.features[SIEVE] for p in rows]), {})
                )
            return found

        return self._pool(kind, Split.VALIDATION, count, make)

    def _by_patterns(self, chunk: Sequence[Case]) -> list[StoredList]:
        found, resources = [], self.ranker.resources
        for sheet in pipeline.gather(resources, [case.request for case in chunk], prompts=True):
            pool = list(sheet.pool)
            if sheet.answers:
                cloze.describe(sheet.inquiry, pool, resources.prompter, sheet.answers)
            found.append(
                StoredList.of(sheet.request.view, _listed(sheet, pool, list(map(_pattern_logit, pool))), {})
            )
        return found

    def _pool(
        self, kind: str, split: Split, count: int, make: Callable[[Sequence[Case]], list[StoredList]]
    ) -> list[Item]:
        ranker, base, options = self.ranker, self.ranker.resources.base, self.options
        chosen = list(islice(cases.sample(base, cases.hidden_hypernym, split, "n"), options.queries or count))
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

        basis = VERSION, kind, base.key, ranker.resources.key, ranker.starting(Relation.HYPERNYM).version
        lines = cache.KeyValueCache("simulated").fetch(
            chosen, lambda case: cache.digest(*basis, case.query), rank
        )
        return [
            Item(c.query.synset, x, c.targets, frozenset(id for up in c.targets for id in base.hypernyms(up)))
            for c, x in zip(chosen, msgspec.json.Decoder(StoredList).decode_lines(lines), strict=True)
        ]


def _sifted(sheet: Sheet) -> Suggestions:
    """The list as the first stage alone would give it, with no regard for today's hypernyms."""
    return _listed(sheet, sheet.shortlist, [proposal.features[SIEVE] for proposal in sheet.shortlist])


def _listed(sheet: Sheet, proposals: Sequence[Proposal], logits: Sequence[float]) -> Suggestions:
    scores = chances(np.array(logits)).tolist()
    candidates = (
        Candidate(p.lemma, p.target, x, features=p.features) for p, x in zip(proposals, scores, strict=True)
    )
    return Suggestions(sheet.request.query, tuple(sorted(candidates, key=lambda c: -c.score)))


def _pattern_logit(proposal: Proposal) -> float:
    """A word's score goes mostly to its first sense. What no single piece spells comes last."""
    features = proposal.features
    return 3 + max(features.get("cloze.fused", -12), -12) - math.log1p(max(features["lexical.sense_rank"], 0))
