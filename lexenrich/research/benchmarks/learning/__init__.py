"""What the decisions of a simulated curator teach the probe, and what mined patterns add."""

from collections.abc import Iterator

from lexenrich.research.benchmarks.learning import kinds, mined, scale, teaching
from lexenrich.research.benchmarks.learning.pools import Pools
from lexenrich.research.benchmarks.options import Options, Row


def run(options: Options) -> Iterator[Row]:
    pools = Pools(options)
    parts = {
        "probe": lambda: teaching.curators(pools),
        "kinds": lambda: kinds.compare(pools),
        "mining": lambda: mined.compare(options),
        "scale": lambda: scale.timings(pools),
    }
    for name in options.parts(parts):
        yield from parts[name]()
