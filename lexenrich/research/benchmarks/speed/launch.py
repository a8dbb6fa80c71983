"""From starting the command in a terminal to a usable screen, and the memory that it then holds."""

import os
import re
import select
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from lexenrich.errors import LexenrichError
from lexenrich.records import Relation, Synset
from lexenrich.research.benchmarks.options import Row
from lexenrich.research.benchmarks.speed.lists import command_line
from lexenrich.research.benchmarks.speed.timing import Bench, median_seconds, timed

_IMPORT = "import torch; from transformers import pipeline"
_PATIENCE = 120


def launch(bench: Bench) -> Iterator[Row]:
    importing = median_seconds(lambda: subprocess.run([sys.executable, "-c", _IMPORT], check=True), 3)
    synset = _telling_query(bench)
    with bench.cold() as folder, _terminal(command_line(bench, "annotate"), folder) as (wait, _):
        wait("Search", "")
        yield timed("launch to a first search result", wait(synset.gloss[:12], synset.id), _IMPORT, importing)
    with (
        bench.cold() as folder,
        _terminal([*command_line(bench, "annotate"), synset.id], folder) as (wait, pid),
    ):
        yield timed("launch to first suggestions", wait("unfolds the unlikely", ""), _IMPORT, importing)
        time.sleep(8)  # it ranks the other relations ahead
        if peak := _peak_kilobytes(pid):
            yield {"what": "peak memory of the UI", "GB": peak / 2**20}


def _peak_kilobytes(pid: int) -> int:
    """Of a process and of the children that it has now, such as tokenizers; 0 where there is no /proc."""
    folder = Path(f"/proc/{pid}")
    peak = folder.exists() and re.search(r"VmHWM:\s*(\d+)", (folder / "status").read_text())
    children = (child for listed in folder.glob("task/*/children") for child in listed.read_text().split())
    return (int(peak[1]) if peak else 0) + sum(_peak_kilobytes(int(child)) for child in children)


def _telling_query(bench: Bench) -> Synset:
    """A synset whose list ends in the line that folds the unlikely suggestions away."""
    with bench.cold() as folder:
        project = bench.project(folder)
        for synset in bench.synsets(Relation.HYPERNYM, 20):
            if any(candidate.unlikely for candidate in project.suggest(synset.id, "hypernym", 5).candidates):
                return synset
    raise LexenrichError(f"{bench.view.lexicon.specifier} gives too few suggestions to time. Try another.")


@contextmanager
def _terminal(command: list[str], folder: Path) -> Iterator[tuple[Callable[[str, str], float], int]]:
    """Gives `wait(text, keys)`, which types and tells the seconds from launch to the text, and the pid."""
    ours, theirs = os.openpty()
    environment = os.environ | {"COLUMNS": "120", "LINES": "36", "TERM": "xterm-256color"}
    start = time.perf_counter()
    process = subprocess.Popen(
        command, cwd=folder, env=environment, stdin=theirs, stdout=theirs, stderr=theirs
    )

    def wait(text: str, keys: str) -> float:
        os.write(ours, keys.encode())
        seen = b""
        while text.encode() not in seen:
            if not select.select([ours], [], [], _PATIENCE)[0]:
                raise LexenrichError(f"The UI never showed {text!r}. Run `lexenrich` to see why.")
            seen += os.read(ours, 65536)
        return time.perf_counter() - start

    try:
        yield wait, process.pid
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)
