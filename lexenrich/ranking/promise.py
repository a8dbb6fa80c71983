"""Turns a screen's leads into the synsets that a sweep should rank."""

from collections.abc import Iterable
from itertools import islice

from lexenrich.ranking.trees import Trees, sigmoid
from lexenrich.screening import Lead

LOWEST_PROMISE = 0.3
_CHUNK = 10_000


def promising(leads: Iterable[Lead], trees: Trees) -> list[tuple[str, float]]:
    """Each synset with the guessed score of its best lead, best first."""
    best: dict[str, float] = {}
    remaining = iter(leads)
    while chunk := list(islice(remaining, _CHUNK)):
        promises = sigmoid(trees.score([lead.features for lead in chunk])).tolist()
        for lead, promise in zip(chunk, promises, strict=True):
            if promise >= best.get(lead.synset, LOWEST_PROMISE):
                best[lead.synset] = promise
    return sorted(best.items(), key=lambda pair: -pair[1])
