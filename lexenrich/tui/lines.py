"""Styled lines. Everything shown passes through `line`, so users' text is never read as markup."""

from collections.abc import Iterable

from textual.content import Content
from textual.style import Style

from lexenrich.records import POS_NAMES, Synset
from lexenrich.text import printable
from lexenrich.tui.keys import Key
from lexenrich.wordnet.view import View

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


def hanging(label: Content, text: Content, width: int, most: int) -> list[Content]:
    """Wrapped text that stays clear of its label."""
    indent = " " * label.cell_length
    return [
        line(indent if n else label, part) for n, part in enumerate(wrap(text, width - len(indent), most))
    ]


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


def hints(keys: Iterable[Key], width: int) -> Content:
    """As many keys as fit. The last is always kept, since it is the way to help or the way out."""
    shown = [clickable(line((key.names[0], ACCENT), f" {key.hint}"), key.action) for key in keys]
    while len(shown) > 1 and sum(hint.cell_length + 2 for hint in shown) > width + 2:
        del shown[-2]
    return Content("  ").join(shown)


def bar(done: int, total: int, width: int) -> Content:
    filled = min(width, width * done // max(1, total))
    return line(("█" * filled, ACCENT), ("░" * (width - filled), QUIET))


def percent(share: float) -> str:
    return "<1%" if share < 0.005 else f"{share:.0%}"


def words(synset: Synset, first: str = "") -> Content:
    """Its members, or for a concept that has none, the English ones in brackets."""
    if not synset.members:
        return line((f"[{', '.join(synset.english) or synset.id}]", "italic"))
    members = sorted(synset.members, key=lambda member: member != first)
    return line((members[0], WORD), "".join(f", {member}" for member in members[1:]))


def summary(synset: Synset, first: str = "") -> Content:
    return line(words(synset, first), "  ", (synset.gloss, QUIET))


def identity(synset: Synset) -> str:
    kind = "satellite adjective" if synset.satellite else POS_NAMES.get(synset.pos, synset.pos)
    return " · ".join(dict.fromkeys(filter(None, (kind, synset.id, synset.ili))))


def path(view: View, id: str) -> Content:
    """Adjectives have no hypernyms, and are placed by those that they resemble."""
    if above := view.path(id):
        return line((f"↑ {' › '.join(_name(view[up]) for up in above)}", QUIET))
    similar = ", ".join(_name(view[other]) for other in view[id].linked("similar")[:8])
    return line((f"≈ {similar}", QUIET)) if similar else BLANK


def _name(synset: Synset) -> str:
    return synset.name if synset.members else f"[{synset.name}]"


def definition(synset: Synset, genus: tuple[int, int] | None = None) -> Content:
    if not synset.gloss:
        return line(("No definition.", EXAMPLE))
    return line(synset.gloss).stylize(GENUS, *genus) if genus else line(synset.gloss)


def example(synset: Synset) -> Content:
    examples = synset.examples or synset.english_examples
    return line((f"“{examples[0]}”", EXAMPLE)) if examples else BLANK


def sense(
    view: View,
    synset: Synset,
    width: int,
    first: str = "",
    *,
    tight: bool = False,
    genus: tuple[int, int] | None = None,
) -> list[Content]:
    """A synset in full: members, definition, example and hypernym path. Four lines at most if `tight`."""
    most = 1 if tight else None
    title, ids = words(synset, first), line((identity(synset), QUIET))
    # An id that is broken over two lines can be neither read nor copied.
    apart = not tight and title.cell_length + 2 + ids.cell_length > width
    heading = [*wrap(title, width), *wrap(ids, width)] if apart else wrap(line(title, "  ", ids), width, most)
    english = (
        line((f"[{', '.join(synset.english)}]", "italic")) if synset.members and synset.english else BLANK
    )
    parts = [part for part in (english, definition(synset, genus), example(synset)) if part]
    body = wrap(Content("  ").join(parts), width, 2) if tight else [x for p in parts for x in wrap(p, width)]
    return [*heading, *body, *wrap(path(view, synset.id), width, 1 if tight else 2)]
