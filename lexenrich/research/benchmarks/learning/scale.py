"""Times `train` and `evaluate`, as commands, on large projects whose features are in the cache.

Ranking so many queries would take hours, so real lists are dealt out again under other synsets.
"""

import os
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from lexenrich import cache
from lexenrich.project import Project
from lexenrich.ranking.ranker import Ranker
from lexenrich.records import Action, Edit, Relation, Verdict
from lexenrich.research.benchmarks.learning.curator import READ
from lexenrich.research.benchmarks.learning.pools import Item, Pools
from lexenrich.research.benchmarks.options import Row
from lexenrich.store.decision import Decision, new_id
from lexenrich.training.decided_lists import CACHE_NAME, cache_key
from lexenrich.training.questions import questions

_SIZES = (10_000, 100_000)
_POOL = 450


def timings(pools: Pools) -> Iterator[Row]:
    ranker, items = pools.ranker, pools.full(_POOL)
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        if source := pools.options.find("oewn*.xml*"):
            adding = ["-c", "import sys, wn; wn.add(sys.argv[1], progress_handler=None)", str(source)]
            yield {"command": f"wn.add of {source.name}", "decisions": None, "queries": None} | _timed(
                adding, {"WN_DATA_DIR": str(folder / "wn")}
            )
        for size in _SIZES:
            pools.options.progress(f"Timing {size:,} decisions", 0, 0)
            path, own_cache = folder / f"{size}.db", _borrowed_cache(folder / f"cache-{size}")
            queries = _write_project(path, own_cache, ranker, items, size)
            given = "--project", str(path), "--model", ranker.resources.model_name
            for name in "evaluate", "train":
                row: Row = {"command": name, "decisions": size, "queries": queries}
                yield row | _timed(["-m", "lexenrich", name, *given], {"LEXENRICH_CACHE": str(own_cache)})


def _write_project(path: Path, own_cache: Path, ranker: Ranker, items: Sequence[Item], size: int) -> int:
    base = ranker.resources.base
    dealt = dict(zip(base.ids("n"), cycle(items), strict=False))
    verdicts = list(islice((pair for id, item in dealt.items() for pair in _verdicts(id, item)), size))
    with Project(path, base.lexicon.specifier) as project:
        log = project.store.log
        decisions = [
            Decision(new_id("d"), new_id("g"), edit, verdict, "simulated", at)
            for (edit, verdict), at in zip(verdicts, log.next_times(len(verdicts)), strict=True)
        ]
        project.store.write(lambda _: log.append(decisions))
    asked = questions(base, decisions)
    lists = {cache_key(ranker, q): msgspec.msgpack.encode(dealt[q.query.synset].listed) for q in asked}
    cache.KeyValueCache(str(own_cache / CACHE_NAME)).put(lists)
    return len(asked)


def _verdicts(id: str, item: Item) -> Iterator[tuple[Edit, Verdict]]:
    """Rejections down to the first answer, which is accepted."""
    for target in item.listed.labels[:READ]:
        right = target in item.parents
        yield (
            Edit(Action.ADD, Relation.HYPERNYM, id, target, "word"),
            Verdict.ACCEPT if right else Verdict.REJECT,
        )
        if right:
            return


def _borrowed_cache(folder: Path) -> Path:
    """The wordnet and rankers of the user's cache, which the made-up lists must stay out of."""
    folder.mkdir()
    for entry in cache.cache_folder().iterdir():
        if entry.is_dir():
            (folder / entry.name).symlink_to(entry.resolve(), target_is_directory=True)
    return folder


def _timed(arguments: Sequence[str], environment: Mapping[str, str]) -> Row:
    before, start = os.times(), time.perf_counter()
    subprocess.run(
        [sys.executable, *arguments], env={**os.environ, **environment}, check=True, capture_output=True
    )
    seconds, after = time.perf_counter() - start, os.times()
    used = after.children_user + after.children_system - before.children_user - before.children_system
    return {"seconds": seconds, "CPU seconds": used}
