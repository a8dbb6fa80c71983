"""Hides links or members of test concepts, and asks for them back through the path that the UI uses."""

import random
from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np

from lexenrich.errors import InputError
from lexenrich.metrics import Ranks, first_hit, hits, interval, reciprocals
from lexenrich.ranking import cases
from lexenrich.ranking.cases import Case, Maker, Split
from lexenrich.ranking.ranker import Ranker
from lexenrich.ranking.starting import StartingRanker
from lexenrich.research.benchmarks.options import Options, Row
from lexenrich.suggestions import Suggestions
from lexenrich.training.baseline import pattern_lists
from lexenrich.training.folds import fitted_folds
from lexenrich.wordnet.catalogue import open_view
from lexenrich.wordnet.choice import choose

QUERIES = 500
TASKS: dict[str, tuple[Maker, str]] = {
    "noun-hypernym": (cases.hidden_hypernym, "n"),
    "verb-hypernym": (cases.hidden_hypernym, "v"),
    "noun-hyponym": (cases.raised_hyponym, "n"),
    "antonym": (cases.hidden_antonyms, "nvar"),
    "synonym": (cases.hidden_member, "nvar"),
    "emptied": (cases.emptied, "nvar"),
}
GROUPS = ("cloze", "cluster", "definition", "neighbours", "morphology", "lexical", "graph", "translation")
Outcome = tuple[Case, Suggestions, StartingRanker]


def run(options: Options) -> Iterator[Row]:
    view = open_view(choose(options.wordnet).specifier)
    ranker = Ranker(view, options.settings)
    ranker.prepare(options.progress)
    losses = []
    for task in options.parts([*TASKS, "manner"]):
        outcomes = _manner(ranker, options) if task == "manner" else _recover(ranker, task, options)
        if outcomes:
            yield _figures(ranker, task, outcomes)
            losses.append({"task": task, **{f"without {g}": _loss(outcomes, g) for g in GROUPS}})
    if not losses:
        raise InputError(f"{view.lexicon.specifier} has nothing of that kind to hide. Try another wordnet.")
    yield from losses


def _recover(ranker: Ranker, task: str, options: Options) -> list[Outcome]:
    make, pos = TASKS[task]
    chosen = list(
        islice(
            cases.sample(ranker.resources.base, make, Split.TEST, pos, options.seed),
            options.queries or QUERIES,
        )
    )
    found: list[Suggestions] = []
    for start in range(0, len(chosen), 32):
        options.progress(task, start, len(chosen))
        found += ranker.rank_many([case.request for case in chosen[start : start + 32]])
    return [(case, x, ranker.starting(case.query.relation)) for case, x in zip(chosen, found, strict=True)]


def _manner(ranker: Ranker, options: Options) -> list[Outcome]:
    try:
        folds = list(fitted_folds(ranker, options.progress))
    except InputError:
        if options.only:
            raise
        return []
    return [(case, found, fitted) for fitted, scored in folds for case, found in scored]


def _figures(ranker: Ranker, task: str, outcomes: Sequence[Outcome]) -> Row:
    chosen = [case for case, _, _ in outcomes]
    ranks = [first_hit(case.is_right(c.target, c.lemma) for c in x.candidates) for case, x, _ in outcomes]
    pooled = [
        rank is not None or any(case.is_right(p.target, p.lemma) for p in ranker.sift([case.request])[0].pool)
        for case, rank in zip(chosen, ranks, strict=True)
    ]
    measures = {f"P@{k}": hits(ranks, k) for k in (1, 3, 10)}
    measures |= {"MRR": reciprocals(ranks), "pool recall": np.array(pooled, float)}
    row: Row = {"task": task, "queries": len(ranks)}
    for name, values in measures.items():
        low, high = interval(values)
        row |= {name: float(values.mean()), f"{name} ±": (high - low) / 2}
    lists = (next(iter(found.values())) for found in pattern_lists(ranker, [case.request for case in chosen]))
    baselines = {
        "one pattern": [
            first_hit(case.is_right(*g) for g in x) for case, x in zip(chosen, lists, strict=True)
        ],
        "constant list": _constant(chosen) if task == "manner" else None,
    }
    for name, baseline in baselines.items():
        row |= {f"{name} P@{k}": float(hits(baseline, k).mean()) if baseline else None for k in (1, 10)}
    return row


def _constant(chosen: Sequence[Case]) -> Ranks:
    """The ten adverbs that answer most queries, picked with the answers in sight, so at their best."""
    left, adverbs = list(chosen), list[str]()
    while left and len(adverbs) < 10:
        words = sorted({word for case in left for word in case.words})
        adverbs.append(max(words, key=lambda word: sum(word in case.words for case in left)))
        left = [case for case in left if adverbs[-1] not in case.words]
    return [first_hit(adverb in case.words for adverb in adverbs) for case in chosen]


def _loss(outcomes: Sequence[Outcome], group: str) -> float:
    """The change in P@1 when a group's features are shuffled among each list's candidates."""
    rng = random.Random(0)
    changes = []
    for case, found, fitted in outcomes:
        rows = [candidate.features for candidate in found.candidates]
        mixed = [
            {k: v for k, v in row.items() if not k.startswith(group)}
            | {k: v for k, v in donor.items() if k.startswith(group)}
            for row, donor in zip(rows, rng.sample(rows, len(rows)), strict=True)
        ]
        right = [case.is_right(candidate.target, candidate.lemma) for candidate in found.candidates]
        changes.append(right[int(fitted.rescore(mixed).argmax())] - right[0] if rows else 0)
    return float(np.mean(changes))
