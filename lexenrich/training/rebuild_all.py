"""Rebuilds all the fitted files: `python -m lexenrich.training.rebuild_all EDITS_FOLDER [RANKER]...`."""

import os
import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from lexenrich.ranking.ranker import Ranker
from lexenrich.training.curator_edits import EDITED
from lexenrich.training.doubt_fitting import rebuild_doubts
from lexenrich.training.placing_fitting import rebuild_placing
from lexenrich.training.rebuild import ENGLISH, PORTUGUESE, ranker_on, rebuild, shipped_rankers
from lexenrich.wordnet.catalogue import open_view

_MOST_WORKERS = 4  # each needs about 6 GB


def rebuild_all(edits: Path, names: Sequence[str]) -> None:
    """With `names`, only those rankers. Placing comes last, since it reads the new hypernym ranker."""
    for wordnet in ENGLISH, *EDITED.values():
        Ranker(open_view(wordnet)).prepare()
    os.environ |= dict.fromkeys(("LEXENRICH_THREADS", "OPENBLAS_NUM_THREADS"), "1")
    with ProcessPoolExecutor(min(os.cpu_count() or 1, _MOST_WORKERS), get_context("spawn")) as workers:
        for line in workers.map(partial(rebuild, edits), names or shipped_rankers()):
            print(line, flush=True)
    if not names:
        print(rebuild_doubts(edits))
        rebuild_placing(ranker_on(ENGLISH), ranker_on(PORTUGUESE))


if __name__ == "__main__":
    rebuild_all(Path(sys.argv[1]), sys.argv[2:])
