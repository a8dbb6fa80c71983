"""Styled lines. Everything shown passes through `line`, so users' text is never read as markup."""

from collections.abc import Iterable

from textual.content import Content
from textual.style import Style

from lexenrich.text import printable
from lexenrich.tui.keys import Shortcut

Part = str | tuple[str, str] | Content

WORD = "bold"
QUIET = "$foreground 64%"
EXAMPLE = "italic $foreground 64%"
ACCENT = "bold $text-accent"
GOOD = "$text-success"
BAD = "$text-error"
CAUTION = "$text-warning"
GENUS = "bold underline $text-accent"
BLANK = Content("")


def line(*parts: Part) -> Content:
    def safe(part: Part) -> Part:
        if isinstance(part, Content):
            return part
        return printable(part) if isinstance(part, str) else (printable(part[0]), part[1])

    return Content.assemble(*map(safe, parts))


def titled(title: str, remark: str) -> Content:
    """A word that stands out, and a remark on it that does not."""
    return line((title, WORD), (f"  {remark}", QUIET))


def wrap(text: Content, width: int, most: int | None = None) -> list[Content]:
    """At most this many lines, the last cut short if need be."""
    if not text.plain:
        return []
    if text.cell_length <= width:
        return [text]
    lines = [part.rstrip() for part in text.wrap(max(width, 10))]
    if most and len(lines) > most:
        lines[most - 1 :] = [Content(" ").join(lines[most - 1 :]).truncate(width, ellipsis=True)]
    return lines


def paragraphs(texts: Iterable[str], width: int, tone: str = QUIET) -> list[Content]:
    """Each text wrapped, and an empty one as a blank line."""
    return [part for text in texts for part in wrap(line((text, tone)), width) or [BLANK]]


def hanging(label: Content, text: Content, width: int, most: int | None = None) -> list[Content]:
    """Wrapped text that stays clear of its label."""
    indent = " " * label.cell_length
    parts = wrap(text, max(width - len(indent), 10), most)
    return [line(indent if n else label, part) for n, part in enumerate(parts)]


def spread(left: Content, right: Content, width: int, fill: str = " ") -> Content:
    """One at each end of the line. The left gives way."""
    left = left.truncate(max(width - right.cell_length - 1, 1), ellipsis=True)
    return line(left, (fill * (width - left.cell_length - right.cell_length), "$foreground 25%"), right)


def rule(title: Content, width: int, aside: Content = BLANK) -> Content:
    return spread(
        line(title, " " if title.plain else ""), line(" " if aside.plain else "", aside), width, "─"
    )


def clickable(text: Content, action: str) -> Content:
    """Textual's own `@click` would paint it in the colour of a link."""
    return text.stylize(Style.from_meta({"action": action}))


def hints(shortcuts: Iterable[Shortcut], width: int) -> Content:
    """As many keys as fit. The last is always kept, since it is the way to help or the way out."""
    shown = [clickable(line((key.names[0], ACCENT), f" {key.hint}"), key.action) for key in shortcuts]
    while len(shown) > 1 and sum(hint.cell_length + 2 for hint in shown) > width + 2:
        del shown[-2]
    return Content("  ").join(shown)


def bar(done: int, total: int, width: int) -> Content:
    filled = min(width, width * done // max(1, total))
    return line(("█" * filled, ACCENT), ("░" * (width - filled), QUIET))


def percent(share: float) -> str:
    return "<1%" if share < 0.005 else ">99%" if share >= 0.995 else f"{share:.0%}"
