"""Ranked lists, one at a time through the Python API and in bulk through the command line."""

import subprocess
import sys
from collections.abc import Iterator
from functools import partial

import numpy as np

from lexenrich.records import Relation
from lexenrich.research.benchmarks.options import Row
from lexenrich.research.benchmarks.speed.timing import Bench, seconds, slowest, timed


def lists(bench: Bench) -> Iterator[Row]:
    p = bench.p
    with bench.cold() as folder:
        project = bench.project(folder)
        again = []
        for relation in Relation:
            asks = [partial(project.suggest, s.id, relation) for s in bench.synsets(relation, 21)]
            if times := [seconds(ask) for ask in asks][1:]:  # the first loads what the relation needs
                median, slow = np.percentile(times, [50, 95])
                yield timed(f"a new {relation} list", median, "P", p, slowest(slow, p))
                again += [seconds(ask) for ask in asks]
        yield timed("a cached list", float(np.median(again)), "P", p)


def batch(bench: Bench) -> Iterator[Row]:
    ids = [synset.id for synset in bench.synsets(Relation.HYPERNYM, bench.options.queries or 1000)]
    with bench.cold() as folder:
        (folder / "list.txt").write_text("\n".join(ids), "utf-8")
        command = [*command_line(bench, "suggest"), "--from", "list.txt", "--relation", "hypernym", "--json"]
        taken = seconds(lambda: subprocess.run(command, cwd=folder, check=True, capture_output=True))
    yield timed(
        "suggest --from, a synset", taken / len(ids), "P", bench.p, f"{len(ids):,} synsets, with start-up"
    )


def command_line(bench: Bench, name: str) -> list[str]:
    settings = bench.options.settings
    given = {"wordnet": bench.view.lexicon.specifier, "model": settings.model, "device": settings.device}
    return [sys.executable, "-m", "lexenrich", name, *(f"--{key}={x}" for key, x in given.items() if x)]
