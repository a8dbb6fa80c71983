"""Why the ranker suggests what it does."""

from collections.abc import Iterator

from textual.content import Content

from lexenrich.suggestions import Clusters, Evidence, PatternScore
from lexenrich.tui.display.lines import ACCENT, BAD, BLANK, GOOD, QUIET, hanging, line, percent, rule, wrap
from lexenrich.wordnet.view import View

_PLOT_WIDTH, _PLOT_HEIGHT, _LEGEND_WIDTH = 32, 6, 20
_BAR = 12


def gist(evidence: Evidence, word: str, width: int, most: int) -> list[Content]:
    """For a small terminal, the most telling line first. A finding takes `most` lines at most."""
    patterns = [_pattern(score, word, width, 1)[0] for score in evidence.patterns[:3]]
    return [*_findings(evidence, width, most), *patterns, _sources(evidence)]


def all_evidence(view: View, evidence: Evidence, query: str, word: str, width: int) -> list[Content]:
    """But for the place where the definition names the word, which the synset's card underlines."""
    voters = dict.fromkeys(view[id].name for id in evidence.voters if id in view)
    sections = {
        "Patterns": [part for score in evidence.patterns[:5] for part in _pattern(score, word, width, 2)],
        "Neighbours that voted": wrap(line(", ".join(voters)), width, 2),
        "What moved the score": list(_reasons(evidence.reasons)),
        "Clusters": _plot(evidence.clusters, query, word, width) if evidence.clusters else [],
    }
    drawn = [BLANK, *_findings(evidence, width, None), *wrap(_sources(evidence), width)]
    for title, lines in sections.items():
        drawn += [rule(line((title, QUIET)), width), *lines] if lines else []
    return drawn


def _findings(evidence: Evidence, width: int, most: int | None) -> Iterator[Content]:
    for text in evidence.findings:
        yield from hanging(line(("· ", QUIET)), line(text), width, most)


def _sources(evidence: Evidence) -> Content:
    return line(("Found by ", QUIET), ", ".join(evidence.sources)) if evidence.sources else BLANK


def _pattern(score: PatternScore, word: str, width: int, most: int) -> list[Content]:
    """A prompt that carries a long definition loses its start, so that the filled slot stays in sight."""
    before, _, after = score.prompt.rpartition("____")
    room = max((width - 6) * most - 10 * (most - 1) - len(word) - min(len(after), 30), 12)
    before = before if len(before) <= room else "… " + before[2 - room :].partition(" ")[2]
    label = line((f"{percent(score.probability):>4}  ", QUIET))
    return hanging(label, line(before, (word, "bold underline"), after), width, most)


def _reasons(reasons: tuple[tuple[str, float], ...]) -> Iterator[Content]:
    largest = max((abs(weight) for _, weight in reasons), default=0) or 1
    for name, weight in reasons[:5]:
        bar = "▇" * max(1, round(_BAR * abs(weight) / largest))
        yield line((f"{weight:+5.1f} {bar:{_BAR}} ", GOOD if weight > 0 else BAD), name)


def _plot(clusters: Clusters, query: str, candidate: str, width: int) -> list[Content]:
    points = clusters.query + clusters.candidate
    if not points:
        return []
    xs, ys = zip(*points, strict=True)

    def cell(value: float, values: tuple[float, ...], cells: int) -> int:
        spread = max(values) - min(values)
        return round((value - min(values)) / spread * (cells - 1)) if spread else cells // 2

    columns = max(8, min(_PLOT_WIDTH, width - _LEGEND_WIDTH))
    grid = [[" "] * columns for _ in range(_PLOT_HEIGHT)]
    for sign, cluster in ("●", clusters.query), ("○", clusters.candidate):
        for x, y in cluster:
            row, column = grid[-1 - cell(y, ys, _PLOT_HEIGHT)], cell(x, xs, columns)
            row[column] = sign if row[column] in (" ", sign) else "◐"
    verdict = "apart" if clusters.silhouette > 0.25 else "overlapping"
    legend = [
        line(("● ", ACCENT), query),
        line("○ ", candidate),
        BLANK,
        line(("silhouette ", QUIET), f"{clusters.silhouette:.2f}"),
        line((verdict, QUIET)),
        BLANK,
    ]
    return [
        line(("│", QUIET), line("".join(row)).highlight_regex("●", style=ACCENT), ("│  ", QUIET), note)
        for row, note in zip(grid, legend, strict=True)
    ]
