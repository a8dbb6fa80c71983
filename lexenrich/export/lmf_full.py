"""The whole wordnet as WN-LMF 1.4, with the edits applied.

It keeps the wordnet's id, and if anything changed, adds a digest of the content to its version. An extension
is merged with its base. Everything that wn stores is kept: forms, pronunciations, tags, counts, frames,
metadata and the order of members. wn does not store comments, the order of a sense's frames, or whether
`members` listed entries or senses. Entries are written for Open English WordNet, and senses for the rest.

- A link comes with its inverse, if it has one. A manner is `in_manner` and `manner_of`.
- A new member is the last sense of the word's entry (of homographs, the first), or has a new entry.
- A removed member's sense goes, with all links to it. An entry left with no senses goes too.
- A respelt or moved member is the same sense, with its id, links, frames, examples and counts. If the new
  spelling has no entry yet, it gets one with the old entry's forms and pronunciations.
- A definition takes the place of the synset's first. Texts borrowed from English are not written.
- A new synset has `ili="in"`, and in English an `ILIDefinition`. A satellite has the part of speech `s`.
- A word, text or link for an empty concept makes a synset that carries the concept's ILI.
- After a merge, the synset that stays has `dc:relation="supersedes i12345"`. A word that both had is one
  sense, with the links and counts of both.
- A deleted synset goes, with its senses and every link to them. A concept that English lends comes back
  empty after its Portuguese synset is merged or deleted.
- A gap is `lexicalized="false"`.

Each new sense, synset, text and link has its decision's id as `dc:identifier`, the annotator as
`dc:contributor`, the day as `dc:date`, any `note`, and the `status` accepted or unreviewed. If the edit was
suggested, `dc:source` is the model and `confidenceScore` its score.

An id spells out what XML forbids there (`R&D` gives `R-26-D`), and the written form is unchanged. A control
character that XML cannot hold becomes U+FFFD.
"""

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
