"""The columns that the published benchmarks share."""

from lexenrich.metrics import Ranks, hits, interval
from lexenrich.research.benchmarks.options import Row


def hit_columns(ranks: Ranks, name: str) -> Row:
    """`name` is what the benchmark's authors call the share of queries with an answer in the top k."""
    low, high = interval(hits(ranks, 1))
    return {
        "queries": len(ranks),
        f"{name}@1": float(hits(ranks, 1).mean()),
        "low": low,
        "high": high,
        f"{name}@10": float(hits(ranks, 10).mean()),
    }
