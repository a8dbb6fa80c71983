"""The Spearman tables of section 5.5.2. Each cell rests on all the items that have both of its features."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from math import isnan, nan

import numpy as np

from lexenrich.research.hyperlex import Pair
from lexenrich.research.spearman import spearman
from lexenrich.research.studies import measures
from lexenrich.research.studies.measures import Clustering, Values
from lexenrich.research.studies.results import Row, Table
from lexenrich.wordnet.view import View

Columns = Mapping[str, np.ndarray]
_SHORT = {"self-similarity": "self-sim"}


def tables(
    view: View, pairs: Sequence[Pair], clusters: Clustering, layers: range, shown: int
) -> Iterator[Table]:
    """For every layer, with the square of the `shown` one for the terminal."""
    lexical = measures.lexical(view, pairs)
    paths = np.array([measures.path_similarity(view, pair) for pair in pairs])
    rows: dict[str, list[Row]] = {"words": [], "pairs": [], "flipped": []}
    for layer in layers:
        values = lexical | {name: _at(own, layer) for name, own in clusters.values.items()}
        columns = {
            "words": _of_words(pairs, values | {"cohesion": _at(clusters.cohesion, layer)}),
            "pairs": _of_pairs(pairs, values, paths, flip=False),
            "flipped": _of_pairs(pairs, values, paths, flip=True),
        }
        for level, own in columns.items():
            rows[level] += [
                {"layer": layer, "a": a, "b": b}
                | dict(zip(("rho", "p", "n"), spearman(own[a], own[b]), strict=True))
                for a, b in combinations(own, 2)
            ]
    subjects = {"words": "verbs", "pairs": "verb pairs", "flipped": "verb pairs and their flips"}
    for level, own_rows in rows.items():
        title = f"Spearman over {subjects[level]}, layer {shown} (* p < .05, ** p < .001)"
        square = _square([row for row in own_rows if row["layer"] == shown])
        yield Table(f"correlations-{level}", title, own_rows, square)


def _at(values: Values, layer: int) -> Values:
    return {pair: both[layer] for pair, both in values.items()}


def _of_words(pairs: Sequence[Pair], values: Mapping[str, Values]) -> Columns:
    hyperness = {pair: np.array([-pair.score, pair.score]) for pair in pairs}
    means = {name: measures.by_word(own) for name, own in {"hyperness": hyperness, **values}.items()}
    words = means["hyperness"]
    return {_SHORT.get(name, name): np.array([own.get(w, nan) for w in words]) for name, own in means.items()}


def _of_pairs(
    pairs: Sequence[Pair], values: Mapping[str, Values], paths: np.ndarray, *, flip: bool
) -> Columns:
    scores = np.array([pair.score for pair in pairs])
    columns = {"score": np.r_[scores, -scores] if flip else scores, "path sim": np.tile(paths, 1 + flip)}
    for name, own in values.items():
        both = np.array([own.get(pair, (nan, nan)) for pair in pairs])
        both = np.concatenate([both, both[:, ::-1]]) if flip else both
        label = _SHORT.get(name, name)
        columns[f"{label} Q"] = measures.ratio(10**both if name == "frequency" else both)
        if name in measures.CLUSTERED:
            columns[f"{label} Δ"] = measures.difference(both)
    return columns


def _square(rows: Sequence[Row]) -> list[Row]:
    """The lower triangle, as the thesis prints it. `n` is that of a row's first cell."""
    columns = dict.fromkeys((row["a"] for row in rows), "")
    lines: dict[str, Row] = {}
    for row in rows:
        line = lines.setdefault(row["b"], {"feature": row["b"], "n": row["n"], **columns})
        stars = "*" * ((row["p"] < 0.05) + (row["p"] < 0.001))
        line[row["a"]] = None if isnan(row["rho"]) else f"{row['rho']:+.2f}{stars}"
    return list(lines.values())
