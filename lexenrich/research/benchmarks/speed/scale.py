"""A synthetic wordnet of ten copies of the real one, each copy with words of its own."""

import statistics
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

import msgspec
import numpy as np

from lexenrich.evidence.resources import Resources
from lexenrich.index.synsets import SynsetIndex
from lexenrich.ranking.pipeline import Request, rank
from lexenrich.ranking.starting import load_shipped
from lexenrich.records import Relation, Synset
from lexenrich.research.benchmarks.options import Row
from lexenrich.research.benchmarks.speed.timing import Bench, seconds, timed
from lexenrich.suggestions import Query
from lexenrich.wordnet.catalogue import collector_paused
from lexenrich.wordnet.snapshot import Snapshot
from lexenrich.wordnet.view import View

COPIES = 10


def scale(bench: Bench) -> Iterator[Row]:
    real = bench.view
    queries = [Query(synset.id, Relation.HYPERNYM) for synset in bench.synsets(Relation.HYPERNYM, 21)]
    with collector_paused():
        large = View.of(real.lexicon, (_copy(real[id], n) for n in range(COPIES) for id in real.ids()))
    loading, asking, starting = [], [], load_shipped(real.lexicon, Relation.HYPERNYM)
    for view in real, large:
        with bench.cold(without="postings") as folder:
            (file := folder / "snapshot").write_bytes(msgspec.msgpack.encode(view.snapshot))
            # In new processes, as at a launch: this one has freed memory that only the smaller could reuse.
            with ProcessPoolExecutor(1, max_tasks_per_child=1) as processes:
                loading.append(statistics.median(processes.map(_seconds_to_load, [file] * 3)))
            resources = Resources(real, bench.options.settings)
            if view is large:
                resources = _CopiedResources(large, resources)
            times = [seconds(partial(rank, resources, [Request(view, query)], starting)) for query in queries]
            asking.append(statistics.median(times[1:]))
    against = f"{len(real.snapshot.ids):,} synsets"
    yield timed(f"loading {len(large.snapshot.ids):,} synsets", loading[1], against, loading[0])
    yield timed("a new hypernym list among them", asking[1], against, asking[0])


def _seconds_to_load(file: Path) -> float:
    with collector_paused():
        start = time.perf_counter()
        snapshot = msgspec.msgpack.decode(file.read_bytes(), type=Snapshot)
        _ = snapshot.rows
        return time.perf_counter() - start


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


class _CopiedResources(Resources):
    def __init__(self, large: View, real: Resources) -> None:
        super().__init__(large, real.settings)
        self._real = real

    @cached_property
    def index(self) -> SynsetIndex:
        return _CopiedIndex(self.base, self._real.index)


class _CopiedIndex(SynsetIndex):
    """Encoding a million texts would take an hour and time nothing new, so the real vectors are rotated."""

    def __init__(self, large: View, real: SynsetIndex) -> None:
        super().__init__(large, real.encoder)
        for row, id in enumerate(self.ids):
            original, _, n = id.partition("~")
            self.vectors.matrix[row] = np.roll(real.vectors.matrix[real.rows[original]], int(n or 0))
        self.vectors.ready[:] = self.vectors.complete = True
