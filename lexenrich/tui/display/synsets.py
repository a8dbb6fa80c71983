"""How a synset looks, from its words alone to its whole card."""

import sys
from itertools import accumulate

from textual.content import Content

from lexenrich.records import POS_NAMES, Synset, lemma_key
from lexenrich.tui.display.lines import BLANK, EXAMPLE, GENUS, QUIET, WORD, line, rule, wrap
from lexenrich.wordnet.view import View

WORDS_IN_A_ROW = 34  # characters


def spelling(synset: Synset, word: str) -> str:
    """The word as this synset writes it, or if it lacks the word, its first."""
    return next((m for m in synset.members or synset.english if lemma_key(m) == lemma_key(word)), synset.name)


def words(synset: Synset, first: str = "", room: int = sys.maxsize) -> Content:
    """Its members, or for a concept that has none, the English ones in brackets. Past `room`, they stop."""
    listed = sorted(synset.members or synset.english or [synset.id], key=lambda member: member != first)
    fitting = sum(length <= room for length in accumulate(len(member) + 2 for member in listed))
    shown = listed[: max(fitting, 1)]
    rest = "".join(f", {member}" for member in shown[1:]) + (", …" if shown != listed else "")
    return line((shown[0], WORD), rest) if synset.members else line((f"[{shown[0]}{rest}]", "italic"))


def english(synset: Synset) -> Content:
    """The English words of a concept that has words of its own too."""
    return line((f"[{', '.join(synset.english)}]", "italic")) if synset.members and synset.english else BLANK


def summary(synset: Synset, first: str = "") -> Content:
    """For one line of a list, where a long run of members must not crowd out the definition."""
    return line(words(synset, first, WORDS_IN_A_ROW), "  ", (synset.gloss, QUIET))


def other_sense(synset: Synset) -> Content:
    return line((f"also {synset.pos}  ", QUIET), summary(synset))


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


def card(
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
    parts = [part for part in (english(synset), definition(synset, genus), example(synset)) if part]
    body = wrap(Content("  ").join(parts), width, 2) if tight else [x for p in parts for x in wrap(p, width)]
    return [*heading, *body, *wrap(path(view, synset.id), width, 1 if tight else 2)]


def preview(view: View, synset: Synset, width: int, first: str = "") -> list[Content]:
    """The card under a list."""
    return [rule(BLANK, width), *card(view, synset, width, first, tight=True)]
