"""How a proposed edit looks: its sentence, every synset that it names, and the reason."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from textual.content import Content

from lexenrich.records import Synset
from lexenrich.review import wording
from lexenrich.review.proposals import Kind, ProposedEdit
from lexenrich.tui.display import synsets
from lexenrich.tui.display.lines import ACCENT, BAD, BLANK, QUIET, WORD, hanging, line, percent, spread, wrap
from lexenrich.wordnet.view import View

_TARGET_ROLES = {Kind.WRONG_PARENT: "to", Kind.REDUNDANT_PARENT: "drop", Kind.SAME_DEFINITION: "into"}
_PRESENT_PARENTS = "from", "keep", "drop"  # their paths would repeat the child's
# Ever tighter: the most lines for one text, and how many of the synsets have their example and path.
_FITS = (8, 9), (3, 9), (2, 2), (3, 1), (2, 1), (2, 0), (1, 0)


def draw_edit(view: View, edit: ProposedEdit, width: int, height: int) -> list[Content]:
    """In the fullest form that fits the height."""
    for most, in_context in _FITS:
        if len(drawn := list(_lines(view, edit, width, most, in_context))) <= height:
            break
    return drawn


def _lines(view: View, edit: ProposedEdit, width: int, most: int, in_context: int) -> Iterator[Content]:
    def labelled(label: str, text: Content, lines: int = most) -> list[Content]:
        return hanging(line((f"{label:>4}  ", QUIET)), text, width, lines)

    heading = line((edit.kind.label, ACCENT), f"  {percent(edit.score)}")
    ids = line((synsets.identity(view[edit.synset]), QUIET))
    gap = [BLANK] if most > 2 else []
    yield spread(heading, ids.truncate(max(width - heading.cell_length - 2, 1), ellipsis=True), width)
    yield from wrap(line((wording.sentence(view, edit), WORD)), width, max(most, 2))
    yield from gap
    for number, (role, id) in enumerate(_named(view, edit)):
        synset = view[id]
        told = synsets.words(synset), synsets.english(synset), _definition(synset, edit)
        yield from labelled(role, Content("  ").join(filter(None, told)), most + (not number))
        if number < in_context and role not in _PRESENT_PARENTS:
            yield from labelled("", synsets.example(synset), 1)
            yield from labelled("", synsets.path(view, id), 1)
    if edit.meaning:
        yield from labelled("·", line((f"{edit.lemma}, in the dictionary", WORD), "  ", edit.meaning))
    yield from gap
    yield from labelled("Why", line(edit.why), most + 1)


def _named(view: View, edit: ProposedEdit) -> list[tuple[str, str]]:
    """The synsets that the curator must weigh, each with its part in the edit."""
    named: list[tuple[str, str | None]] = [("·", edit.synset), ("·", edit.hypernym)]
    if edit.kind is Kind.WRONG_PARENT:
        named += [("from", id) for id in edit.replaces]
    elif edit.kind is Kind.REDUNDANT_PARENT:
        named += [("keep", id) for id in view.parents(edit.synset) if edit.target in view.ancestors(id)]
    named.append((_TARGET_ROLES.get(edit.kind, "·"), edit.target))
    return [(role, id) for role, id in named if id]


def _definition(synset: Synset, edit: ProposedEdit) -> Content:
    """What a rewording drops stands out, since it may be a single mark."""
    shown = synsets.definition(synset)
    for change, start, end, *_ in SequenceMatcher(None, synset.gloss, edit.definition, False).get_opcodes():
        if edit.definition and change != "equal":
            shown = shown.stylize(f"reverse {BAD}", start, end)
    return shown
