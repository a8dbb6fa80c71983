"""The whole wordnet as WN-LMF 1.4, with the edits applied."""

from collections.abc import Iterator

from lexenrich.export.net import Net, Obstacles
from lexenrich.wordnet.inventory import Inventory
from lexenrich.wordnet.lmf.whole import whole


def obstacles(net: Net, inventory: Inventory) -> Obstacles:
    lexicon = net.base.lexicon
    if lexicon.pivot and lexicon.borrows_links:
        lender = Inventory(inventory.db, lexicon.pivot)
        for fact, decision in net.removed.items():
            if fact.kind not in ("member", "antonym") and lender.states_link(
                net.base[fact.source].ili, fact.kind, net.base[fact.target].ili
            ):
                yield decision, f"the link is borrowed from {lexicon.pivot}, and can only be removed there"


def write(net: Net, inventory: Inventory) -> Iterator[str]:
    return whole(inventory, net.revision)
