"""Held-out P@1 before and after a simulated curator's decisions, trained as `lexenrich train` trains."""

import random
from collections.abc import Iterator, Sequence
from statistics import fmean

from lexenrich.ranking.probe import Probe
from lexenrich.research.benchmarks.learning.curator import (
    SEEDS,
    TASTES,
    answer_all,
    at_random,
    drawn,
    precision,
)
from lexenrich.research.benchmarks.learning.pools import TAUGHT, Item, Pools
from lexenrich.research.benchmarks.options import Row
from lexenrich.training.baseline import FUSED
from lexenrich.training.decided_lists import JudgedList
from lexenrich.training.probe_fitting import fit_probe
from lexenrich.training.scores import FEWEST
from lexenrich.training.training import trial

_POOL = 450
_UNTRAINED = Probe({})


def curators(pools: Pools) -> Iterator[Row]:
    full, seeds = pools.full(_POOL), range(pools.options.seed, pools.options.seed + SEEDS)
    for name in next(iter(full[0].listed.patterns)), FUSED:
        firsts = [x.listed.patterns.get(name, "").split("\t")[0] in x.parents for x in full]
        yield {"the model's own predictions": name, "queries": len(full), "P@1": fmean(firsts)}
    for start, items, taste, count in (
        ("pattern scores", pools.by_patterns(_POOL), "parent", TAUGHT),
        ("starting ranker", full, "grandparent", TAUGHT),
        ("starting ranker", full, "parent", TAUGHT),
        ("starting ranker", full, "parent", 10),
        ("starting ranker", full, "random", TAUGHT),
        ("starting ranker", full, "random", 10),
    ):
        pools.options.progress("Simulating curators", 0, 0)
        before, after, forced, live, tested = zip(
            *(_once(items, taste, count, x) for x in seeds), strict=True
        )
        changes = [new - old for old, new in zip(before, after, strict=True)]
        yield {
            "from": start,
            "curator": taste,
            "synsets": count,
            "held out": min(tested),
            "P@1 before": fmean(before),
            "after": fmean(after),
            "worst change": min(changes),
            "best change": max(changes),
            "seeds live": sum(live),
            "if forced live": fmean(forced),
        }


def _once(items: Sequence[Item], taste: str, count: int, seed: int) -> tuple[float, float, float, bool, int]:
    """Random verdicts are judged by the true parents."""
    shuffled, rng = [items[at] for at in drawn(len(items), seed)], random.Random(seed)
    wants = TASTES.get(taste, TASTES["parent"])
    taught = (
        answer_all(shuffled[:count], wants)
        if taste in TASTES
        else [at_random(x, rng) for x in shuffled[:count]]
    )
    tested = answer_all(shuffled[TAUGHT:], wants)
    before, forced = (precision(tested, probe.logits) for probe in (_UNTRAINED, fit_probe(taught)))
    return before, forced if (live := _goes_live(taught)) else before, forced, live, len(tested)


def _goes_live(taught: Sequence[JudgedList]) -> bool:
    return len(taught) >= FEWEST and trial(taught).wins
