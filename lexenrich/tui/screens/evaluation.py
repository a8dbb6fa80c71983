"""How well the ranker finds what was accepted, and how the probe improves with more decisions."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from textual.content import Content

from lexenrich.errors import LexenrichError
from lexenrich.project import Project
from lexenrich.tui.background import Background
from lexenrich.tui.dialogs.questions import Reading
from lexenrich.tui.display.lines import ACCENT, BAD, BLANK, CAUTION, QUIET, WORD, line, rule, wrap

if TYPE_CHECKING:
    from lexenrich.training.evaluation import Evaluation, Point

_HEIGHT = 9
_COLUMN = 7
_ROOMY = 110
_LEGEND = "P@k: the share of queries with an accepted answer in the top k. In brackets: the 95% interval."


class EvaluationScreen(Reading):
    """Closing it stops the work. What was ranked by then is in the cache for next time."""

    def __init__(self, project: Project) -> None:
        super().__init__(self._draw)
        self._project = project
        self._evaluations: Sequence[Evaluation] = ()
        self._state = line(("Loading the decisions…", QUIET))
        self._left = False

    def on_mount(self) -> None:
        background = Background.of(self)

        def progress(task: str, done: int, total: int) -> None:
            if self._left:
                raise LexenrichError("The screen was closed.")
            background.tell(self._show, line((f"{task}… {done} of {total}" if total else f"{task}…", QUIET)))

        background.start(
            lambda: self._project.evaluate(curve=True, progress=progress),
            self._finish,
            lambda reason: self._show(line((f"✗ {reason}", BAD))),
        )

    def on_unmount(self) -> None:
        self._left = True

    def _finish(self, evaluations: Sequence[Evaluation]) -> None:
        self._evaluations = evaluations
        nothing = "Nothing to score yet. It needs 1 more query with an accepted answer."
        self._show(line((_LEGEND, QUIET)) if evaluations else line(nothing))

    def _show(self, state: Content) -> None:
        self._state = state
        self.redraw()

    def _draw(self, width: int) -> list[Content]:
        sections = (part for evaluation in self._evaluations for part in _section(evaluation, width))
        return [line(("Evaluation", WORD)), *sections, *wrap(self._state, width)]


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
        *(part for remark in evaluation.remarks for part in wrap(line((remark, CAUTION)), width)),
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
