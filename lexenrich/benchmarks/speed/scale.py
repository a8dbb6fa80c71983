"""A synthetic wordnet of ten copies of the real one, each copy with words of its own."""

import statistics
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import msgspec
import numpy as np

from lexenrich.benchmarks.options import Row
from lexenrich.benchmarks.speed.timing import Bench, seconds, timed
from lexenrich.ranking.ranker import Ranker
from lexenrich.records import Query, Relation, Synset
from lexenrich.wordnet.catalogue import collector_paused
from lexenrich.wordnet.snapshot import Snapshot
from lexenrich.wordnet.view import View

COPIES = 10


def scale(bench: Bench) -> Iterator[Row]:
    real = bench.view
    queries = [Query(synset.id, Relation.HYPERNYM) for synset in bench.synsets(Relation.HYPERNYM, 21)]
    with collector_paused():
        large = View.of(real.lexicon, (_copy(real[id], n) for n in range(COPIES) for id in real.ids()))
    loading, asking = [], []
    for view in real, large:
        with collector_paused():
            loading.append(seconds(partial(_load, msgspec.msgpack.encode(view.snapshot))))
        with bench.cold(without="postings"):
            ranker = Ranker(view, bench.options.settings)
            if view is large:
                _borrow_vectors(ranker, Ranker(real, bench.options.settings))
            asking.append(statistics.median([seconds(partial(ranker.rank, view, q)) for q in queries][1:]))
    against = f"{len(real.snapshot.ids):,} synsets"
    yield timed(f"loading {len(large.snapshot.ids):,} synsets", loading[1], against, loading[0])
    yield timed("a new hypernym list among them", asking[1], against, asking[0])


def _load(packed: bytes) -> int:
    return len(msgspec.msgpack.decode(packed, type=Snapshot).rows)


def _copy(synset: Synset, n: int) -> Synset:
    if not n:
        return synset
    return replace(
        synset,
        id=f"{synset.id}~{n}",
        ili=None,
        members=tuple(f"{member}{n}" for member in synset.members),
        links={kind: tuple(f"{id}~{n}" for id in ids) for kind, ids in synset.links.items()},
        sense_links=(),
        english_links=(),
    )


def _borrow_vectors(large: Ranker, real: Ranker) -> None:
    """Encoding a million texts would take an hour and time nothing new, so each copy's are rotated."""
    ours, theirs = large.resources.index, real.resources.index
    for row, id in enumerate(ours.ids):
        original, _, n = id.partition("~")
        ours.vectors.matrix[row] = np.roll(theirs.vectors.matrix[theirs.rows[original]], int(n or 0))
    ours.vectors.ready[:] = ours.vectors.complete = True
