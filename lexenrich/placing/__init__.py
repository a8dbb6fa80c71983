"""Where a word that the wordnet lacks belongs: under which parent or head, or in which existing synset."""

from collections.abc import Sequence
from dataclasses import replace

from lexenrich.placing import fitted
from lexenrich.placing.choosing import Newcomer, choose, gather
from lexenrich.placing.heads import propose_heads
from lexenrich.placing.homes import propose_homes
from lexenrich.ranking.probe import Probe
from lexenrich.ranking.ranker import Ranker, Request
from lexenrich.records import Relation, Synset
from lexenrich.suggestions import CandidateKey, Query, Suggestions
from lexenrich.wordnet.view import View

_BATCH = 32


def place(
    ranker: Ranker,
    view: View,
    synsets: Sequence[Synset],
    top: int | None = None,
    probe: tuple[int, Probe] | None = None,
    *,
    include: Sequence[str] = (),
    remember: bool = True,
) -> list[Suggestions]:
    """For each new synset, its parents or an adjective's heads, and the homes that its word may have.

    `probe` is the project's for hypernyms. `include` has a parent for each, to be scored in any case.
    """
    found = []
    for start in range(0, len(synsets), _BATCH):
        batch = synsets[start : start + _BATCH]
        newcomers = [(view.with_synsets(synset), synset.id) for synset in batch]
        wanted = [[CandidateKey.of(id)] for id in include[start : start + _BATCH]] or [[]] * len(batch)
        requests = [
            Request(seen, Query(id, Relation.HYPERNYM), include=keys, probe=probe)
            for (seen, id), keys in zip(newcomers, wanted, strict=True)
            if seen.pos(id) != "a"
        ]
        parents = iter(ranker.rank_many(requests, remember=remember))
        homes = gather(ranker.resources, newcomers, propose_homes)
        for synset, newcomer, pool in zip(batch, newcomers, homes, strict=True):
            ranked = _heads(ranker, newcomer) if synset.pos == "a" else next(parents)
            likely = tuple(x for x in choose(pool, fitted.trees("homes")) if not x.unlikely)
            found.append(replace(ranked, candidates=ranked.candidates[:top], homes=likely))
    return found


def _heads(ranker: Ranker, newcomer: Newcomer) -> Suggestions:
    [pool] = gather(ranker.resources, [newcomer], propose_heads)
    return Suggestions(
        pool.context.query,
        choose(pool, fitted.trees("heads")),
        model=ranker.resources.model_name,
        ranker=fitted.version(),
        provisional=not pool.context.search.complete,
    )
