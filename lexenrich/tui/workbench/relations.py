"""What the screen must know of particular relations. Any other is shown as a link between two synsets."""

from dataclasses import replace

from lexenrich.records import Action, Edit, Relation, Synset
from lexenrich.rules import target_parts_of_speech
from lexenrich.tui import keys
from lexenrich.wordnet.view import View

FOR_MEMBERS = Relation.SYNONYM  # its rows are words, not synsets
FOR_PARENTS = Relation.HYPERNYM
FOR_CHILDREN = Relation.HYPONYM  # a word that it suggests can become a new synset
BETWEEN_WORDS = Relation.ANTONYM  # it joins one member of each synset

_QUESTIONS = {
    Relation.HYPERNYM: "{name} is a kind of …",
    Relation.HYPONYM: "… is a kind of {name}",
    Relation.SYNONYM: "{another} word for {name} is …",
    Relation.ANTONYM: "the opposite of {name} is …",
    Relation.MANNER: "{to}{name} is {to}{parent} …",
}


def relations_of(synset: Synset) -> list[Relation]:
    return [relation for relation in Relation if synset.pos in relation.parts_of_speech]


def key_of(relation: Relation) -> str:
    return keys.pick(keys.MOVE, relation)[0].names[0]


def target_pos(synset: Synset, relation: str) -> str:
    possible = target_parts_of_speech(Edit(Action.ADD, relation, synset.id).link or "", synset.pos)
    return synset.pos if synset.pos in possible else possible[0]


def names_a_parent(relation: Relation) -> bool:
    """Whether its question is asked of one of the synset's parents at a time."""
    return "{parent}" in _QUESTIONS.get(relation, "")


def question(view: View, synset: Synset, relation: Relation, name: str, parent: str | None) -> str:
    """What the suggestions answer, with the synset called by `name`."""
    return _QUESTIONS.get(relation, "the {relation} of {name} is …").format(
        name=name,
        relation=relation,
        another="another" if synset.members else "a",
        to="to " if view.language == "en" else "",
        parent=view[parent].name if parent else "act",
    )


def member_edit(synset: str, word: str) -> Edit:
    return Edit(Action.ADD, FOR_MEMBERS, synset, None, word)


def links(view: View, synset: Synset, relation: Relation) -> list[Edit]:
    """What the synset has today, as the edits that would add it."""
    edit = Edit(Action.ADD, relation, synset.id)
    if not edit.link:
        return [member_edit(synset.id, member) for member in synset.members]
    if relation is BETWEEN_WORDS:
        own = (link for link in synset.sense_links if link.kind == edit.link)
        return [replace(edit, target=x.target, lemma=x.target_lemma, source_lemma=x.lemma) for x in own]
    return [replace(edit, target=id, lemma=view[id].name) for id in synset.linked(edit.link)]
