"""Why the ranker suggests what it does."""

from textual.content import Content

from lexenrich.records import Clusters, Evidence, PatternScore, Synset
from lexenrich.tui import keys
from lexenrich.tui.lines import (
    ACCENT,
    BAD,
    BLANK,
    GENUS,
    GOOD,
    QUIET,
    WORD,
    hanging,
    hints,
    line,
    percent,
    rule,
    spread,
    wrap,
)
from lexenrich.wordnet.view import View

_PLOT_WIDTH, _PLOT_HEIGHT = 32, 7
_BAR = 12


def best_evidence(evidence: Evidence, word: str, width: int) -> list[Content]:
    """The gist, for a small terminal."""
    lines = [_pattern(score, word, width, 1)[0] for score in evidence.patterns[:2]]
    found = line(("Found by ", QUIET), ", ".join(evidence.sources)) if evidence.sources else BLANK
    return [*lines, spread(found, hints(keys.pick(keys.LOOK, "evidence"), width), width)]


def all_evidence(view: View, synset: Synset, evidence: Evidence, word: str, width: int) -> list[Content]:
    sections = {
        "Found by": wrap(line(", ".join(evidence.sources)), width),
        "Patterns": [part for score in evidence.patterns[:5] for part in _pattern(score, word, width, 2)],
        "Named in the definition": wrap(line(synset.gloss).stylize(GENUS, *evidence.span), width, 3)
        if evidence.span
        else [],
        "Neighbours that voted": wrap(line(", ".join(_names(view, evidence.voters))), width, 2),
        "What moved the score": _reasons(evidence.reasons),
        "Clusters": _plot(evidence.clusters, synset.name, word) if evidence.clusters else [],
    }
    return [
        part
        for title, lines in sections.items()
        if lines
        for part in (BLANK, rule(line((title, QUIET)), width), *lines)
    ]


def _names(view: View, ids: tuple[str, ...]) -> list[str]:
    return [view[id].name for id in ids if id in view]


def _pattern(score: PatternScore, word: str, width: int, most: int) -> list[Content]:
    """A prompt that carries a long definition loses its start, so that the filled slot stays in sight."""
    before, _, after = score.prompt.rpartition("____")
    room = max((width - 6) * most - 10 * (most - 1) - len(word) - min(len(after), 30), 12)
    before = before if len(before) <= room else "… " + before[2 - room :].partition(" ")[2]
    label = line((f"{percent(score.probability):>4}  ", QUIET))
    return hanging(label, line(before, (word, "bold underline"), after), width, most)


def _reasons(reasons: tuple[tuple[str, float], ...]) -> list[Content]:
    largest = max((abs(weight) for _, weight in reasons), default=0) or 1
    return [
        line(
            (
                f"{weight:+5.1f} {'▇' * max(1, round(_BAR * abs(weight) / largest)):{_BAR}} ",
                GOOD if weight > 0 else BAD,
            ),
            name,
        )
        for name, weight in reasons[:5]
    ]


def _plot(clusters: Clusters, query: str, candidate: str) -> list[Content]:
    points = clusters.query + clusters.candidate
    if not points:
        return []
    xs, ys = zip(*points, strict=True)

    def cell(value: float, values: tuple[float, ...], cells: int) -> int:
        spread = max(values) - min(values)
        return round((value - min(values)) / spread * (cells - 1)) if spread else cells // 2

    grid = [[" "] * _PLOT_WIDTH for _ in range(_PLOT_HEIGHT)]
    for sign, cluster in ("●", clusters.query), ("○", clusters.candidate):
        for x, y in cluster:
            row, column = grid[-1 - cell(y, ys, _PLOT_HEIGHT)], cell(x, xs, _PLOT_WIDTH)
            row[column] = sign if row[column] in (" ", sign) else "◐"
    verdict = "apart" if clusters.silhouette > 0.25 else "overlapping"
    legend = [
        line(("● ", ACCENT), query),
        line("○ ", candidate),
        BLANK,
        line(("silhouette ", QUIET), (f"{clusters.silhouette:.2f}", WORD)),
        line((verdict, QUIET)),
        BLANK,
        BLANK,
    ]
    return [
        line(("│", QUIET), *((sign, ACCENT if sign == "●" else "") for sign in row), ("│  ", QUIET), note)
        for row, note in zip(grid, legend, strict=True)
    ]
