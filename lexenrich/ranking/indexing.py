"""Builds the index in short steps, between which any waiting query goes first."""

from collections.abc import Callable

from lexenrich.evidence.resources import Resources
from lexenrich.records import Progress


def build_index(resources: Resources, progress: Progress, stop: Callable[[], bool]) -> None:
    with resources.turns.take():
        index = resources.index
        _ = index.wording, index.usage  # or the first query would have to build them
        parts = {"words": resources.word_index.index, "synsets": index.vectors}
        parts |= {f"the dictionary ({code})": x.vectors for code, x in resources.sense_indexes.items()}
    for name, vectors in parts.items():
        steps = vectors.build()
        while not stop():
            with resources.turns.take_when_idle():
                done = next(steps, None)
            if done is None:
                break
            progress(f"Indexing {name}", done, len(vectors.ready))
