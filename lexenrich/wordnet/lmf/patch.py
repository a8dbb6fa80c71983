"""A revision in WN-LMF's terms: what it does to each entry, sense and synset of the file."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from lexenrich.records import Sense, Synset
from lexenrich.wordnet.difference import Fact, Kind
from lexenrich.wordnet.inventory import Inventory, StoredSense
from lexenrich.wordnet.lmf.ids import Ids
from lexenrich.wordnet.lmf.markup import metadata, sense_relation, synset_relation, text_element
from lexenrich.wordnet.revision import Revision


class Member(NamedTuple):
    sense: str
    entry: str


class NewEntry(NamedTuple):
    id: str
    lemma: str
    pos: str
    respells: StoredSense | None  # whose entry lends it forms and pronunciations


@dataclass
class SensePatch:
    """A sense that is new, or that moved or changed its frames."""

    id: str
    synset: str
    frames: tuple[str, ...]
    stored: list[StoredSense]  # the installed sense that it is, and then those that merged into it
    meta: str = ""


@dataclass
class SynsetPatch:
    synset: Synset  # as it is now
    is_new: bool  # to the file, as a concept that was only borrowed also is
    meta: str
    changed: set[str] = field(default_factory=set)  # the kinds of fact that it gained
    members: list[Member] | None = None  # all of them, if they changed
    definition: str = ""  # this and `examples` are the new elements
    examples: str = ""
    dropped_examples: set[str] = field(default_factory=set)
    supersedes: list[str] = field(default_factory=list)  # ILIs, or ids where there were none


class Patch:
    """With no revision, it changes nothing. New ids start with `prefix`. All keys are WN-LMF ids.

    A sense keeps its id when it is respelt or moved, so the links into it need no change.
    """

    def __init__(self, inventory: Inventory, revision: Revision | None, prefix: str) -> None:
        self.inventory, self.ids = inventory, Ids(inventory, prefix)
        self.synsets: dict[str, SynsetPatch] = {}
        self.senses: dict[str, SensePatch] = {}
        self.new_entries: dict[tuple[str, str], NewEntry] = {}  # by lemma and part of speech
        self.arrivals: dict[str, list[SensePatch]] = defaultdict(list)  # by the entry that gains them
        self.departed: set[str] = set()  # senses that are no longer in their entry
        self.successors: dict[str, str | None] = {}  # of each sense and synset that is gone
        self.links: dict[str, list[str]] = defaultdict(list)  # new relation elements, by sense or synset
        self.dropped_links: set[tuple[str, str, str]] = set()  # source, relation, target
        self.linked_senses: dict[str, dict[str, None]] = defaultdict(dict)  # installed ones, by entry
        self._synset_ids: dict[str, str] = {}  # from the view's
        self._members: dict[Sense, Member] = {}
        if revision:
            self._revision = revision
            self._apply(revision)

    def new_links(self, id: str) -> str:
        return "".join(self.links.get(id, ()))

    def _apply(self, revision: Revision) -> None:
        difference, view = revision.difference, revision.view
        for fact in difference.removed:
            self._remove(fact)
        for fact in difference.added:
            self._synset(fact.source, fact).changed.add(fact.kind)

        origins = defaultdict(list)
        for old, new in difference.moved.items():
            origins[new].append(old)
        for sense, moved in origins.items():
            self._place_moved(sense, moved)
        for fact in difference.added:
            if fact.kind is Kind.MEMBER:
                self._place(fact.sense, [], self._provenance(fact))
        for fact in *difference.removed, *difference.added:
            if fact.kind is Kind.FRAME and (now := self._after_moves(fact)) and now not in self._members:
                self._place(now, self.inventory.senses(now))

        for fact in difference.added:
            self._add(fact)
        regrouped = [fact.source for fact in (*difference.added, *difference.removed) if _is_of_members(fact)]
        regrouped += [sense.synset for pair in difference.moved.items() for sense in pair]
        for id in dict.fromkeys(regrouped):
            if id in view:
                senses = (Sense(id, lemma) for lemma in view[id].members)
                self._synset(id).members = [member for sense in senses for member in self._listed(sense)]
        self._note_merges()

    def _remove(self, fact: Fact) -> None:
        if fact.kind is Kind.SYNSET:
            self.successors[fact.source] = None
        elif fact.kind is Kind.MEMBER:
            for stored in self.inventory.senses(fact.sense):
                self.successors[stored.id] = None
                self.departed.add(stored.id)
        elif fact.kind is Kind.EXAMPLE and fact.source in self._revision.view:
            self._synset(fact.source).dropped_examples.add(fact.text)
        elif fact.target:
            for source in self._stored_ids(fact.sense):
                self.dropped_links.update(
                    (source, fact.kind, id) for id in self._stored_ids(fact.target_sense)
                )

    def _add(self, fact: Fact) -> None:
        patch, meta = self._synset(fact.source), self._provenance(fact)
        if fact.kind is Kind.DEFINITION:
            patch.definition = text_element(3, "Definition", meta, fact.text)
        elif fact.kind is Kind.EXAMPLE:
            patch.examples += text_element(3, "Example", self._inherited(fact) or meta, fact.text)
        elif fact.target:
            source, target = (self._link_end(end, fact) for end in (fact.sense, fact.target_sense))
            relation = sense_relation if fact.lemma else synset_relation
            self.links[source].append(relation(fact.kind, target, self._inherited(fact) or meta))

    def _synset(self, id: str, cause: Fact | None = None) -> SynsetPatch:
        """A concept that was only borrowed becomes a synset, which carries its ILI."""
        if id not in self._synset_ids:
            synset, is_new = self._revision.view[id], not self.inventory.has("synsets", id)
            self._synset_ids[id] = self.ids.synset(synset) if is_new else id
            self.synsets[self._synset_ids[id]] = SynsetPatch(synset, is_new, self._provenance(cause))
        return self.synsets[self._synset_ids[id]]

    def _synset_id(self, id: str, cause: Fact | None = None) -> str:
        self._synset(id, cause)
        return self._synset_ids[id]

    def _place_moved(self, sense: Sense, origins: list[Sense]) -> None:
        """If the synset had that word already, its sense is the one that lives on."""
        moved = self._revision.difference.moved
        there = [] if sense in moved else self.inventory.senses(sense)
        stored = [found for found in there if found.id not in self.departed]
        respelt = not stored and origins[0].lemma != sense.lemma
        stored += [found for origin in origins for found in self.inventory.senses(origin)]
        for merged in stored[1:]:
            self.successors[merged.id] = stored[0].id
            self.departed.add(merged.id)
        self._place(sense, stored, respelt=respelt)

    def _place(self, sense: Sense, stored: list[StoredSense], meta: str = "", respelt: bool = False) -> None:
        synset, home = self._revision.view[sense.synset], self._synset_id(sense.synset)
        old = stored[0] if stored else None
        id = old.id if old else self.ids.sense(sense.lemma, home)
        patch = self.senses[id] = SensePatch(id, home, synset.frames_of(sense.lemma), stored, meta)
        if old and not respelt and old.entry_pos in (synset.pos, "s" if synset.satellite else None):
            entry = old.entry
        else:
            entry = self.inventory.entry(sense.lemma, synset) or self._new_entry(sense.lemma, synset.pos, old)
            self.arrivals[entry].append(patch)
            self.departed.add(id)
        self._members[sense] = Member(id, entry)

    def _new_entry(self, lemma: str, pos: str, respells: StoredSense | None) -> str:
        if (lemma, pos) not in self.new_entries:
            self.new_entries[lemma, pos] = NewEntry(self.ids.entry(lemma, pos), lemma, pos, respells)
        return self.new_entries[lemma, pos].id

    def _listed(self, sense: Sense) -> list[Member]:
        if sense in self._members:
            return [self._members[sense]]
        return [Member(stored.id, stored.entry) for stored in self.inventory.senses(sense)]

    def _link_end(self, end: Sense, cause: Fact) -> str:
        if not end.lemma:
            return self._synset_id(end.synset, cause)
        member = self._listed(end)[0]
        if member.sense not in self.departed:
            self.linked_senses[member.entry][member.sense] = None
        return member.sense

    def _stored_ids(self, end: Sense) -> list[str]:
        return [stored.id for stored in self.inventory.senses(end)] if end.lemma else [end.synset]

    def _after_moves(self, fact: Fact) -> Sense | None:
        """The sense that a fact is about, if it is still there."""
        sense, view = self._revision.difference.moved.get(fact.sense, fact.sense), self._revision.view
        return sense if sense.synset in view and sense.lemma in view[sense.synset].members else None

    def _note_merges(self) -> None:
        base = self._revision.base
        for heir in filter(None, self._revision.view.changed.values()):
            for id in heir.supersedes:
                if id in base and id in self.successors:
                    self.successors[id] = self._synset_id(heir.id)
                    self._synset(heir.id).supersedes.append(base[id].ili or id)

    def _inherited(self, fact: Fact) -> str:
        """The metadata that an example or a link had before a merge brought it here."""
        view = self._revision.view
        sources, targets = ((id, *view[id].supersedes) if id else () for id in (fact.source, fact.target))
        if fact.lemma or max(len(sources), len(targets)) < 2:
            return ""
        if fact.target:
            return metadata(self.inventory.link_metadata(sources, fact.kind, targets))
        return metadata(self.inventory.example_metadata(sources, fact.text))

    def _provenance(self, fact: Fact | None) -> str:
        return metadata(self._revision.provenance.get(fact, {})) if fact else ""


def _is_of_members(fact: Fact) -> bool:
    return fact.kind in (Kind.MEMBER, Kind.ORDER)
