"""Saving edits into a long log, exporting many, and importing many synsets. Times are of the CPU alone."""

import random
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from lexenrich.errors import InputError, LexenrichError
from lexenrich.export import FORMATS
from lexenrich.project import Project
from lexenrich.records import Action, Edit, Relation, Synset, Verdict
from lexenrich.research.benchmarks.options import Row
from lexenrich.research.benchmarks.speed.timing import Bench, timed
from lexenrich.store.decision import Decision, new_id
from lexenrich.wordnet.view import View

LOG_SIZE = 100_000
RUNS = 15
MIXED_EDITS = 2_000
IMPORTS = {"under one parent": 20_000, "in a chain": 5_000}


def record(bench: Bench) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with Project(folder / "long.db", bench.options.wordnet) as project:
            yield from _saving(project, random.Random(bench.options.seed), bench.options.queries or LOG_SIZE)
            wordnet, base = project.wordnet, project.base
        parent = next(id for id in base.ids("n") if base.hyponyms(id))
        yield from _exporting(folder, wordnet, random.Random(bench.options.seed))
        for shape, most in IMPORTS.items():
            sizes = (most := min(most, bench.options.queries or most)) // 10, most
            few, many = (_importing(folder / f"{shape} {n}", wordnet, parent, n, shape) for n in sizes)
            for step, taken, baseline in zip(("importing", "status after"), many, few, strict=True):
                what = f"{step} {sizes[1]:,} new synsets {shape}"
                yield timed(what, taken, f"{sizes[0]:,} of them", baseline, "linear growth is a ratio of 10")


def _edits(project: Project) -> dict[str, Callable[[Synset, Synset], object]]:
    """Each kind of edit, of the first of two siblings."""
    return {
        "decide": lambda a, _: project.decide(a.id, "synonym", "new word", "accept"),
        "define": lambda a, _: project.define(a.id, f"a new definition of {a.id}"),
        "example": lambda a, _: project.example(a.id, "a new example"),
        "rename": lambda a, _: project.rename(a.id, a.name, "new word"),
        "transfer": lambda a, b: project.transfer(a.id, a.name, b.id),
        "order": lambda a, _: project.order(a.id, a.members[1:2]),
        "link": lambda a, b: project.link(a.id, "also", b.id),
        "create": lambda a, _: project.create("new word", a.id, f"a new kind of {a.id}"),
        "split": lambda a, _: project.split(a.id, [a.name], f"a part of {a.id}"),
        "merge": lambda a, b: project.merge(a.id, b.id),
        "delete": lambda a, _: project.delete(a.id),
    }


def _exporting(folder: Path, wordnet: str, chance: random.Random) -> Iterator[Row]:
    """Every export replays the edits at least once, as opening the project does."""
    with Project(folder / "mixed.db", wordnet) as project:
        pairs = islice(_siblings(project.base, chance), MIXED_EDITS)
        for pair, edit in zip(pairs, cycle(_edits(project).values())):
            with suppress(LexenrichError):  # an earlier edit may have taken its synset away
                edit(*pair)
    with Project(folder / "mixed.db") as project:
        _ = project.base
        opening, made = _cpu_seconds(lambda: project.view), len(project.history())
        for format in FORMATS:
            with suppress(InputError):  # ewe is for one wordnet only
                taken = _cpu_seconds(partial(project.export, folder / format, format))
                yield timed(f"exporting {made:,} mixed edits as {format}", taken, "replaying them", opening)


def _saving(project: Project, chance: random.Random, size: int) -> Iterator[Row]:
    """Each edit is undone before the next, so that all meet the same log."""
    _fill(project, chance, size)
    pairs, edits = islice(_siblings(project.base, chance), RUNS), _edits(project)
    saving: dict[str, list[float]] = {name: [] for name in (*edits, "undo")}
    for pair in pairs:
        for name, edit in edits.items():
            saving[name].append(_cpu_seconds(partial(edit, *pair)))
            saving["undo"].append(_cpu_seconds(project.undo))
    medians = {name: statistics.median(times) for name, times in saving.items()}
    baseline = medians.pop("decide")
    for name, taken in medians.items():
        yield timed(f"{name}, with {size:,} in the log", taken, "accepting a synonym", baseline)


def _fill(project: Project, chance: random.Random, size: int) -> None:
    """Verdicts on made-up synonyms, a tenth of them accepted."""
    ids, log = list(project.base.ids()), project.store.log
    decisions = []
    for number, at in enumerate(log.next_times(size)):
        edit = Edit(Action.ADD, Relation.SYNONYM, chance.choice(ids), None, f"word {number}")
        verdict = Verdict.REJECT if number % 10 else Verdict.ACCEPT
        decisions.append(Decision(new_id("d"), new_id("g"), edit, verdict, "simulated", at))
    project.store.write(lambda _: log.append(decisions))


def _siblings(view: View, chance: random.Random) -> Iterator[tuple[Synset, Synset]]:
    """Pairs of nouns under one parent, the first with several members."""
    nouns = list(view.ids("n"))
    for synset in map(view.__getitem__, chance.sample(nouns, len(nouns))):
        if len(synset.members) > 1 and len(parents := view.hypernyms(synset.id)) == 1:
            others = [id for id in view.hyponyms(parents[0]) if id != synset.id]
            yield from ((synset, view[id]) for id in others[:1])


def _importing(stem: Path, wordnet: str, parent: str, count: int, shape: str) -> tuple[float, float]:
    """The time to import so many new synsets, and then for `status` in a project opened anew."""
    lines = ["synset,relation,target,verdict,definition,new_synset"]
    for number in range(count):
        above = f"new-{number - 1}-n" if number and shape == "in a chain" else parent
        lines.append(f"{above},hyponym,word {number},accept,the meaning of word {number},new-{number}-n")
    table, path = stem.with_suffix(".csv"), stem.with_suffix(".db")
    table.write_text("\n".join(lines), "utf-8")
    with Project(path, wordnet) as project:
        project.mark(parent, "synonym", "skip")  # the first write loads the wordnet and makes the file
        importing = _cpu_seconds(partial(project.import_file, table))
    with Project(path) as project:
        _ = project.base
        return importing, _cpu_seconds(project.status)


def _cpu_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start
