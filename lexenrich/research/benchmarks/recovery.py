"""Hides links or members of test concepts, and asks for them back through the path that the UI uses."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

import numpy as np

from lexenrich.errors import InputError
from lexenrich.metrics import Ranks, first_hit, hits, interval, reciprocals
from lexenrich.ranking.ranker import Ranker
from lexenrich.ranking.starting import is_refitted
from lexenrich.relations import antonym, hypernym, hyponym, synonym
from lexenrich.relations.method import Case, Maker
from lexenrich.research.benchmarks import baselines
from lexenrich.research.benchmarks.baselines import Baseline
from lexenrich.research.benchmarks.options import Options, Row
from lexenrich.research.manner_folds import manner_folds
from lexenrich.research.outcomes import GROUPS, Outcome, ranked_cases, rescored, with_group_from
from lexenrich.training.baseline import pattern_lists
from lexenrich.training.cases import requests, sample
from lexenrich.wordnet.catalogue import open_view
from lexenrich.wordnet.choice import choose
from lexenrich.wordnet.splits import Split


class Task(NamedTuple):
    make: Maker
    pos: str
    baselines: dict[str, Baseline]


QUERIES = 500
MANNER = "manner"
_GENUS: dict[str, Baseline] = {
    "genus, first sense": baselines.genus_first_sense,
    "genus, nearest sense": baselines.genus_nearest_sense,
}
TASKS = {
    "noun-hypernym": Task(hypernym.hidden_hypernym, "n", _GENUS),
    "verb-hypernym": Task(hypernym.hidden_hypernym, "v", _GENUS),
    "noun-hyponym": Task(hyponym.raised_hyponym, "n", {"sibling that names it": baselines.sibling_naming_it}),
    "antonym": Task(
        antonym.hidden_antonyms,
        "nvar",
        {"negating affix": baselines.negating_affix, "nearest definition": baselines.nearest_definition},
    ),
    "synonym": Task(
        synonym.hidden_member,
        "nvar",
        {"nearest word": baselines.nearest_word, "dictionary's gloss": baselines.dictionary_gloss},
    ),
    "emptied": Task(synonym.emptied, "nvar", {"commonest translation": baselines.commonest_translation}),
}


def run(options: Options) -> Iterator[Row]:
    """Gives three tables: the figures, every baseline, and what each group of features is worth."""
    tasks = options.parts([*TASKS, MANNER])
    view = open_view(choose(options.wordnet).specifier)
    ranker = Ranker(view, options.settings)
    ranker.prepare(options.progress)
    rivals: list[Row] = []
    losses: list[Row] = []
    for task in tasks:
        if outcomes := _manner(ranker, options) if task == MANNER else _recover(ranker, task, options):
            simple = _baselines(ranker, task, [outcome.case for outcome in outcomes])
            yield _figures(ranker, task, outcomes, simple)
            rivals += [{"task": task, "baseline": name} | _precisions(x) for name, x in simple.items()]
            losses.append({"task": task, **{f"without {x}": _loss(outcomes, x) for x in GROUPS}})
    if not losses:
        raise InputError(f"{view.lexicon.specifier} has nothing of that kind to hide. Try another wordnet.")
    yield from rivals
    yield from losses


def _recover(ranker: Ranker, task: str, options: Options) -> list[Outcome]:
    make, pos, _ = TASKS[task]
    cases = islice(
        sample(ranker.resources.base, make, Split.TEST, pos, options.seed), options.queries or QUERIES
    )
    return ranked_cases(ranker, [replace(x, references=options.references) for x in cases], options.progress)


def _manner(ranker: Ranker, options: Options) -> list[Outcome]:
    try:
        return manner_folds(
            ranker, options.progress, references=options.references, count=options.queries, seed=options.seed
        )
    except InputError:
        if options.only:
            raise
        return []


def _baselines(ranker: Ranker, task: str, cases: Sequence[Case]) -> dict[str, Ranks]:
    if task == MANNER:
        found = {"constant list": baselines.constant_list(cases)}
    else:
        found = baselines.baseline_ranks(ranker.resources, cases, TASKS[task].baselines)
    lists = (next(iter(by_pattern.values())) for by_pattern in pattern_lists(ranker, requests(cases)))
    found["one pattern"] = [
        first_hit(case.is_right(*guess) for guess in guesses)
        for case, guesses in zip(cases, lists, strict=True)
    ]
    return found


def _figures(ranker: Ranker, task: str, outcomes: Sequence[Outcome], simple: dict[str, Ranks]) -> Row:
    ranks, first = [outcome.rank for outcome in outcomes], outcomes[0].case
    refitted = is_refitted(ranker.resources, first.query.relation)
    row: Row = {
        "task": task,
        "ranker": "fitted by fold" if task == MANNER else "refitted" if refitted else "shipped",
        "references": ", ".join(sorted(ranker.resources.references_of(first.references).kinds)) or "none",
        "queries": len(ranks),
    }
    measures = {f"P@{k}": hits(ranks, k) for k in (1, 3, 10)}
    measures |= {
        "MRR": reciprocals(ranks),
        "pool recall": np.array([_pooled(ranker, x) for x in outcomes], float),
    }
    for name, values in measures.items():
        low, high = interval(values)
        row |= {name: float(values.mean()), f"{name} ±": (high - low) / 2}
    strongest = max(simple, key=lambda name: [*_precisions(simple[name]).values()])
    row |= {"baseline": strongest} | _precisions(simple[strongest], "baseline ")
    return row | _precisions(simple["one pattern"], "one pattern ")


def _precisions(ranks: Ranks, prefix: str = "") -> dict[str, float]:
    return {f"{prefix}P@{k}": float(hits(ranks, k).mean()) for k in (1, 10)}


def _pooled(ranker: Ranker, outcome: Outcome) -> bool:
    """Says whether any evidence proposed an answer, however low it was then ranked."""
    case = outcome.case
    return outcome.rank is not None or any(
        case.is_right(p.target, p.lemma) for p in ranker.first_stage(requests([case]))[0]
    )


def _loss(outcomes: Sequence[Outcome], group: str) -> float:
    """The change in P@1 when a group's features are shuffled among each list's candidates."""
    rng = random.Random(0)
    changes = []
    for case, found, starting in outcomes:
        rows = [candidate.features for candidate in found.candidates]
        mixed = [
            with_group_from(*pair, group) for pair in zip(rows, rng.sample(rows, len(rows)), strict=True)
        ]
        right = [case.is_right(candidate.target, candidate.lemma) for candidate in found.candidates]
        changes.append(right[int(rescored(starting, mixed).argmax())] - right[0] if mixed != rows else 0)
    return float(np.mean(changes))
