"""A model of what EWE's actions do, traps included, to run scripts on. It is not EWE."""

import hashlib

from small_oewn import FRAMES

STORED = {
    *("hypernym", "instance_hypernym", "mero_part", "domain_topic", "domain_region", "exemplifies"),
    *("entails", "similar", "also", "attribute", "antonym", "derivation", "pertainym", "agent"),
}
MIRRORED = ("antonym", "similar", "also", "derivation")


class Ewe:
    """Synsets by id. A link is a relation and two ends; an end is an id, with a lemma or with None."""

    def __init__(self, view):
        self.synsets, self.links, self.last = {}, set(), None
        name = {id: id.removeprefix("oewn-") for id in view.ids()}
        for id in view.ids():
            synset = view[id]
            if "-new-" in id:
                name[id] = self.new_id(synset.definition, "s" if synset.satellite else synset.pos)
        for synset in (view[id] for id in view.ids()):
            id = name[synset.id]
            members = [(member, set(synset.frames_of(member))) for member in synset.members]
            self.synsets[id] = [members, synset.definition, list(synset.examples), synset.lexfile]
            self.links |= {(kind, (id, None), (name[to], None)) for kind, to in synset.relations}
            for kind, lemma, to, other in synset.sense_links:
                self.links.add(("agent" if kind == "other" else kind, (id, lemma), (name[to], other)))
        self.links = {link for link in self.links if link[0] in STORED}

    @staticmethod
    def new_id(definition, pos):
        key = 0
        for byte in hashlib.sha256(definition.encode()).digest():
            key = (key * 16 + byte) % 10_000_000
        return f"8{key:07}-{pos}"

    def run(self, script):
        assert script[-1] == "validate"
        for step in script[:-1]:
            ((action, fields),) = step.items()
            for field in fields.keys() & {"synset", "source", "target", "target_synset", "superseded_by"}:
                fields[field] = self.last if fields[field] == "last" else fields[field]
                assert fields[field] in self.synsets
            getattr(self, action)(**fields)
        return self

    def members(self, synset):
        return dict(self.synsets[synset][0])

    def add_synset(self, definition, lexfile, pos, lemmas, subcats=None):
        self.last = self.new_id(definition, pos)
        assert definition and self.last not in self.synsets
        self.synsets[self.last] = [[], definition, [], lexfile]
        for lemma, subcat in zip(lemmas, subcats or [[]] * len(lemmas), strict=True):
            self.add_entry(self.last, lemma, pos, subcat)

    def add_entry(self, synset, lemma, pos, subcat=()):
        assert pos != "s" and lemma not in self.members(synset)
        self.synsets[synset][0].append((lemma, {FRAMES[id] for id in subcat}))

    def delete_entry(self, synset, lemma):
        self.synsets[synset][0].remove((lemma, self.members(synset)[lemma]))
        self.links = {link for link in self.links if (synset, lemma) not in link}

    def move_entry(self, synset, lemma, target_synset):
        assert lemma not in self.members(target_synset)
        moved = {(synset, lemma): (target_synset, lemma)}
        self.links = {tuple(moved.get(part, part) for part in link) for link in self.links}
        self.synsets[target_synset][0].append((lemma, self.members(synset)[lemma]))
        self.delete_entry(synset, lemma)

    def change_members(self, synset, members):
        old = self.members(synset)
        assert sorted(members) == sorted(old)
        self.synsets[synset][0] = [(member, old[member]) for member in members]

    def ends(self, source, target, source_lemma=None, target_lemma=None):
        for synset, lemma in (source, source_lemma), (target, target_lemma):
            assert lemma is None or lemma in self.members(synset)
        return (source, source_lemma), (target, target_lemma)

    def add_relation(self, relation, **ends):
        start, end = self.ends(**ends)
        assert relation in STORED
        self.links |= {(relation, start, end), *[(relation, end, start)] * (relation in MIRRORED)}

    def delete_relation(self, **ends):
        pair = set(self.ends(**ends))
        self.links = {link for link in self.links if set(link[1:]) != pair}

    def change_definition(self, synset, definition):
        self.synsets[synset][1] = definition

    def add_example(self, synset, example):
        self.synsets[synset][2].append(example)

    def delete_example(self, synset, number):
        del self.synsets[synset][2][number - 1]

    def delete_synset(self, synset, reason, superseded_by=None):
        members, _, examples, _ = self.synsets.pop(synset)
        own = {link for link in self.links if synset in (link[1][0], link[2][0])}
        if superseded_by:
            assert not own and not members, "EWE would hang the children from the wrong parent"
            self.synsets[superseded_by][2] += examples
        self.links -= own
