"""The edits that make, split, merge and delete synsets. The edit that says most comes first."""

from collections.abc import Sequence
from dataclasses import replace

from lexenrich.curation import linking, naming, stock
from lexenrich.curation.words import clean_example, clean_sentence
from lexenrich.errors import InputError, RuleError
from lexenrich.records import POS_NAMES, Action, Aspect, Edit, Relation, Synset
from lexenrich.rules import redundant_links
from lexenrich.rules.hierarchy import leading_to
from lexenrich.wordnet.view import View


class TwinError(RuleError):
    """The word has a synset in that place already."""

    def __init__(self, message: str, twin: str) -> None:
        super().__init__(message)
        self.twin = twin


def create(
    view: View,
    word: str,
    parent: str | None = None,
    definition: str = "",
    examples: Sequence[str] = (),
    *,
    pos: str | None = None,
    members: Sequence[str] = (),
    frames: Sequence[str] = (),
    lexfile: str | None = None,
    links: Sequence[Sequence[str | None]] = (),
) -> list[Edit]:
    above = view.resolve(parent) if parent else None
    pos = _part_of_speech(pos, above)
    blank = Synset("", pos)
    first, *others = dict.fromkeys(naming.new_member(view, blank, member) for member in (word, *members))
    examples = [text for text in dict.fromkeys(map(clean_example, examples)) if text]
    edit = Edit(Action.CREATE, Aspect.SYNSET, "", None, first, pos=pos)
    if above:
        edit = Edit(Action.CREATE, "similar" if pos == "a" else Relation.HYPONYM, above.id, None, first)
    edit = creation(view, replace(edit, definition=clean_sentence(definition), example="".join(examples[:1])))
    id = edit.target or ""
    edits = [edit, *(Edit(Action.ADD, Relation.SYNONYM, id, None, member) for member in others)]
    edits += [Edit(Action.ADD, Aspect.EXAMPLE, id, example=text) for text in examples[1:]]
    if lexfile:
        edits.append(Edit(Action.SET, Aspect.LEXFILE, id, values=(stock.lexfile(view, pos, lexfile),)))
    if frames:
        if pos != "v":
            raise InputError(f'"{first}" is no verb, and only verbs have frames.')
        values = stock.frames_named(view, frames)
        edits += [Edit(Action.SET, Aspect.FRAMES, id, lemma=m, values=values) for m in (first, *others)]
    made = view.apply(edits) if links else view
    for relation, target, own, their in ((*link, None, None)[:4] for link in links):
        edits.append(linking.link(made, id, relation or "", target or "", (own, their)))
        naming.require_fit(made, edits[-1])
    return edits


def creation(view: View, edit: Edit) -> Edit:
    """A new synset with its id. A draft asked for again with a definition is the same one, defined."""
    pos = edit.pos or view.pos(edit.source)
    if edit.link:
        naming.require_fit(view, edit)
    twins = [view[id] for id in view.senses(edit.lemma, pos) if edit.lemma in view[id].members]
    if edit.link:
        twins = [twin for twin in twins if edit.source in (*view.parents(twin.id), *twin.linked("similar"))]
    else:
        twins = [t for t in twins if t.id not in view.snapshot.rows and t.definition in ("", edit.definition)]
    id = naming.new_synset_id(view, edit.source, edit.lemma, pos)
    for twin in twins:
        if twin.id in view.snapshot.rows or twin.definition or not (edit.definition or edit.example):
            is_reworded = edit.definition not in ("", twin.definition)
            remedy = "Define it to reword it." if is_reworded else "There is nothing to add."
            owner = (
                f'"{view[edit.source].name}" already has the {edit.relation}'
                if edit.link
                else "There is already a"
            )
            raise TwinError(f'{owner} "{edit.lemma}" ({twin.id}). {remedy}', twin.id)
        id = twin.id
    return replace(edit, source=edit.source if edit.link else id, target=id)


def split(
    view: View, synset: str, words: Sequence[str], definition: str, examples: Sequence[str] = ()
) -> list[Edit]:
    """The members move to a new synset beside the old one, and so do those of `examples` that it has."""
    old = view.resolve(synset)
    leaving = naming.members(old, words)
    if len(leaving) == len(old.members) and not old.english:
        raise RuleError(f"{old.id} would have no members. Leave one behind, or reword its definition.")
    if not (definition := clean_sentence(definition)):
        raise InputError("The definition is empty. Say what the new synset means.")
    places = [("hyponym", id) for id in old.linked("hypernym")]
    places += [("instance_hyponym", id) for id in old.linked("instance_hypernym")]
    places += [("similar", id) for id in old.linked("similar")[:1] if old.satellite]
    places = places or [("hyponym", old.id)] * (old.pos == "n")
    id = naming.new_synset_id(view, f"{old.id} split", leaving[0], old.pos)
    kind, source = places[0] if places else (Aspect.SYNSET, id)
    edits = [
        Edit(
            Action.CREATE, kind, source, id, leaving[0], definition=definition, pos="" if places else old.pos
        )
    ]
    edits += [Edit(Action.TRANSFER, Relation.SYNONYM, old.id, id, member) for member in leaving]
    edits += [Edit(Action.ADD, kind, source, id, leaving[0]) for kind, source in places[1:]]
    for text in filter(None, dict.fromkeys(map(clean_example, examples))):
        edits.append(Edit(Action.ADD, Aspect.EXAMPLE, id, example=text))
        edits += [Edit(Action.REMOVE, Aspect.EXAMPLE, old.id, example=text)] * (text in old.examples)
    if old.lexfile not in ("", "noun.Tops", view[edits[0].source].lexfile if places else ""):
        edits.append(Edit(Action.SET, Aspect.LEXFILE, id, values=(old.lexfile,)))
    return edits


def merge(view: View, synset: str, into: str) -> list[Edit]:
    """The merge, then the removal of each link that it brings and that would break a rule."""
    old, heir = _retiring(view, synset), view.resolve(into)
    edits = [Edit(Action.MERGE, Aspect.SYNSET, old.id, heir.id, old.name)]
    naming.require_fit(view, edits[0])
    merged = view.apply(edits)
    brought = [
        pair for pair in old.relations if pair not in heir.relations and pair in merged[heir.id].relations
    ]
    unfit = [(kind, id) for kind, id in brought if _clashes(view, heir, kind, id)]
    edits += [Edit(Action.REMOVE, kind, heir.id, id, view[id].name) for kind, id in unfit]
    # The synsets between an ancestor and the descendant that it merges into move up to the ancestor's place.
    orphans = [id for kind, id in unfit if kind == "hyponym"]
    if unfit:
        edits = joined(view, edits, [(id, parent) for id in orphans for parent in old.linked("hypernym")])
        merged = view.apply(edits)
    for child in heir.id, *merged.hyponyms(heir.id):
        for parent in merged.hypernyms(child):
            is_new = child not in view or parent not in view.hypernyms(child)
            through = leading_to(merged, child, parent)
            if through and (is_new or any(parent in merged.hypernyms(id) for id in through)):
                edits.append(hypernym_edit(merged, Action.REMOVE, child, parent))
    return edits


def delete(view: View, synset: str) -> list[Edit]:
    """Its hyponyms and instances move up to its parents, unless another parent already leads there."""
    old = _retiring(view, synset)
    if old.pos == "a" and not old.satellite and any(view[id].satellite for id in old.linked("similar")):
        raise RuleError(
            f'"{old.name}" is the head of satellites, which would have none. Merge it into another head, '
            "or give them one first."
        )
    edits = [Edit(Action.DELETE, Aspect.SYNSET, old.id, None, old.name)]
    if not old.linked("hyponym") and not old.linked("instance_hyponym"):
        return edits
    after = view.apply(edits)
    for kind in "hypernym", "instance_hypernym":
        for child in old.linked("hyponym" if kind == "hypernym" else "instance_hyponym"):
            for parent in (id for id in old.linked("hypernym") if id not in (child, *after.ancestors(child))):
                edits.append(Edit(Action.ADD, kind, child, parent, view[parent].name))
    after = view.apply(edits)
    for edit in [edit for edit in edits if edit.relation is Relation.HYPERNYM]:
        pairs = redundant_links(after, edit.source, edit.target or "")
        edits += [hypernym_edit(after, Action.REMOVE, *pair) for pair in pairs]
    return edits


def hypernym_edit(view: View, action: Action, child: str, parent: str) -> Edit:
    return Edit(action, Relation.HYPERNYM, child, parent, view[parent].name)


def joined(view: View, edits: list[Edit], links: list[tuple[str, str]]) -> list[Edit]:
    """`edits`, then each (child, parent) link with the removal of those that it makes redundant."""
    edits, view = list(edits), view.apply(edits)
    for child, parent in links:
        addition = hypernym_edit(view, Action.ADD, child, parent)
        naming.require_fit(view, addition)
        redundant = redundant_links(view, child, parent)
        step = [addition, *(hypernym_edit(view, Action.REMOVE, *pair) for pair in redundant)]
        edits, view = edits + step, view.apply(step)
    return edits


def _part_of_speech(asked: str | None, parent: Synset | None) -> str:
    letters = {name: letter for letter, name in POS_NAMES.items()} | {"s": "a"}
    asked = asked and letters.get(asked.strip().lower(), asked.strip().lower())
    if asked and asked not in POS_NAMES:
        raise InputError(f"{asked!r} is no part of speech. Use n, v, a or r.")
    pos = asked or (parent.pos if parent else "n")
    if parent is None:
        if pos == "n":
            raise InputError("A noun needs a parent. Name one, or give another part of speech.")
    elif pos == "r":
        raise RuleError("An adverb has no parent. Create it with none, and then link it.")
    elif parent.pos != pos:
        raise RuleError(f'"{parent.name}" is no {POS_NAMES[pos]}, so it cannot be the parent of one.')
    elif parent.satellite:
        heads = " ".join(parent.linked("similar")[:1])
        raise RuleError(f'"{parent.name}" is a satellite, and only a head takes one. Name its head {heads}.')
    return pos


def _retiring(view: View, name: str) -> Synset:
    synset = view.resolve(name)
    if synset.id == synset.ili and synset.english:
        raise RuleError(
            f'"{synset.name}" is a concept of the English wordnet, which only lends it. '
            "Remove or move its words, or mark it as a gap."
        )
    return synset


def _clashes(view: View, heir: Synset, kind: str, other: str) -> bool:
    """Whether the synset that a merge keeps cannot take over this link."""
    if kind == "hypernym":
        return heir.id in view.ancestors(other) or bool(heir.linked("instance_hypernym"))
    if kind == "instance_hypernym":
        return not heir.linked("instance_hypernym")
    if kind == "hyponym":
        return other in view.ancestors(heir.id)
    return kind == "similar" and heir.pos == "a" and not view[other].satellite
