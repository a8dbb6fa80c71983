"""A pattern, and the slots in its text: `{A word} is a kind of {mask}.`"""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from lexenrich.errors import InputError
from lexenrich.records import Relation

FORMS = ("plural", "feminine", "gerund", "third", "past", "participle")
SLOTS = {
    "mask": (*FORMS, "same"),
    "word": FORMS,
    "hypernym": FORMS,
    "adverb": (),
    "english": (),
    "definition": (),
    "example": ("before", "word", "after"),
}
MAX_PATTERN_LENGTH = 500

_PIECE = re.compile(r"\{\{|\}\}|\{[^{}]*\}|[{}]|[^{}]+")
_SLOT = re.compile(r"\{\s*(?:(\w+)\s+)?(\w+)\s*(?::\s*(\w+)\s*)?\}")


class Slot(NamedTuple):
    name: str
    form: str
    determiner: str
    capital: bool


@dataclass(frozen=True, slots=True)
class Pattern:
    """A sentence whose blank is filled by a word in `relation` to the query."""

    id: str
    relation: Relation
    pos: tuple[str, ...]
    text: str
    source: str = ""
    ranked: bool = True  # if not, it is listed and can be measured, but the ranker does not run it
    tales: tuple[str, ...] = ()  # the TALES files on which the Portuguese paper gives its accuracy,
    tales_at_10: tuple[str, ...] = ()  # those on which it gives its accuracy@10,
    b2sg: tuple[str, ...] = ()  # and the parts of speech for which it gives its B²SG result

    @property
    def needs(self) -> tuple[str, ...]:
        """The slots that it uses besides the mask."""
        names = (piece.name for piece in pieces(self.text) if isinstance(piece, Slot))
        return tuple(name for name in dict.fromkeys(names) if name != "mask")


@lru_cache(maxsize=4096)
def pieces(text: str) -> tuple[str | Slot, ...]:
    """A pattern's literal text and slots, in order. `{{` and `}}` are literal braces."""
    if len(text) > MAX_PATTERN_LENGTH:
        raise InputError(f"The pattern is longer than {MAX_PATTERN_LENGTH} characters. Shorten it.")
    found = tuple(_piece(piece) for piece in _PIECE.findall(text))
    slots = [piece for piece in found if isinstance(piece, Slot)]
    if [slot.name for slot in slots].count("mask") != 1:
        raise InputError(f"{text!r} needs exactly one {{mask}}, as in '{{word}} is a kind of {{mask}}.'")
    if len(slots) == 1:
        raise InputError(f"{text!r} says nothing of the synset. Add {{word}} or {{definition}}.")
    return found


def _piece(text: str) -> str | Slot:
    if text in ("{{", "}}"):
        return text[0]
    if text[0] not in "{}":
        return text
    match = _SLOT.fullmatch(text)
    if not match:
        raise InputError(f"{text!r} is not a slot. Write one like {{a word}} or {{mask:plural}}.")
    determiner, name, form = (group.lower() for group in match.groups(""))
    if name not in SLOTS:
        raise InputError(f"{text!r} names no slot. Use one of: {', '.join(SLOTS)}.")
    if form and form not in SLOTS[name]:
        choice = f"Use one of: {', '.join(SLOTS[name])}." if SLOTS[name] else "It takes none."
        raise InputError(f"{text!r} asks for an unknown form. {choice}")
    return Slot(name, form, determiner, (match[1] or match[2]).istitle())
