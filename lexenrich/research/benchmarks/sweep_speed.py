"""How long the sweep takes once the wordnet is indexed, how much memory it needs, and how it grows."""

import random
import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import psutil

from lexenrich.curation.ledger import Ledger
from lexenrich.errors import LexenrichError
from lexenrich.project import Project
from lexenrich.records import SenseLink, Synset
from lexenrich.research.benchmarks.options import Options, Row
from lexenrich.research.benchmarks.speed.timing import Bench, seconds
from lexenrich.review.finders import all_finders
from lexenrich.review.proposals import Kind
from lexenrich.review.sweep import Sweep
from lexenrich.wordnet.view import View

FIRST_EDITS = 100
SMALL_SLICE = 1000  # synsets
_PAUSE = 1.0  # seconds between two looks at a running sweep


def run(options: Options) -> Iterator[Row]:
    parts, bench = {"time": whole_sweep, "growth": growth}, Bench(options)
    for part in options.parts(parts):
        yield from parts[part](bench)


def whole_sweep(bench: Bench) -> Iterator[Row]:
    """`lexenrich sweep` in a process of its own, from its launch, watched as the UI would watch it."""
    p, synsets = bench.p, len(bench.view.snapshot.ids)
    with bench.cold() as folder, bench.project(folder) as project:
        start, first, peak = time.perf_counter(), None, 0
        with subprocess.Popen(
            _command(project), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        ) as sweep:
            watched = psutil.Process(sweep.pid)
            while sweep.poll() is None:
                peak = max(peak, _memory_in_use(watched))
                if first is None and len(project.sweep.edits(top=FIRST_EDITS)) == FIRST_EDITS:
                    first = time.perf_counter() - start
                bench.options.progress("Sweeping", *project.sweep.status()[:2])
                time.sleep(_PAUSE)
        if sweep.returncode:
            raise LexenrichError("The sweep failed. Run `lexenrich sweep` to see why.")
        taken, tasks, edits = time.perf_counter() - start, project.sweep.status().total, project.sweep.edits()
    note = f"{synsets:,} synsets, {tasks:,} tasks, {len(edits):,} edits; P is {p:.3f} s"
    yield _row("the whole sweep", taken, "seconds", note)
    yield _row("the whole sweep", taken / p / synsets, "P a synset")
    yield _row("peak memory", peak / 1e9, "GB", "resident, with the mapped indexes")
    if len(edits) >= FIRST_EDITS:
        yield _row("the first hundred edits", (first or taken) / p, "P", f"{first or taken:.0f} seconds")


def _memory_in_use(process: psutil.Process) -> int:
    """In bytes, with that of any process that it has started."""
    try:
        return sum(each.memory_info().rss for each in (process, *process.children(recursive=True)))
    except psutil.Error:  # one has just ended
        return 0


def growth(bench: Bench) -> Iterator[Row]:
    """A random slice of the wordnet, and one ten times as large, each indexed and then swept.

    Missing concepts are left out. Their cost is fixed by the dictionary, and would flatter the ratio.
    """
    whole = bench.view
    small = min(bench.options.queries or SMALL_SLICE, len(whole.snapshot.ids) // 10)
    sizes, times = [], []
    # The first slice is of other synsets, and is swept only so that no timed one has to load the models.
    for size, seed in (small // 10 + 1, 1), (small, 0), (small * 10, 0):
        view = slice_of(whole, size, bench.options.seed + seed)
        with bench.cold() as folder, _ProjectOn(view, folder / "slice.db", bench.options) as project:
            project.build_index(bench.options.progress)
            sweep = Sweep(project, [x for x in all_finders(project) if Kind.MISSING_CONCEPT not in x.kinds])
            times.append(seconds(partial(sweep.run, bench.options.progress)))
            sizes.append(len(view.snapshot.ids))
    note = f"{sizes[2]:,} synsets in {times[2]:.0f} s, and {sizes[1]:,} in {times[1]:.0f} s"
    yield _row("ten times the wordnet", times[2] / times[1], "times as long", note)


def slice_of(view: View, size: int, seed: int) -> View:
    """Random synsets with all that lies above them, until there are so many, and the links among them."""
    ids = list(view.ids())
    random.Random(seed).shuffle(ids)
    kept: dict[str, None] = {}
    for id in ids:
        if len(kept) >= size:
            break
        kept |= dict.fromkeys([id, *view.ancestors(id)])

    def inside(links: tuple[SenseLink, ...]) -> tuple[SenseLink, ...]:
        return tuple(link for link in links if link.target in kept)

    def cut(synset: Synset) -> Synset:
        links = {kind: tuple(id for id in ids if id in kept) for kind, ids in synset.links.items()}
        return replace(
            synset,
            links={kind: ids for kind, ids in links.items() if ids},
            sense_links=inside(synset.sense_links),
            english_links=inside(synset.english_links),
            incoming=tuple(id for id in synset.incoming if id in kept),
        )

    return View.of(view.lexicon, (cut(view[id]) for id in kept))


class _ProjectOn(Project):
    """A project on a wordnet that exists only in memory."""

    def __init__(self, view: View, path: Path, options: Options) -> None:
        settings = options.settings
        super().__init__(path, view.lexicon.specifier, model=settings.model, device=settings.device)
        self._open_ledger = Ledger(self.store, self.annotator, self.store.log.edition, view)


def _command(project: Project) -> list[str]:
    settings = project.settings
    given = {
        "project": project.path,
        "wordnet": project.wordnet,
        "model": settings.model,
        "device": settings.device,
    }
    options = [f"--{name}={value}" for name, value in given.items() if value]
    return [sys.executable, "-m", "lexenrich", "sweep", "--top=1", *options]


def _row(what: str, value: float, unit: str, note: str = "") -> Row:
    return {"what": what, "value": value, "unit": unit, "note": note}
