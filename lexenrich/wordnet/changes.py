"""What each edit does to the synsets that it touches, both ends of every link included."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from statistics import mode
from typing import TYPE_CHECKING, Any

from lexenrich.links import INVERSE, SENSE_INVERSE
from lexenrich.records import Action, Aspect, Edit, Relation, Sense, SenseLink, Synset
from lexenrich.wordnet.growing import GrowingLinks
from lexenrich.wordnet.lexfiles import DEFAULT_LEXFILES
from lexenrich.wordnet.snapshot import Snapshot

if TYPE_CHECKING:
    from lexenrich.wordnet.view import View

LINK_NAMES = {
    r: name for r in Relation if r is not Relation.ANTONYM and (name := Edit(Action.ADD, r, "").link)
}
"""The WN-LMF name of each suggested relation that joins two synsets."""

_MANY_LINKS = 500


def origin(snapshot: Snapshot, synset: Synset, lemma: str) -> Sense | None:
    if lemma in synset.origins:
        return synset.origins[lemma]
    installed = synset.id in snapshot.rows and lemma in snapshot.read(synset.id).members
    return Sense(synset.id, lemma) if installed else None


def usual_frames(synset: Synset) -> tuple[str, ...]:
    """The frames that a new sense starts with: those that all the members share, or else the first one's."""
    framed = [synset.frames_of(member) for member in synset.members if synset.frames_of(member)]
    first = framed[0] if framed else ()
    return tuple(frame for frame in first if all(frame in own for own in framed)) or first


class Changes:
    """Changed synsets, gathered over a view. `view.with_changes(changes.synsets)` makes them a new view."""

    def __init__(self, view: View, owner: object = None) -> None:
        self._view = view
        self._owner = owner or object()
        self.synsets: dict[str, Synset | None] = {}

    def __getitem__(self, id: str) -> Synset:
        return self.synsets.get(id) or self._view[id]

    def __contains__(self, id: str) -> bool:
        return self.synsets[id] is not None if id in self.synsets else id in self._view

    def lacks(self, edit: Edit) -> Sense | None:
        """The sense, or with no lemma the synset, that the edit needs and that is not there."""
        if edit.action is Action.CREATE:
            return None if edit.relation is Aspect.SYNSET or edit.source in self else Sense(edit.source, "")
        if self._is_done(edit):
            return None
        for id in edit.synsets:
            if id not in self:
                return Sense(id, "")
        rests = edit.action in (Action.RENAME, Action.TRANSFER, Action.SET)
        needed = edit.senses[:1] if rests else edit.senses if edit.action is Action.ADD and edit.link else ()
        return next((sense for sense in needed if not self._has(sense)), None)

    def apply(self, edit: Edit) -> None:
        """No rule is checked. An edit that `lacks` something does nothing."""
        if self.lacks(edit) or self._is_done(edit):
            return
        source, target, present = edit.source, edit.target or "", edit.action is not Action.REMOVE
        if edit.action is Action.CREATE:
            self._create(edit)
        elif edit.action is Action.SET:
            self._set(edit)
        elif edit.action in (Action.RENAME, Action.TRANSFER):
            self._move_sense(*edit.senses)
        elif edit.action in (Action.MERGE, Action.DELETE):
            self._retire(source, target)
        elif edit.relation is Aspect.EXAMPLE:
            self._update(source, examples=_with(self[source].examples, edit.example, present))
        elif edit.relation is Relation.SYNONYM and edit.lemma:
            self.set_member(source, edit.lemma, present)
        elif (kind := edit.link) and target and edit.source_lemma:
            self.set_sense_link(source, SenseLink(kind, edit.source_lemma, target, edit.lemma), present)
        elif kind and target:
            if kind == "similar" and present:
                self._become_satellite(source, target)
            self.set_link(source, kind, target, present)

    def set_link(self, source: str, kind: str, target: str, present: bool) -> None:
        self._set_one_way(source, kind, target, present)
        if kind in INVERSE:
            self._set_one_way(target, INVERSE[kind], source, present)
        elif present:
            self._note_incoming(target, source)

    def set_sense_link(self, source: str, link: SenseLink, present: bool) -> None:
        self._update(source, sense_links=_with(self[source].sense_links, link, present))
        if link.kind in SENSE_INVERSE:
            back = SenseLink(SENSE_INVERSE[link.kind], link.target_lemma, source, link.lemma)
            self._update(link.target, sense_links=_with(self[link.target].sense_links, back, present))
        elif present:
            self._note_incoming(link.target, source)

    def set_member(self, id: str, lemma: str, present: bool) -> None:
        synset = self[id]
        if present and lemma not in synset.members:
            self._add_member(Sense(id, lemma), None, usual_frames(synset))
        elif not present and lemma in synset.members:
            self._drop_member(Sense(id, lemma))
            self.drop_sense_links(id, lambda link: link.lemma == lemma)

    def drop_sense_links(self, id: str, doomed: Callable[[SenseLink], bool]) -> None:
        """Drop the sense links, in or out, that `doomed` picks when it sees them from this synset's end."""
        for other in self._sense_neighbours(id):
            kept = tuple(
                x
                for x in self[other].sense_links
                if not (other == id and doomed(x))
                and not (x.target == id and doomed(SenseLink(x.kind, x.target_lemma, other, x.lemma)))
            )
            self._update(other, sense_links=kept)

    def _has(self, sense: Sense) -> bool:
        return sense.synset in self and sense.lemma in self[sense.synset].members

    def _is_done(self, edit: Edit) -> bool:
        """Whether a colleague, or a new edition, has made this very change already."""
        source, target = edit.source, edit.target or ""
        if edit.action is Action.DELETE:
            return source not in self and (source in self.synsets or source in self._view.changed)
        if edit.action is Action.MERGE:
            return source not in self and target in self and source in self[target].supersedes
        if edit.action in (Action.RENAME, Action.TRANSFER):
            old, new = edit.senses
            return self._has(new) and not self._has(old)
        return False

    def _update(self, id: str, **values: Any) -> None:
        synset = self[id]
        if any(getattr(synset, name) != value for name, value in values.items()):
            self.synsets[id] = replace(synset, **values)

    def _set_one_way(self, id: str, kind: str, other: str, present: bool) -> None:
        synset = self[id]
        if present and type(synset.links) is GrowingLinks and synset.links.owner is self._owner:
            synset.links.add(kind, other)
            self.synsets[id] = synset
        elif (other in (linked := synset.linked(kind))) != present:
            links = {
                k: ids for k, ids in {**synset.links, kind: _with(linked, other, present)}.items() if ids
            }
            grows = present and len(linked) > _MANY_LINKS
            self.synsets[id] = replace(synset, links=GrowingLinks(links, self._owner) if grows else links)

    def _note_incoming(self, id: str, source: str) -> None:
        self._update(id, incoming=_with(self[id].incoming, source, True))

    def _sense_neighbours(self, id: str) -> list[str]:
        """The synset itself, and those that may have a link to one of its senses."""
        synset = self[id]
        ids = id, *(link.target for link in synset.sense_links), *synset.incoming
        return [other for other in dict.fromkeys(ids) if other in self]

    def _add_member(self, sense: Sense, continues: Sense | None, frames: Iterable[str]) -> None:
        """A word that is there already keeps its place, and gains the frames."""
        synset, lemma = self[sense.synset], sense.lemma
        known = origin(self._view.snapshot, synset, lemma)
        origins = synset.origins
        if known != continues and not (known and lemma in synset.members):
            origins = {**origins, lemma: continues}
        self._update(synset.id, members=_with(synset.members, lemma, True), lexicalized=True, origins=origins)
        if own := tuple(sorted({*synset.frames_of(lemma), *frames})):
            pooled = tuple(sorted({*synset.frames, *own}))
            self._update(synset.id, member_frames={**synset.member_frames, lemma: own}, frames=pooled)

    def _drop_member(self, sense: Sense) -> None:
        synset, lemma = self[sense.synset], sense.lemma
        self.synsets[synset.id] = replace(
            synset,
            members=_with(synset.members, lemma, False),
            member_frames={m: frames for m, frames in synset.member_frames.items() if m != lemma},
            origins={m: found for m, found in synset.origins.items() if m != lemma},
        )

    def _move_sense(self, old: Sense, new: Sense) -> None:
        """Its frames and links follow it, but for a link that would then lead nowhere but to itself."""
        before = self[old.synset]
        if not self._origin(new) and self._has(new):  # the frames that it started with were a guess
            self._set_frames(
                new, () if before.frames_of(old.lemma) else self[new.synset].frames_of(new.lemma)
            )
        neighbours, joins = self._sense_neighbours(old.synset), self._has(new)
        self._add_member(new, self._origin(old), before.frames_of(old.lemma))
        self._drop_member(old)
        if old.synset == new.synset and not joins:
            self._update(
                old.synset, members=tuple(new.lemma if m == old.lemma else m for m in before.members)
            )
        self._move_links(old, new, neighbours)

    def _move_links(self, old: Sense, new: Sense, neighbours: list[str]) -> None:
        """A link keeps its place in its synset, unless it leaves with the sense."""
        moved = []
        for id in neighbours:
            kept = []
            for link in self[id].sense_links:
                # The first test is only for speed: a label such as "slang" has thousands of links.
                if old.lemma not in link or old not in ((id, link.lemma), link[2:]):
                    kept.append(link)
                    continue
                ends = Sense(id, link.lemma), Sense(link.target, link.target_lemma)
                start, end = (new if sense == old else sense for sense in ends)
                if start != end and not (link.kind == "antonym" and start.synset == end.synset):
                    link = SenseLink(link.kind, start.lemma, *end)
                    kept += [link] * (start.synset == id)
                    moved.append((start.synset, link))
            self._update(id, sense_links=tuple(dict.fromkeys(kept)))
        for id, link in moved:
            self._update(id, sense_links=_with(self[id].sense_links, link, True))
            if old.synset != new.synset:
                self._note_incoming(link.target, id)

    def _origin(self, sense: Sense) -> Sense | None:
        return origin(self._view.snapshot, self[sense.synset], sense.lemma)

    def _retire(self, id: str, heir: str) -> None:
        """The synset goes with every link to it. An `heir` takes over its members, examples and links."""
        if heir:
            for lemma in self[id].members:
                self._move_sense(Sense(id, lemma), Sense(heir, lemma))
            examples = tuple(dict.fromkeys(self[heir].examples + self[id].examples))
            self._update(
                heir, examples=examples, supersedes=(*self[heir].supersedes, *self[id].supersedes, id)
            )
        synset = self[id]
        inherited = [(heir, kind, target) for kind, target in synset.relations]
        for other in (self[other] for other in synset.neighbours if other != id and other in self):
            kinds = [kind for kind, ids in other.links.items() if id in ids]
            inherited += [(other.id, kind, heir) for kind in kinds if kind != "sense_source"]
            for kind in kinds:
                self._set_one_way(other.id, kind, id, False)
            self._update(
                other.id,
                sense_links=tuple(link for link in other.sense_links if link.target != id),
                english_links=tuple(link for link in other.english_links if link.target != id),
            )
        self.synsets[id] = None
        for source, kind, target in inherited if heir else ():
            if source != target and source in self and target in self:
                self.set_link(source, kind, target, True)

    def _create(self, edit: Edit) -> None:
        """Creating a synset again only rewords it."""
        id, kind = edit.target or "", edit.link
        if not id:
            return
        if id not in self:
            parent = self[edit.source] if kind else Synset("", edit.pos, lexfile=DEFAULT_LEXFILES[edit.pos])
            self.synsets[id] = Synset(
                id, parent.pos, lexfile=self._lexfile_under(parent), satellite=kind == "similar"
            )
            self._add_member(Sense(id, edit.lemma), None, usual_frames(parent))
            if kind:
                self.set_link(edit.source, kind, id, True)
        examples = _with(self[id].examples, edit.example, True) if edit.example else self[id].examples
        self._update(id, definition=edit.definition or self[id].definition, examples=examples)

    def _lexfile_under(self, parent: Synset) -> str:
        """The parent's; but noun.Tops is closed, so under it a synset goes where its siblings are."""
        snapshot = self._view.snapshot
        if parent.lexfile != "noun.Tops" or parent.id not in snapshot.rows:
            return parent.lexfile
        siblings = (snapshot.read(id).lexfile for id in snapshot.read(parent.id).linked("hyponym")[:20])
        return mode([name for name in siblings if name != parent.lexfile] or [parent.lexfile])

    def _become_satellite(self, id: str, head: str) -> None:
        """A new adjective that is first called similar to a head joins its cluster."""
        synset = self[id]
        is_loose = id not in self._view.snapshot.rows and not synset.linked("similar")
        if is_loose and synset.pos == "a" and not self[head].satellite:
            self._update(id, satellite=True)

    def _set(self, edit: Edit) -> None:
        synset = self[edit.source]
        if edit.relation is Aspect.DEFINITION:
            self._update(synset.id, definition=edit.definition)
        elif edit.relation is Aspect.LEXFILE:
            self._update(synset.id, lexfile=edit.values[0])
        elif edit.relation is Aspect.ORDER:
            first = [member for member in edit.values if member in synset.members]
            self._update(synset.id, members=tuple(dict.fromkeys([*first, *synset.members])))
        else:
            self._set_frames(Sense(synset.id, edit.lemma), edit.values)

    def _set_frames(self, sense: Sense, frames: tuple[str, ...]) -> None:
        synset = self[sense.synset]
        if frames != synset.frames_of(sense.lemma):
            each = {m: own for m, own in {**synset.member_frames, sense.lemma: frames}.items() if own}
            self._update(synset.id, member_frames=each, frames=tuple(sorted(set().union(*each.values()))))


def _with(items: tuple[Any, ...], item: object, present: bool) -> tuple[Any, ...]:
    if (item in items) == present:
        return items
    return (*items, item) if present else tuple(other for other in items if other != item)
