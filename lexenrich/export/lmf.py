"""A WN-LMF 1.4 extension, which can only add.

Its additions are written as `lmf_full` describes. The extension of `oewn:2024` is `oewn-lexenrich:2024+` and
eight hex digits that follow its content, because `wn.add` silently skips a version that it has.
"""

from collections.abc import Iterator

from lexenrich.export.net_changes import NetChanges
from lexenrich.export.selection import Obstacles, Selection
from lexenrich.wordnet.difference import Fact, Kind
from lexenrich.wordnet.inventory import Inventory
from lexenrich.wordnet.lmf.extension import extension

_FIXED_IN_BASE = {
    Kind.GAP: "mark a synset of its base as a gap",
    Kind.ORDER: "reorder the members of its base",
    Kind.LEXFILE: "change the lexicographer file of a synset of its base",
}


def obstacles(net: NetChanges, inventory: Inventory) -> Obstacles:
    yield from takings(net)
    for fact, decision in net.added.items():
        if fact.kind in _FIXED_IN_BASE and inventory.has("synsets", fact.source):
            yield decision, f"an extension cannot {_FIXED_IN_BASE[Kind(fact.kind)]}"
        elif fact.kind is Kind.FRAME and inventory.senses(fact.sense):
            yield decision, "an extension cannot change the frames of a sense of its base"


def takings(net: NetChanges) -> Obstacles:
    """The decisions that take something of the installed wordnet away, or out of its place."""
    for decision in net.moved.values():
        yield decision, "an extension cannot respell or move a sense"
    for fact, decision in net.removed.items():
        if not _goes_unsaid(fact):
            what = "reword a definition" if fact.kind is Kind.DEFINITION else "remove anything"
            yield decision, f"an extension cannot {what}"


def write(selection: Selection, inventory: Inventory) -> Iterator[str]:
    return extension(inventory, selection.net.revision)


def _goes_unsaid(fact: Fact) -> bool:
    """A word fills a gap, and the lexicographer file that an empty concept had was only borrowed."""
    return fact.kind in (Kind.GAP, Kind.LEXFILE)
