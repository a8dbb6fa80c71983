"""A revision in WN-LMF's terms: which entries, senses and synsets it makes, touches and drops."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from lexenrich.records import Synset
from lexenrich.wordnet.inventory import Entry, Inventory, Sense
from lexenrich.wordnet.lmf.markup import (
    attributes,
    element,
    legal_id,
    metadata,
    sense_relation,
    synset_relation,
    text_element,
)
from lexenrich.wordnet.revision import Fact, Revision


class _NewSense(NamedTuple):
    id: str
    synset: str
    rank: int
    meta: str


class Patch:
    """With no revision, it changes nothing. New ids start with `prefix`. All keys are WN-LMF ids."""

    def __init__(self, inventory: Inventory, revision: Revision | None = None, prefix: str = "") -> None:
        self.links: dict[str, list[str]] = defaultdict(list)  # new relation elements, by sense or synset
        self.members: dict[str, list[Sense]] = defaultdict(list)  # new, by synset
        self.gaps: set[str] = set()
        self.dropped_senses: set[str] = set()
        self.dropped_links: set[tuple[str, str, str]] = set()  # source, relation, target
        self.old_entries: dict[str, dict[str, None]] = defaultdict(dict)  # touched, with their touched senses
        self.old_synsets: dict[str, None] = {}  # touched
        self._inventory, self._prefix = inventory, prefix
        self._taken: set[str] = set()
        self._ids: dict[str, str] = {}  # from the view's synset ids
        self._synsets: dict[str, tuple[Synset, str]] = {}  # new, with their metadata
        self._entries: dict[tuple[str, str], Entry] = {}  # new, by lemma and part of speech
        self._senses: dict[str, list[_NewSense]] = defaultdict(list)  # by entry
        self._sense_ids: dict[tuple[str, str], str] = {}
        if revision:
            for fact in revision.removed:
                self._remove(fact)
            # Members come before antonyms, which may be theirs.
            for fact in sorted(revision.added, key=lambda fact: fact.kind == "antonym"):
                self._add(fact, revision)

    def new_senses(self, entry: str, numbered: bool) -> str:
        """wn counts an extension's senses from 1, so an unnumbered one would pass for the commonest."""
        return "".join(
            element(
                3,
                "Sense",
                attributes(id=s.id, synset=s.synset, n=s.rank if numbered else None) + s.meta,
                self.new_links(s.id),
            )
            for s in self._senses.get(entry, ())
        )

    def new_links(self, id: str) -> str:
        return "".join(self.links.get(id, ()))

    def new_entries(self) -> Iterator[str]:
        for (lemma, pos), entry in self._entries.items():
            form = element(3, "Lemma", attributes(writtenForm=lemma, partOfSpeech=pos))
            yield element(2, "LexicalEntry", attributes(id=entry.id), form + self.new_senses(entry.id, False))

    def new_synsets(self, by_entry: bool = False) -> Iterator[str]:
        for id, (synset, meta) in self._synsets.items():
            members = [sense.entry if by_entry else sense.id for sense in self.members.get(id, ())]
            head = attributes(
                id=id,
                ili=synset.ili or "",
                partOfSpeech=synset.pos,
                lexicalized="false" if id in self.gaps else None,
                members=" ".join(members) or None,
                lexfile=None if synset.english else synset.lexfile or None,
            )
            definition = text_element(3, "Definition", "", synset.definition) if synset.definition else ""
            examples = "".join(text_element(3, "Example", "", example) for example in synset.examples)
            yield element(2, "Synset", head + meta, definition + self.new_links(id) + examples)

    def _remove(self, fact: Fact) -> None:
        senses = self._inventory.senses
        if fact.kind == "member":
            self.dropped_senses.update(sense.id for sense in senses(fact.source, fact.lemma))
        elif fact.kind == "antonym":
            for source in senses(fact.source, fact.lemma):
                for target in senses(fact.target, fact.target_lemma):
                    self.dropped_links.add((source.id, fact.kind, target.id))
        else:
            self.dropped_links.add((fact.source, fact.kind, fact.target))

    def _add(self, fact: Fact, revision: Revision) -> None:
        synset, meta = revision.view[fact.source], metadata(revision.added[fact])
        if fact.kind == "antonym":
            target = self._sense(fact.target, fact.target_lemma)
            self.links[self._sense(fact.source, fact.lemma)].append(sense_relation(fact.kind, target, meta))
            return
        id = self._synset(synset, meta)
        if fact.kind == "member":
            self._add_member(synset, id, fact.lemma, meta)
        elif fact.kind == "gap":
            self.gaps.add(id)
        elif fact.target:
            target = self._synset(revision.view[fact.target], meta)
            self.links[id].append(synset_relation(fact.kind, target, meta))

    def _synset(self, synset: Synset, meta: str) -> str:
        """Its id in the file. A concept that was only borrowed becomes a synset, which carries its ILI."""
        if synset.id not in self._ids:
            if self._inventory.has("synsets", synset.id):
                id = synset.id
                self.old_synsets[id] = None
            else:
                id = self._new_id(f"{self._prefix}-{synset.ili}-{synset.pos}" if synset.ili else synset.id)
                self._synsets[id] = synset, meta
            self._ids[synset.id] = id
        return self._ids[synset.id]

    def _add_member(self, synset: Synset, id: str, lemma: str, meta: str) -> None:
        if entry := self._inventory.entry(lemma, synset):
            self.old_entries.setdefault(entry.id, {})
        elif not (entry := self._entries.get((lemma, synset.pos))):
            entry = Entry(self._new_id(f"{self._prefix}-{lemma}-{synset.pos}"), 0)
            self._entries[lemma, synset.pos] = entry
        # Named after its synset, a sense keeps its id from one export to the next.
        home = id.removeprefix(f"{self._prefix}-").removeprefix(f"{self._inventory.id}-")
        sense = self._sense_ids[synset.id, lemma] = self._new_id(f"{self._prefix}-{lemma}-{home}")
        siblings = self._senses[entry.id]
        siblings.append(_NewSense(sense, id, entry.last_rank + len(siblings) + 1, meta))
        self.members[id].append(Sense(sense, entry.id))

    def _sense(self, synset: str, lemma: str) -> str:
        if (synset, lemma) in self._sense_ids:
            return self._sense_ids[synset, lemma]
        sense = self._inventory.senses(synset, lemma)[0]
        self.old_entries[sense.entry][sense.id] = None
        return sense.id

    def _new_id(self, text: str) -> str:
        def is_free(id: str) -> bool:
            used = (self._inventory.has(table, id) for table in ("entries", "senses", "synsets"))
            return id not in self._taken and not any(used)

        stem = legal_id(text)
        id = next(filter(is_free, (f"{stem}-{n}" if n > 1 else stem for n in count(1))))
        self._taken.add(id)
        return id
