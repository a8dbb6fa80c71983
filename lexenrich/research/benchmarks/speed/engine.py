"""The two kinds of model run, each against the library that people usually use for it."""

import random
import statistics
from collections.abc import Iterator

from lexenrich.index.synsets import text_of
from lexenrich.index.vectors import Vectors
from lexenrich.models.defaults import ENCODERS
from lexenrich.models.encoder import Encoder
from lexenrich.models.masked import MaskedLM
from lexenrich.research.benchmarks.options import Row
from lexenrich.research.benchmarks.speed.timing import (
    BASELINE_MODEL,
    PROMPTS,
    Bench,
    median_seconds,
    seconds,
    timed,
)

_TEXTS = 6000


def prompts(bench: Bench) -> Iterator[Row]:
    settings = bench.options.settings
    name = settings.model or BASELINE_MODEL
    model, pipeline = MaskedLM(name, settings.device, cached=False), bench.fill_mask(name)
    overlap = statistics.mean(
        len(dict(ours).keys() & {guess["token"] for guess in theirs[:10]}) / 10
        for ours, theirs in zip(model.top(PROMPTS), pipeline(), strict=True)
    )
    baseline, taken = median_seconds(pipeline), median_seconds(lambda: model.top(PROMPTS, 50))
    row = timed("sixteen prompts", taken, "fill-mask pipeline", baseline, f"{name}, {model.engine.precision}")
    yield row | {"speed-up": baseline / taken, "top-10 overlap": overlap}


def indexing(bench: Bench) -> Iterator[Row]:
    try:
        from sentence_transformers import SentenceTransformer
    except ImportError:
        yield {"what": "indexing", "note": 'not run: pip install ".[benchmarks]" for its baseline'}
        return
    view, device = bench.view, bench.options.settings.device
    ids = list(view.ids())
    texts = [text_of(view[id]) for id in random.Random(0).sample(ids, min(len(ids), _TEXTS))]
    theirs = SentenceTransformer(ENCODERS["en"], device=device)
    with bench.cold(without="index"):
        vectors = Vectors(Encoder(ENCODERS["en"], device), "timed", len(texts), texts.__getitem__)
        taken = seconds(lambda: list(vectors.build()))
    yield timed(
        f"indexing {len(texts):,} synsets",
        taken,
        "sentence-transformers",
        seconds(lambda: theirs.encode(texts)),
    )
