"""An edited wordnet, as its difference from the installed one, with where each change came from."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from lexenrich.cache import digest
from lexenrich.links import INVERSE
from lexenrich.wordnet.difference import Difference, Fact
from lexenrich.wordnet.pivot import UPWARD
from lexenrich.wordnet.view import View

Metadata = Mapping[str, str]
"""Under wn's names: `source`, `contributor`, `note`, `confidenceScore`..."""


@dataclass(frozen=True)
class Revision:
    base: View
    view: View
    difference: Difference
    provenance: Mapping[Fact, Metadata] = field(default_factory=dict)  # of the added facts

    @property
    def key(self) -> str:
        """Short, and different for different revisions. Empty if nothing changes."""
        if not self.difference:
            return ""
        added = [(fact, self.provenance.get(fact)) for fact in self.difference.added]
        members = [self.view[fact.source].members for fact in self.difference.added]
        return digest(added, members, self.difference.removed, list(self.difference.moved.items()))[:8]


def links_to_own_hierarchy(view: View, ids: Iterable[str]) -> Iterator[Fact]:
    """The links that a wordnet with its own hierarchy needs when it takes in these English concepts.

    They lead up from each concept, and down to the wordnet's own synsets that hang from it.
    """
    concepts = [] if view.lexicon.borrows_links else [id for id in dict.fromkeys(ids) if view[id].ili == id]
    seen = set(concepts)
    for id in concepts:
        for kind in UPWARD:
            children = [child for child in view[id].linked(INVERSE[kind]) if view[child].ili != child]
            for child, parent in (
                *((id, above) for above in view[id].linked(kind)),
                *((c, id) for c in children),
            ):
                yield Fact(kind, child, target=parent)
                yield Fact(INVERSE[kind], parent, target=child)
                if parent not in seen and view[parent].ili == parent:
                    seen.add(parent)
                    concepts.append(parent)
