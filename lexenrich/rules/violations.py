"""Rules that hold of a state of the wordnet, checked after a whole group of edits."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

import msgspec

from lexenrich.records import Action, Edit, Relation, Synset
from lexenrich.rules.edits import holds
from lexenrich.rules.hierarchy import route
from lexenrich.store.decision import link_of
from lexenrich.wordnet.view import View


@dataclass(frozen=True, slots=True)
class Violation:
    rule: str
    about: tuple[str, ...]  # what tells it from other violations of the rule
    synsets: tuple[str, ...] = field(compare=False)  # all that take part, the one at fault first
    message: str = field(compare=False)

    def blames(self, edit: Edit) -> bool:
        """Whether this edit is one of those that bring it about."""
        link, removes = link_of(edit), edit.action is Action.REMOVE
        match self.rule:
            case "parent":
                return removes and link is not None and link[0] == self.synsets[0]
            case "members":
                return removes and edit.relation is Relation.SYNONYM and edit.source == self.synsets[0]
            case "definition":
                return edit.action is Action.CREATE and edit.target in self.synsets
            case "antonym":
                ends = {(edit.source, edit.source_lemma), (edit.target, edit.lemma)}
                return not removes and edit.relation is Relation.ANTONYM and self.about[:2] in ends
            case "missing":
                return self.synsets[0] in (edit.source, edit.target)
        return not removes and link is not None and set(link) <= set(self.synsets)


def violations(view: View, ids: Collection[str], *earlier: View) -> list[Violation]:
    """What these changed synsets break in `view`, and did not already break in any `earlier` view.

    Those that come from a new link are first, since they tell the curator most.
    """
    present = [id for id in sorted(ids) if id in view]
    scope = dict.fromkeys(present)
    for id in present:  # a new parent can make the short cut of a hyponym redundant
        if any(id not in old or old.hypernyms(id) != view.hypernyms(id) for old in earlier):
            scope |= dict.fromkeys(view.hyponyms(id))
    found = []
    for id in scope:
        if any(_same_standing(view, old, id) for old in earlier):
            continue
        if broken := list(_of_synset(view, id)):
            known = {violation for old in earlier if id in old for violation in _of_synset(old, id)}
            found += [violation for violation in broken if violation not in known]

    def is_old_link(violation: Violation) -> bool:
        edit = Edit(Action.ADD, Relation.HYPERNYM, *violation.about[:2])
        return any(holds(old, edit) for old in earlier)

    return sorted(found, key=is_old_link) + list(_repeated_definitions(view, present, earlier))


def drafts(view: View) -> list[Synset]:
    """New synsets that still need a definition."""
    new = (synset for id, synset in view.changed.items() if synset and id not in view.snapshot.rows)
    return [synset for synset in new if not synset.gloss]


def _same_standing(view: View, old: View, id: str) -> bool:
    """A short cut for the many hyponyms that are only looked at: unchanged, and with one parent."""
    return id in old and view[id] is old[id] and len(view.hypernyms(id)) < 2


def _of_synset(view: View, id: str) -> Iterator[Violation]:
    synset = view[id]
    name, parents = synset.name, view.hypernyms(id)
    for parent in parents:
        above = view[parent].name
        if cycle := route(view, parent, id):
            message = f'"{above}" is already a kind of "{name}", so this link would close a cycle.'
            yield Violation("cycle", (id, parent), (id, *cycle[:-1]), message)
        for middle in parents:
            if middle != parent and parent in view.hypernyms(middle):
                message = (
                    f'"{name}" is a kind of "{view[middle].name}", which is a kind of "{above}", so a link '
                    f'from "{name}" straight to "{above}" is redundant.'
                )
                yield Violation("redundant", (id, parent, middle), (id, parent, middle), message)
    if synset.pos == "n" and not view.parents(id):
        message = f'"{name}" would be a noun with no hypernym. Give it another in the same edit.'
        yield Violation("parent", (id,), (id,), message)
    if not synset.members and synset.lexicalized and not synset.english:
        message = f"{id} would have no members. Give it another in the same edit, or mark it as a gap."
        yield Violation("members", (id,), (id,), message)
    for link in synset.antonyms:
        if link.lemma not in synset.members:
            message = f'"{link.lemma}" would have an antonym in {id} without being a member of it.'
            yield Violation("antonym", (id, link.lemma, link.target), (id, link.target), message)


def _repeated_definitions(view: View, ids: list[str], earlier: tuple[View, ...]) -> Iterator[Violation]:
    def is_new(synset: Synset) -> bool:
        return not any(synset.id in old and old[synset.id].definition == synset.definition for old in earlier)

    defined = [view[id] for id in ids if id not in view.snapshot.rows and view[id].definition]
    if not (defined := list(filter(is_new, defined))):
        return
    owners = defaultdict(list)
    for id, synset in view.changed.items():
        if synset and id not in view.snapshot.rows:
            owners[synset.definition].append(id)
    installed = _installed_definitions(view)
    for synset in defined:
        others = [installed.get(synset.definition), *owners[synset.definition]]
        if other := next((id for id in others if id and id != synset.id), None):
            message = (
                f'"{synset.name}" would have the same definition as "{view[other].name}" ({other}). '
                "Reword it, or add the word there as a synonym."
            )
            yield Violation("definition", (synset.id, other), (synset.id, other), message)


class _Definitions(msgspec.Struct):
    definition: str = ""
    english_definition: str = ""


_definitions_of: dict[str, dict[str, str]] = {}


def _installed_definitions(view: View) -> dict[str, str]:
    """Definition to synset, kept for the last wordnet asked about. Decoding only these is far quicker."""
    snapshot = view.snapshot
    if (found := _definitions_of.get(snapshot.key)) is None:
        texts = map(msgspec.msgpack.Decoder(_Definitions).decode, snapshot.records)
        found = {t.definition or t.english_definition: id for id, t in zip(snapshot.ids, texts, strict=True)}
        _definitions_of.clear()
        _definitions_of[snapshot.key] = found
    return found
