"""Turns a screen's leads into the synsets that a sweep should rank."""

from collections.abc import Iterable
from itertools import batched

from lexenrich.ranking.trees import Trees, sigmoid
from lexenrich.screening import Lead

LOWEST_PROMISE = 0.07  # below it, about one list in a hundred has one of the best 2,000 edits
_CHUNK = 10_000


def promising(leads: Iterable[Lead], trees: Trees) -> list[tuple[str, float]]:
    """Each synset with the chance that its best lead turns out to score high, best first."""
    best: dict[str, tuple[float, str]] = {}
    for chunk in batched(leads, _CHUNK, strict=False):
        promises = sigmoid(trees.score([lead.features for lead in chunk])).tolist()
        for lead, promise in zip(chunk, promises, strict=True):
            if promise >= best.get(lead.synset, (LOWEST_PROMISE,))[0]:
                best[lead.synset] = promise, lead.candidate
    found: dict[str, float] = {}
    for id, (promise, other) in sorted(best.items(), key=lambda pair: -pair[1][0]):
        if not (other in found and best[other][1] == id):  # two that point at each other are one edit
            found[id] = promise
    return list(found.items())
