"""Is a hyponym's cluster of vectors tighter than its hypernym's? (sections 5.5 and 6.4)"""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from lexenrich.errors import InputError
from lexenrich.metrics import interval
from lexenrich.records import POS_NAMES
from lexenrich.research.hyperlex import Pair, Splits
from lexenrich.research.studies import charts, correlations, measures, pairs, regression
from lexenrich.research.studies.contexts import Contexts
from lexenrich.research.studies.measures import Clustering
from lexenrich.research.studies.results import Result, Row, Table
from lexenrich.research.studies.subject import Subject
from lexenrich.wordnet.view import View

FEWEST_CONTEXTS = 5
_FEWEST_PAIRS = 10

Readings = Mapping[bool, Clustering]
"""Without substitution, and with it."""


def run(
    subject: Subject,
    view: View,
    contexts: Contexts,
    data: Sequence[Pair],
    splits: Splits,
    *,
    least: int = FEWEST_CONTEXTS,
    layer: int | None = None,
    seed: int = 0,
) -> Iterator[Result]:
    """Pairs whose words both have at `least` so many sentences. `layer` is the one shown in the terminal."""
    chosen = pairs.balanced(data, splits, pairs.covered(contexts, least), seed)
    if (count := sum(map(len, chosen["v"].values()))) < _FEWEST_PAIRS:
        raise InputError(
            f"Only {count} verb pairs have {least} sentences a word in {contexts.source}, and "
            f"{_FEWEST_PAIRS} are needed. Give a larger --corpus, or lower --min-contexts."
        )
    [layer] = subject.checked([subject.upper_layer if layer is None else layer])
    yield pairs.coverage(data, contexts, least)

    tightness: list[Row] = []
    hypothesis: list[Row] = []
    models: list[Row] = []
    for pos, parts in chosen.items():
        if not (real := [pair for part in parts.values() for pair in part]):
            continue
        made = pairs.synthetic(real)
        readings = {
            x: measures.clustering(subject, contexts, real + made, substitute=x) for x in (False, True)
        }
        if pos == "v":
            verbs = [pair for pair in dict.fromkeys(data) if pair.pos == pos]
            yield from correlations.tables(view, verbs, _only(readings[False], real), subject.layers, layer)
        where = {"pos": POS_NAMES[pos]}
        tightness += [where | row for row in _self_similarity(readings[False], real)]
        hypothesis += [where | row for row in _hypothesis(readings, real, made)]
        models += [where | row for row in _models(subject, view, readings, parts, real, made, seed)]

    widest = max((row for row in tightness if row["pos"] == "verb"), key=lambda row: row["variation"])
    title = f"Self-similarity. A pair of verbs differs most in layer {widest['layer']}"
    yield Table("self-similarity", title, tightness)
    yield charts.self_similarity(tightness)
    title = "The share of pairs whose hyponym has the higher silhouette; by chance, 0.5"
    yield Table("silhouette", title, hypothesis, [row for row in hypothesis if row["layer"] == layer])
    yield charts.silhouette(hypothesis)
    if models:
        title = f"Regression at layer {layer}: the share of signs right (by chance, 0.5), and Spearman"
        yield Table("regression", title, models, _summary([x for x in models if x["layer"] in (None, layer)]))
        yield from charts.regression(models)


def _only(clusters: Clustering, kept: Sequence[Pair]) -> Clustering:
    values = {name: {pair: own[pair] for pair in kept} for name, own in clusters.values.items()}
    return Clustering(values, {pair: clusters.cohesion[pair] for pair in kept})


def _self_similarity(clusters: Clustering, real: Sequence[Pair]) -> Iterator[Row]:
    """`variation` is the thesis's sum of 1 − min / max, divided by the number of pairs."""
    for layer, both in enumerate(
        np.stack([clusters.values["self-similarity"][pair] for pair in real], axis=1)
    ):
        hyponym, hypernym = both.mean(0).tolist()
        variation = float(np.mean(1 - both.min(1) / both.max(1)))
        yield {
            "layer": layer,
            "pairs": len(real),
            "hyponym": hyponym,
            "hypernym": hypernym,
            "variation": variation,
        }


def _hypothesis(readings: Readings, real: Sequence[Pair], made: Sequence[Pair]) -> Iterator[Row]:
    """The synthetic pairs are a control: what holds of them too says nothing of hypernymy."""
    for substitution, clusters in readings.items():
        holds = {pair: measures.difference(x) > 0 for pair, x in clusters.values["silhouette"].items()}
        for layer, own in enumerate(np.array([holds[pair] for pair in real], float).T):
            low, high = interval(own)
            yield {
                "substitution": substitution,
                "layer": layer,
                "pairs": len(real),
                "holds": float(own.mean()),
                "low": low,
                "high": high,
                "synthetic": float(np.mean([holds[pair][layer] for pair in made])) if made else np.nan,
            }


def _models(
    subject: Subject,
    view: View,
    readings: Readings,
    parts: pairs.Parts,
    real: list[Pair],
    made: list[Pair],
    seed: int,
) -> Iterator[Row]:
    inputs: list[tuple[str, bool, int | None, measures.Values]] = [
        (name, False, None, values) for name, values in measures.lexical(view, real + made).items()
    ]
    inputs += [
        (name, substitution, layer, {pair: both[layer] for pair, both in values.items()})
        for substitution, clusters in readings.items()
        for name, values in clusters.values.items()
        for layer in subject.layers
    ]
    for split, folds in regression.schemes(parts, made, seed).items():
        for done, (name, substitution, layer, values) in enumerate(inputs):
            subject.progress("Fitting regressions", done, len(inputs))
            where = {"split": split, "feature": name, "substitution": substitution, "layer": layer}
            yield from (where | row for row in regression.models(values, folds, seed))


def _summary(models: Sequence[Row]) -> list[Row]:
    """A line for each feature, with a column for each task."""
    lines: dict[tuple, Row] = {}
    for row in models:
        own = {name: row[name] for name in ("pos", "split", "feature", "substitution", "tested")}
        lines.setdefault(tuple(own.values()), own)[row["task"] + "_neg" * row["negatives"]] = row["result"]
    return list(lines.values())
