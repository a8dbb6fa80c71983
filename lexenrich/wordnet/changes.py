"""What each edit does to the synsets that it touches, both ends of every link included."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from lexenrich.records import Action, Edit, Relation, SenseLink, Synset
from lexenrich.wordnet.snapshot import INVERSE

if TYPE_CHECKING:
    from lexenrich.wordnet.view import View

LINK_NAMES = {Relation.HYPERNYM: "hypernym", Relation.HYPONYM: "hyponym", Relation.MANNER: "in_manner"}


class Changes:
    """Changed synsets, gathered over a view. `view.with_changes(changes.synsets)` makes them a new view."""

    def __init__(self, view: View) -> None:
        self._view = view
        self.synsets: dict[str, Synset | None] = {}

    def __getitem__(self, id: str) -> Synset:
        return self.synsets.get(id) or self._view[id]

    def __contains__(self, id: str) -> bool:
        return self.synsets[id] is not None if id in self.synsets else id in self._view

    def apply(self, edit: Edit) -> None:
        if edit.source not in self:
            return
        present = edit.action is not Action.REMOVE
        if edit.action is Action.CREATE and edit.target:
            self._create(edit.target, edit)
        if edit.relation is Relation.SYNONYM:
            self.set_member(edit.source, edit.lemma, present)
        elif edit.target is None or edit.target not in self:
            return
        elif edit.relation is Relation.ANTONYM:
            self._set_antonym(edit.source, edit.source_lemma, edit.target, edit.lemma, present)
            self._set_antonym(edit.target, edit.lemma, edit.source, edit.source_lemma, present)
        else:
            self.set_link(edit.source, LINK_NAMES[edit.relation], edit.target, present)

    def set_link(self, source: str, kind: str, target: str, present: bool) -> None:
        for id, name, other in (source, kind, target), (target, INVERSE[kind], source):
            synset = self[id]
            if (other in synset.linked(name)) != present:
                kept = tuple(linked for linked in synset.linked(name) if linked != other)
                links = {**synset.links, name: (*kept, other) if present else kept}
                self.synsets[id] = replace(synset, links={k: ids for k, ids in links.items() if ids})

    def set_member(self, id: str, lemma: str, present: bool) -> None:
        synset = self[id]
        if present and lemma not in synset.members:
            self.synsets[id] = replace(synset, members=(*synset.members, lemma), lexicalized=True)
        elif not present and lemma in synset.members:
            self.synsets[id] = replace(synset, members=tuple(m for m in synset.members if m != lemma))
            self.drop_sense_links(id, lambda link: link.lemma == lemma)

    def drop_sense_links(self, id: str, doomed: Callable[[SenseLink], bool]) -> None:
        """Drop the sense links, in or out, that `doomed` picks when it sees them from this synset's end."""
        synset = self[id]
        self.synsets[id] = replace(synset, sense_links=tuple(x for x in synset.sense_links if not doomed(x)))
        for other in {link.target for link in synset.sense_links} | set(synset.linked("sense_source")):
            if other in self:
                links = self[other].sense_links
                kept = tuple(
                    x
                    for x in links
                    if x.target != id or not doomed(SenseLink(x.kind, x.target_lemma, other, x.lemma))
                )
                if kept != links:
                    self.synsets[other] = replace(self[other], sense_links=kept)

    def _create(self, id: str, edit: Edit) -> None:
        """Creating a synset again rewords it, which is how a draft gets its definition."""
        parent = self[edit.source]
        synset = self[id] if id in self else Synset(id, parent.pos, (edit.lemma,), lexfile=parent.lexfile)
        examples = (edit.example,) if edit.example else synset.examples
        self.synsets[id] = replace(synset, definition=edit.definition or synset.definition, examples=examples)

    def _set_antonym(self, source: str, lemma: str, target: str, target_lemma: str, present: bool) -> None:
        synset = self[source]
        link = SenseLink("antonym", lemma, target, target_lemma)
        if (link in synset.sense_links) != present:
            kept = tuple(other for other in synset.sense_links if other != link)
            self.synsets[source] = replace(synset, sense_links=(*kept, link) if present else kept)
