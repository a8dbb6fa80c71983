"""How well the ranker finds what was accepted, and how the probe improves with more decisions."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from textual.content import Content

from lexenrich.errors import InputError
from lexenrich.project import Project
from lexenrich.tui.dialogs.flow import Asking
from lexenrich.tui.dialogs.pages import Reading
from lexenrich.tui.dialogs.waiting import Waiting
from lexenrich.tui.display.lines import ACCENT, BLANK, CAUTION, QUIET, WORD, line, paragraphs, rule, wrap

if TYPE_CHECKING:
    from lexenrich.training.evaluation import Evaluation, Point

_HEIGHT = 9
_COLUMN = 7
_ROOMY = 110
_LEGEND = "P@k: the share of queries with an accepted answer in the top k. In brackets: the 95% interval."


def evaluate(project: Project) -> Asking:
    """If the curator does not wait, what was ranked by then is in the cache for next time."""
    evaluations = yield Waiting("Evaluating…", lambda report: project.evaluate(curve=True, progress=report))
    if not evaluations:
        raise InputError("Nothing to score yet. It needs 1 more query with an accepted answer.")

    def draw(width: int) -> list[Content]:
        sections = (part for evaluation in evaluations for part in _section(evaluation, width))
        return [*sections, *paragraphs([_LEGEND], width)]

    yield Reading("Evaluation", draw)


def _section(evaluation: Evaluation, width: int) -> list[Content]:
    from lexenrich.training.scores import COLUMNS

    intervals = ("p@1", "p@10", "mrr") if width >= _ROOMY else ("p@1",)
    rows = [[name, *scores.cells(intervals)] for name, scores in evaluation.rows()]
    table = _aligned([["", *COLUMNS], *rows], width) if rows else []
    patterns = len(table) - len(evaluation.by_pattern)
    return [
        rule(line((evaluation.relation, ACCENT)), width),
        *wrap(line((evaluation.headline, WORD)), width),
        *table[:patterns],
        *paragraphs(evaluation.remarks, width, CAUTION),
        *(draw_curve(evaluation.curve) if evaluation.curve else ()),
        *([BLANK, *table[:1], *table[patterns:]] if evaluation.by_pattern else ()),
        BLANK,
    ]


def _aligned(rows: list[list[str]], width: int) -> list[Content]:
    """The names give way to the figures."""
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    room = max(8, min(first, width - sum(widths) - 2 * len(widths)))
    return [
        line(
            line(name).truncate(room, ellipsis=True, pad=True),
            *(f"  {cell:{size}}" for cell, size in zip(cells, widths, strict=True)),
        ).stylize(WORD if "(in use)" in name else "" if name else QUIET)
        for name, *cells in rows
    ]


def draw_curve(curve: Sequence[Point]) -> list[Content]:
    """Held-out P@1 as dots, with their intervals as upright bars."""
    spans = [scores.intervals.get("p@1", (scores.p_at[1],) * 2) for _, scores in curve]
    low = min(span[0] for span in spans)
    step = max(max(span[1] for span in spans) - low, 0.08) / (_HEIGHT - 1)
    low = min(low, 1 - step * (_HEIGHT - 1))

    def level(share: float) -> int:
        return round((share - low) / step)

    drawn = [BLANK, line(("Learning curve: held-out P@1 by the queries that the probe learnt from", QUIET))]
    for row in reversed(range(_HEIGHT)):
        marks = (
            ("●", ACCENT) if level(x.p_at[1]) == row else ("│" if level(a) <= row <= level(b) else "", QUIET)
            for (_, x), (a, b) in zip(curve, spans, strict=True)
        )
        cells = ((f"{mark:^{_COLUMN}}", tone) for mark, tone in marks)
        drawn.append(line((f"{low + row * step:5.2f} ┤", QUIET), *cells))
    return [*drawn, line((" " * 7 + "".join(f"{learnt:^{_COLUMN},}" for learnt, _ in curve), QUIET))]
