"""A WN-LMF 1.4 extension, which can only add."""

from collections.abc import Iterator

from lexenrich.export.net import Net, Obstacles
from lexenrich.wordnet.inventory import Inventory
from lexenrich.wordnet.lmf.extension import extension


def obstacles(net: Net, inventory: Inventory) -> Obstacles:
    for decision in net.removed.values():
        yield decision, "an extension cannot remove anything"
    for fact, decision in net.added.items():
        if fact.kind == "gap" and inventory.has("synsets", fact.source):
            yield decision, "an extension cannot mark a synset of its base as a gap"


def write(net: Net, inventory: Inventory) -> Iterator[str]:
    return extension(inventory, net.revision)
