"""The baseline that other times are set against, and a cache that has seen no query."""

import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

import transformers

from lexenrich.cache import cache_folder
from lexenrich.languages.patterns import Prompt
from lexenrich.project import Project
from lexenrich.ranking.ranker import Ranker
from lexenrich.records import Relation, Synset
from lexenrich.research.benchmarks.options import Options, Row
from lexenrich.wordnet.catalogue import open_view
from lexenrich.wordnet.choice import choose
from lexenrich.wordnet.splits import Split, shuffled
from lexenrich.wordnet.view import View

_INDEXES = ("snapshots", "index", "postings", "senses", "sisters", "code", "pieces", "models", "rankers")
BASELINE_MODEL = "bert-base-uncased"
PROMPTS = [
    Prompt(before.format(word), after.format(word))
    for word in ("violin", "sparrow", "canoe", "hammer")
    for before, after in (
        ("A {} is a kind of ", "."),
        ("The {} or any other ", "."),
        ("A ", " is a type of {}."),
        ("The {}, also known as the ", "."),
    )
]


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def median_seconds(work: Callable[[], object], runs: int = 15) -> float:
    work()
    return statistics.median(seconds(work) for _ in range(runs))


def timed(what: str, taken: float, against: str, baseline: float, note: str = "") -> Row:
    return {
        "what": what,
        "seconds": taken,
        "against": against,
        "baseline seconds": baseline,
        "ratio": taken / baseline,
        "note": note,
    }


def slowest(taken: float, p: float) -> str:
    return f"95th percentile {taken:.3f} s, {taken / p:.2f} P"


@contextmanager
def _cache_at(folder: Path) -> Iterator[None]:
    """The folder is named in the environment, so that the commands that are timed use it too."""
    usual = cache_folder()
    os.environ["LEXENRICH_CACHE"] = str(folder)
    try:
        yield
    finally:
        os.environ["LEXENRICH_CACHE"] = str(usual)


class Bench:
    def __init__(self, options: Options) -> None:
        self.options = options

    def fill_mask(self, model: str) -> Callable[[], Any]:
        """Runs the sixteen prompts through the pipeline, as one batch."""
        pipeline = transformers.pipeline("fill-mask", model=model, device=self.options.settings.device)
        texts = [prompt.before + pipeline.tokenizer.mask_token + prompt.after for prompt in PROMPTS]
        return lambda: pipeline(texts, batch_size=len(texts), top_k=50)

    @cached_property
    def p(self) -> float:
        return median_seconds(self.fill_mask(BASELINE_MODEL))

    @cached_property
    def view(self) -> View:
        """The wordnet, indexed."""
        view = open_view(choose(self.options.wordnet).specifier)
        Ranker(view, self.options.settings).prepare(self.options.progress)
        return view

    def project(self, folder: Path) -> Project:
        settings = self.options.settings
        return Project(
            folder / "timed.db", self.view.lexicon.specifier, model=settings.model, device=settings.device
        )

    def synsets(self, relation: Relation, count: int) -> list[Synset]:
        pos = "".join(relation.parts_of_speech)
        found = shuffled(self.view, Split.TEST, pos, self.options.seed + list(Relation).index(relation))
        classes = (synset for synset in found if synset.members and not synset.linked("instance_hypernym"))
        return list(islice(classes, count))

    @contextmanager
    def cold(self, without: str = "") -> Iterator[Path]:
        """A scratch folder, and meanwhile a cache that holds what indexing built and nothing else."""
        _ = self.view
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
            fresh = Path(name) / "cache"
            fresh.mkdir()
            for kept in _INDEXES:
                if kept != without and (cache_folder() / kept).is_dir():
                    (fresh / kept).symlink_to((cache_folder() / kept).absolute())
            with _cache_at(fresh):
                yield Path(name)
