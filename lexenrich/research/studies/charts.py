"""The figures of the probe and feature studies, each drawn from the rows of its table."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from typing import Any

from lexenrich.research.studies.measures import CLUSTERED, LEXICAL
from lexenrich.research.studies.results import Chart, Row

_POS = ("verb", "noun")
_COLOURS = {name: f"C{at}" for at, name in enumerate(CLUSTERED + LEXICAL)}
_MEASURES = {"sign": "share of signs right", "spearman": "Spearman with HyperLex"}
_SUBSTITUTION = {False: "own sentences", True: "substitution"}


def self_similarity(rows: Sequence[Row]) -> Chart:
    """Figure 5.3."""

    def draw(figure: Any) -> None:
        level, variation = figure.subplots(1, 2)
        for colour, pos in enumerate(_POS):
            own = _where(rows, pos=pos)
            for side, style in ("hyponym", "-"), ("hypernym", "--"):
                level.plot(*_columns(own, "layer", side), f"C{colour}{style}", label=f"{pos} {side}s")
            variation.plot(*_columns(own, "layer", "variation"), "o-", label=f"{pos}s")
        for axes, label in (level, "mean self-similarity"), (variation, "variation within a pair"):
            axes.set(xlabel="layer", ylabel=label)
            axes.legend()

    return Chart("self-similarity", (10, 4), draw)


def silhouette(rows: Sequence[Row]) -> Chart:
    """Figure 6.13."""

    def draw(figure: Any) -> None:
        figure.suptitle("Pairs whose hyponym has the higher silhouette, with 95% intervals")
        for axes, pos in zip(figure.subplots(1, 2, sharey=True), _POS, strict=True):
            for colour, (substitution, name) in enumerate(_SUBSTITUTION.items()):
                own = _where(rows, pos=pos, substitution=substitution)
                axes.plot(*_columns(own, "layer", "holds"), f"C{colour}o-", label=name)
                axes.plot(
                    *_columns(own, "layer", "synthetic"), f"C{colour}:", label=f"{name}, synthetic pairs"
                )
                axes.fill_between(*_columns(own, "layer", "low", "high"), color=f"C{colour}", alpha=0.12)
            axes.axhline(0.5, color="grey", linewidth=0.7)
            axes.set(title=f"{pos}s", xlabel="layer", ylabel="share of pairs")
        _legend(figure)

    return Chart("silhouette", (10, 4.4), draw)


def regression(rows: Sequence[Row]) -> Iterator[Chart]:
    """Figures 6.8 to 6.12, for each split."""
    for split in dict.fromkeys(row["split"] for row in rows):
        for task in _MEASURES:
            yield Chart(
                f"{task}-{split}", (11, 7), partial(_by_layer, _where(rows, split=split, task=task), task)
            )
        signs = [row for row in _where(rows, split=split, task="sign") if row["feature"] in CLUSTERED]
        yield Chart(f"weights-{split}", (11, 4.4), partial(_weights, signs))


def learning_curves(name: str, curves: dict[str, Sequence[Row]]) -> Chart:
    """Figure 6.7: a panel for each probe."""
    across = min(4, len(curves))
    down = -(-len(curves) // across)

    def draw(figure: Any) -> None:
        for at, (title, rows) in enumerate(curves.items(), 1):
            axes = figure.add_subplot(down, across, at)
            for part in "training", "validation":
                axes.plot(*_columns(rows, "step", f"{part}_loss"), ".-", label=part)
            axes.set(title=title, xlabel=rows[0]["steps_are"], ylabel="loss")
            axes.set_ylim(bottom=0)
        _legend(figure)

    return Chart(f"curves-{name}", (3.2 * across, 2.6 * down + 0.4), draw)


def _by_layer(rows: Sequence[Row], task: str, figure: Any) -> None:
    panels = figure.subplots(2, 2, sharex=True, sharey=True).flat
    for axes, (pos, substitution) in zip(panels, product(_POS, _SUBSTITUTION), strict=True):
        for feature, negatives in product(CLUSTERED, (False, True)):
            own = _where(rows, pos=pos, substitution=substitution, feature=feature, negatives=negatives)
            style, label = (":", f"{feature}, negatives") if negatives else ("o-", feature)
            axes.plot(*_columns(own, "layer", "result"), _COLOURS[feature] + style, label=label)
        baselines = _where(rows, pos=pos, layer=None, negatives=False)
        for row in baselines:
            axes.axhline(row["result"], color=_COLOURS[row["feature"]], linestyle="--", label=row["feature"])
        axes.axhline(0.5 if task == "sign" else 0, color="grey", linewidth=0.7, label="chance")
        tested = max((row["tested"] for row in _where(rows, pos=pos)), default=0)
        title = f"{tested} {pos} pairs, {_SUBSTITUTION[substitution]}"
        axes.set(title=title, xlabel="layer", ylabel=_MEASURES[task])
    _legend(figure)


def _weights(rows: Sequence[Row], figure: Any) -> None:
    accuracy, plane = figure.subplots(1, 2)
    for name in "difference", "ratio":
        accuracy.scatter(*_columns(rows, "result", f"weight_{name}"), s=12, alpha=0.6, label=name)
    accuracy.set(xlabel=_MEASURES["sign"], ylabel="weight")
    for feature in CLUSTERED:
        own = _where(rows, feature=feature)
        plane.scatter(*_columns(own, "weight_difference", "weight_ratio"), s=12, alpha=0.6, label=feature)
    plane.set(xlabel="weight of the difference", ylabel="weight of the ratio")
    plane.set_xscale("symlog")
    plane.xaxis.set_major_formatter("{x:g}")
    for axes in accuracy, plane:
        axes.set_yscale("symlog")  # in layer 0 all of a word's vectors nearly coincide, and weights soar
        axes.yaxis.set_major_formatter("{x:g}")
        axes.legend()


def _legend(figure: Any) -> None:
    figure.legend(*figure.axes[0].get_legend_handles_labels(), loc="outside lower center", ncols=4)


def _where(rows: Sequence[Row], **wanted: object) -> list[Row]:
    return [row for row in rows if all(row[name] == value for name, value in wanted.items())]


def _columns(rows: Sequence[Row], *names: str) -> list[list[float]]:
    return [[row[name] for row in rows] for name in names]
