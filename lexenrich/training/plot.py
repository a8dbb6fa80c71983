"""The learning curves as a picture."""

from collections.abc import Sequence
from pathlib import Path

from matplotlib.figure import Figure

from lexenrich.errors import InputError
from lexenrich.files import atomic_write
from lexenrich.training.evaluation import Evaluation
from lexenrich.training.scores import queries

FORMATS = ("png", "svg", "pdf")


def format_of(path: Path) -> str:
    if (format := path.suffix.lower().removeprefix(".")) not in FORMATS:
        raise InputError(f"{path} names no kind of picture. End it in .{', .'.join(FORMATS)}.")
    return format


def save_curves(evaluations: Sequence[Evaluation], path: Path) -> None:
    """A panel for each relation that has a curve."""
    drawn = [evaluation for evaluation in evaluations if evaluation.curve]
    if not drawn:
        needs = min((evaluation.needs for evaluation in evaluations if not evaluation.gold), default=0)
        remedy = f"It needs {queries(needs, 'more ')}" if needs else "Decide more queries"
        raise InputError(f"There is no learning curve to plot yet. {remedy} with an accepted answer.")
    figure = Figure(figsize=(4.5 * len(drawn), 3.8), layout="constrained")
    for axes, evaluation in zip(figure.subplots(1, len(drawn), squeeze=False)[0], drawn, strict=True):
        sizes, scores = zip(*evaluation.curve, strict=True)
        for k, marker in (1, "o"), (10, "s"):
            (curve,) = axes.plot(sizes, [each.p_at[k] for each in scores], marker=marker, label=f"P@{k}")
            if scores[0].intervals:
                lows, highs = zip(*(each.intervals[f"p@{k}"] for each in scores), strict=True)
                axes.fill_between(sizes, lows, highs, color=curve.get_color(), alpha=0.15)
        axes.axhline(scores[0].p_at[1], color="grey", linestyle="--", label="starting ranker, P@1")
        title = f"{evaluation.relation}: {scores[0].queries:,} held-out queries"
        axes.set(title=title, xlabel="queries that the probe learnt from", ylim=(0, 1.02))
        axes.legend(loc="lower right")
    with atomic_write(path) as file:
        figure.savefig(file, format=format_of(path), dpi=150)
