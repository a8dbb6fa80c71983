"""The whole wordnet as WN-LMF 1.4, with the edits applied."""

from collections.abc import Iterator

from lexenrich.export.net_changes import NetChanges
from lexenrich.export.selection import Obstacles, Selection
from lexenrich.wordnet.difference import Fact, Kind
from lexenrich.wordnet.inventory import Inventory
from lexenrich.wordnet.lmf.whole import whole


def obstacles(net: NetChanges, inventory: Inventory) -> Obstacles:
    lexicon = net.base.lexicon
    if not lexicon.pivot:
        return
    lender = Inventory(inventory.db, lexicon.pivot)

    def states(wordnet: Inventory, link: Fact) -> bool:
        either_way = filter(None, (link, link.inverse))
        return any(
            wordnet.states_link(net.base[x.source].ili, x.kind, net.base[x.target].ili) for x in either_way
        )

    for fact, decision in net.removed.items():
        joins_synsets = not fact.lemma and fact.source in net.view and fact.target in net.view
        if joins_synsets and states(lender, fact) and (lexicon.borrows_links or not states(inventory, fact)):
            yield decision, f"the link is borrowed from {lexicon.pivot}, and can only be removed there"


def notes(selection: Selection, inventory: Inventory) -> Iterator[str]:
    base = selection.net.base
    gone = [fact.source for fact in selection.net.removed if fact.kind is Kind.SYNSET]
    if lent := [id for id in gone if base[id].english and base.lexicon.borrows_links]:
        yield (
            f"{base.lexicon.pivot} still lends the concept of each merged or deleted synset "
            f"({', '.join(lent[:3])}{', ...' * (len(lent) > 3)}), so it will show again, with no words."
        )


def write(selection: Selection, inventory: Inventory) -> Iterator[str]:
    return whole(inventory, selection.net.revision)
