"""The net difference between an installed wordnet and an edited view of it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from lexenrich.cache import digest
from lexenrich.records import Action, Edit, Relation, SenseLink
from lexenrich.wordnet.changes import LINK_NAMES
from lexenrich.wordnet.pivot import UPWARD
from lexenrich.wordnet.snapshot import INVERSE
from lexenrich.wordnet.view import View

Metadata = Mapping[str, str]
"""Under wn's names: `source`, `contributor`, `note`, `confidenceScore`..."""


class Fact(NamedTuple):
    """One thing that a wordnet states. A link is two facts, one from each end."""

    kind: str  # "synset", "member", "gap", or a WN-LMF relation
    source: str
    lemma: str = ""
    target: str = ""
    target_lemma: str = ""

    def holds(self, view: View) -> bool:
        if self.source not in view:
            return False
        synset = view[self.source]
        match self.kind:
            case "synset":
                return True
            case "member":
                return self.lemma in synset.members
            case "gap":
                return not synset.members and not synset.lexicalized
        if self.lemma:
            return SenseLink(self.kind, self.lemma, self.target, self.target_lemma) in synset.sense_links
        return self.target in synset.linked(self.kind)


def facts_of(edit: Edit) -> list[Fact]:
    """What an edit adds or removes."""
    source, target = edit.source, edit.target or ""
    if edit.relation is Relation.SYNONYM:
        return [Fact("member", source, edit.lemma)]
    if edit.relation is Relation.ANTONYM:
        return [
            Fact("antonym", source, edit.source_lemma, target, edit.lemma),
            Fact("antonym", target, edit.lemma, source, edit.source_lemma),
        ]
    kind = LINK_NAMES[edit.relation]
    links = [Fact(kind, source, target=target), Fact(INVERSE[kind], target, target=source)]
    if edit.action is Action.CREATE:
        return [Fact("synset", target), Fact("member", target, edit.lemma), *links]
    return links


def moorings(view: View, added: Iterable[Fact]) -> Iterator[Fact]:
    """The links up from each concept that these facts bring from English into a wordnet's own hierarchy."""
    concepts = [] if view.lexicon.borrows_links else list(dict.fromkeys(fact.source for fact in added))
    seen = set(concepts)
    for id in concepts:
        for kind in UPWARD if view[id].ili == id else ():
            for parent in view[id].linked(kind):
                yield Fact(kind, id, target=parent)
                yield Fact(INVERSE[kind], parent, target=id)
                if parent not in seen:
                    seen.add(parent)
                    concepts.append(parent)


@dataclass(frozen=True)
class Revision:
    view: View
    added: Mapping[Fact, Metadata] = field(default_factory=dict)  # each with its provenance
    removed: Sequence[Fact] = ()

    @property
    def key(self) -> str:
        """Short, and different for different revisions. Empty if nothing changes."""
        if not self.added and not self.removed:
            return ""
        new = [self.view[fact.source] for fact in self.added if fact.kind == "synset"]
        return digest(dict(self.added), list(self.removed), [(s.definition, s.examples) for s in new])[:8]
