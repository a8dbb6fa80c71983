"""Rules that hold of a state of the wordnet, checked after a whole group of edits."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

import msgspec

from lexenrich.records import Action, Edit, Relation, Synset
from lexenrich.rules.edits import holds
from lexenrich.rules.hierarchy import near_cycles, route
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
        link, removes, id = link_of(edit), edit.action is Action.REMOVE, self.synsets[0]
        if edit.relation in ("instance_hypernym", "instance_hyponym"):
            link = edit.synsets[:: 1 if edit.relation == "instance_hypernym" else -1]  # type: ignore[assignment]
        match self.rule:
            case "parent":
                return removes and link is not None and link[0] == id
            case "members":
                takes = removes or edit.action is Action.TRANSFER
                return takes and edit.relation is Relation.SYNONYM and edit.source == id
            case "definition":
                return bool(edit.definition) and (edit.target or edit.source) in self.synsets
            case "instance":
                return not removes and link is not None and id in link
            case "domain":
                return not removes and bool(edit.link) and set(edit.synsets) <= set(self.synsets)
        if edit.action is Action.MERGE:
            return edit.target in self.synsets
        return not removes and link is not None and set(link) <= set(self.synsets)


def violations(view: View, ids: Collection[str], *earlier: View) -> list[Violation]:
    """What these changed synsets break in `view`, and did not already break in any `earlier` view.

    Those that come from a new link are first, since they tell the curator most.
    """
    present = [id for id in sorted(ids) if id in view]
    scope = dict.fromkeys(present)
    for id in present:  # a new parent can make the short cut of a hyponym redundant
        if all(id not in old or old.hypernyms(id) != view.hypernyms(id) for old in earlier[-1:]):
            scope |= dict.fromkeys(view.hyponyms(id))
    suspects = [id for id in scope if not any(_same_standing(view, old, id) for old in earlier)]
    found = list(_broken(view, suspects))
    for old in earlier:
        known = set(_broken(old, list({v.synsets[0] for v in found if v.synsets[0] in old})))
        found = [violation for violation in found if violation not in known]

    def is_old_link(violation: Violation) -> bool:
        edit = Edit(Action.ADD, Relation.HYPERNYM, violation.about[0], next(iter(violation.about[1:]), None))
        return any(holds(old, edit) for old in earlier)

    return sorted(found, key=is_old_link) + list(_repeated_definitions(view, present, earlier))


def drafts(view: View) -> list[Synset]:
    """New synsets that still need a definition."""
    new = (synset for id, synset in view.changed.items() if synset and id not in view.snapshot.rows)
    return [synset for synset in new if not synset.gloss]


def _same_standing(view: View, old: View, id: str) -> bool:
    """A short cut for the many hyponyms that are only looked at: unchanged, and with one parent."""
    return id in old and view[id] is old[id] and len(view.hypernyms(id)) < 2


def _broken(view: View, ids: list[str]) -> Iterator[Violation]:
    def domains(id: str) -> tuple[str, ...]:
        synset = view[id]
        return synset.linked("domain_topic") + synset.linked("domain_region") + synset.linked("exemplifies")

    for rule, up, message in (
        ("cycle", view.parents, '"{1}" is already a kind of "{0}", so this link would close a cycle.'),
        ("domain", domains, '"{1}" is already in the domain of "{0}", so this link would close a cycle.'),
    ):
        suspects = near_cycles(up, ids)
        for id in (id for id in ids if id in suspects):
            for parent in up(id):
                if cycle := route(up, parent, id):
                    told = message.format(view[id].name, view[parent].name)
                    yield Violation(rule, (id, parent), (id, *cycle[:-1]), told)
    for id in ids:
        yield from _of_synset(view, id)


def _of_synset(view: View, id: str) -> Iterator[Violation]:
    synset = view[id]
    name, parents = synset.name, view.hypernyms(id)
    for parent in parents:
        above = view[parent].name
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
    if synset.linked("instance_hypernym") and (parents or synset.linked("hyponym")):
        message = (
            f'"{name}" would be an instance and a class at once. An instance has no hypernym or hyponym.'
        )
        yield Violation("instance", (id,), (id,), message)


def _repeated_definitions(view: View, ids: list[str], earlier: tuple[View, ...]) -> Iterator[Violation]:
    def had(old: View, id: str, definition: str) -> bool:
        return id in old and old[id].gloss == definition

    defined = [
        s
        for id in ids
        if (s := view[id]).definition and not all(had(old, id, s.gloss) for old in earlier[-1:])
    ]
    if not defined:
        return
    installed = _installed_definitions(view)
    for synset in defined:
        text = synset.definition
        owners = installed.get(text, ""), *view.once_defined_as(text)
        for other in (id for id in owners if id != synset.id and had(view, id, text)):
            if not any(had(old, other, text) and had(old, synset.id, text) for old in earlier):
                message = (
                    f'"{synset.name}" would have the same definition as "{view[other].name}" ({other}). '
                    "Reword it, or add the word there as a synonym."
                )
                yield Violation("definition", (synset.id, other), (synset.id, other), message)
                break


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
