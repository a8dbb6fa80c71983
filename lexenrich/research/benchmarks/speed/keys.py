"""How soon the UI answers a key while the models run, with a long record of decisions behind it."""

import asyncio
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import cycle, islice, takewhile
from pathlib import Path

import numpy as np
from textual import events

from lexenrich.errors import ModelError
from lexenrich.project import Project
from lexenrich.records import Relation, Synset
from lexenrich.research.benchmarks.options import Row
from lexenrich.research.benchmarks.speed.timing import Bench, timed
from lexenrich.tui import Lexenrich
from lexenrich.tui.review.best_first import BestFirst
from lexenrich.tui.workbench.screen import Workbench

DECISIONS = 100_000
READING = 1.5  # seconds that the curator spends on an item of a queue
QUEUES = {
    "5": "troponyms with no manner",
    "1": "doubtful hypernyms",
}  # by key; the second has to be scanned for


def keys(bench: Bench) -> Iterator[Row]:
    p = bench.p
    with bench.cold() as folder:
        project = bench.project(folder)
        _fill(project, folder / "decisions.tsv")
        for what, times in asyncio.run(_press(bench, project)).items():
            median, slow = np.percentile(times, [50, 95])
            yield timed(what, median, "P", p, f"95th percentile {slow / p:.2f} P; {DECISIONS:,} decisions")
        project.close()


def _fill(project: Project, table: Path) -> None:
    ids = islice(cycle(project.base.ids("n")), DECISIONS)
    rows = (f"{id}\tsynonym\tword{n}\t{'reject' if n % 10 else 'accept'}" for n, id in enumerate(ids))
    table.write_text("\n".join(["synset\trelation\ttarget\tverdict", *rows]), "utf-8")
    project.import_file(table)


async def _press(bench: Bench, project: Project) -> dict[str, list[float]]:
    first, *others = bench.synsets(Relation.HYPERNYM, 400)
    app = Lexenrich(lambda wordnet: project, first.id)
    async with app.run_test(size=(120, 36)):
        await _until(lambda: app.workbench and app.workbench.navigation.suggester.indexed)
        assert app.workbench
        curator = _Curator(app, app.workbench)
        relations = [str(n) for n, r in enumerate(Relation, 1) if first.pos in r.parts_of_speech]
        await curator.presses(["plus"])  # or a complete synset would have nothing to reject
        with _ranking(project, others):
            times = {
                "a key press": await curator.presses(["down", "up"] * 10),
                "a saved decision": await curator.presses("rrrrruuuuu"),
            }
        await _until(
            app.workbench.navigation.suggester.idle.is_set
        )  # so the other relations' lists are there
        with _ranking(project, others[::-1]):
            times["a list computed ahead"] = await curator.presses([*relations[1:], relations[0]] * 3)
            await curator.presses(["slash"])
            times["a search keystroke"] = await curator.presses([*"contra", *["backspace"] * 5, *"asa"])
            await curator.presses(["escape"])
        for key, name in QUEUES.items():
            await curator.presses(["W", key])
            times[f"the next of the {name}"] = await curator.presses("n" * 12, READING)
        await curator.presses("B")
        await _until(lambda: _has_edits(app, project), every=1)
        times["a verdict in best first, during the sweep"] = await curator.presses("rrrrrssuuuuuuu", READING)
        await curator.presses(["enter"])
        times["a key press during the sweep"] = await curator.presses(["down", "up"] * 10)
    return times


def _has_edits(app: Lexenrich, project: Project) -> bool:
    """Whether the list is long enough to be worked on, or as long as it will be."""
    status = project.sweep.status()
    if status.error:
        raise ModelError(status.error)
    listed = isinstance(app.screen, BestFirst) and bool(app.screen.rows.items)
    return status.finished or (listed and len(project.sweep.edits(top=20)) == 20)


class _Curator:
    def __init__(self, app: Lexenrich, workbench: Workbench) -> None:
        self._app, self._workbench = app, workbench

    async def presses(self, keys: Iterable[str], pause: float = 0.15) -> list[float]:
        """From each key to the painting of all that it asked for: any wait for a list is counted."""
        app, times = self._app, []
        for key in keys:
            await asyncio.sleep(pause)
            start, arrived, painted = time.perf_counter(), asyncio.Event(), asyncio.Event()
            app.post_message(events.Key(key, key if len(key) == 1 else None))
            app.call_later(arrived.set)
            await arrived.wait()
            await app.keyboard.waiting.join()
            await _until(self._listed)
            app.screen.call_after_refresh(painted.set)
            await painted.wait()
            times.append(time.perf_counter() - start)
        return times

    def _listed(self) -> bool:
        page, queue = self._workbench.navigation.page, self._workbench.navigation.queue
        if failure := (page and page.failure) or (queue and queue.failure):
            raise ModelError(failure)
        return bool(page.ranked) if page else not (queue and queue.waiting)


async def _until(condition: Callable[[], object], every: float = 0.002) -> None:
    while not condition():
        await asyncio.sleep(every)


@contextmanager
def _ranking(project: Project, synsets: list[Synset]) -> Iterator[None]:
    """Keeps the models running meanwhile."""
    stop = threading.Event()

    def rank() -> None:
        for synset in takewhile(lambda _: not stop.is_set(), cycle(synsets)):
            next(project.suggest_many([synset.id], Relation.HYPERNYM, remember=False))

    (worker := threading.Thread(target=rank)).start()
    try:
        yield
    finally:
        stop.set()
        worker.join()
