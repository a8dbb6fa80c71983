"""Times the product against baselines from the same run. P is the fill-mask pipeline on sixteen prompts."""

from collections.abc import Iterator

from lexenrich.research.benchmarks.options import Options, Row
from lexenrich.research.benchmarks.speed import engine, keys, launch, lists, record, scale
from lexenrich.research.benchmarks.speed.timing import Bench

PARTS = {
    "prompts": engine.prompts,
    "lists": lists.lists,
    "batch": lists.batch,
    "keys": keys.keys,
    "launch": launch.launch,
    "index": engine.indexing,
    "scale": scale.scale,
    "record": record.record,
}


def run(options: Options) -> Iterator[Row]:
    """Only the prompts, unless parts are named or a wordnet is: the rest need its index, and minutes."""
    parts = options.parts(PARTS)
    if not options.only:
        parts = (
            [part for part in parts if part not in ("scale", "record")] if options.wordnet else ["prompts"]
        )
    bench = Bench(options)
    for part in parts:
        options.progress(f"Timing {part}", 0, 0)
        yield from PARTS[part](bench)
