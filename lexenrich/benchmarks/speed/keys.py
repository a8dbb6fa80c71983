"""How soon the UI answers a key while the models run, with a long record of decisions behind it."""

import asyncio
import threading
import time
from collections.abc import Callable, Iterator
from itertools import cycle, islice
from pathlib import Path

import numpy as np
from textual import events

from lexenrich.benchmarks.options import Row
from lexenrich.benchmarks.speed.timing import Bench, timed
from lexenrich.project import Project
from lexenrich.ranking.ranker import Request
from lexenrich.records import Query, Relation
from lexenrich.tui import Lexenrich

DECISIONS = 100_000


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
    app, stop = Lexenrich(lambda wordnet: project, first.id), threading.Event()

    def keep_ranking() -> None:
        for synset in cycle(others):
            if stop.is_set():
                return
            project.ranker.rank_many(
                [Request(project.view, Query(synset.id, Relation.HYPERNYM))], remember=False
            )

    async def until(condition: Callable[[], object]) -> None:
        while not condition():
            await asyncio.sleep(0.002)

    async def press(key: str, done: Callable[[], object] = lambda: True) -> float:
        """From the key to the screen's next painting."""
        await asyncio.sleep(0.15)
        start, arrived, painted = time.perf_counter(), asyncio.Event(), asyncio.Event()
        app.post_message(events.Key(key, key if len(key) == 1 else None))
        app.call_later(arrived.set)
        await arrived.wait()
        await app.keyboard.waiting.join()
        await until(done)
        app.screen.call_after_refresh(painted.set)
        await painted.wait()
        return time.perf_counter() - start

    def listed() -> bool:
        return bool(app.workbench and app.workbench.sheet and app.workbench.sheet.ranked)

    async with app.run_test(size=(120, 36)):
        await until(listed)
        assert app.workbench
        await until(lambda: app.workbench and app.workbench.suggester.indexed)
        (worker := threading.Thread(target=keep_ranking)).start()
        try:
            times = {"a key press": [await press(key) for key in ["down", "up"] * 10]}
            times["a saved decision"] = [await press(key) for key in "rrrrruuuuu"]
            times["a list computed ahead"] = [await press(key, listed) for key in "234123412341"]
            await press("slash")
            times["a search keystroke"] = [
                await press(key) for key in [*"contra", *["backspace"] * 5, *"asa"]
            ]
        finally:
            stop.set()
            worker.join()
    return times
