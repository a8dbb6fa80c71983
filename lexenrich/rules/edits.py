"""Rules that one edit can be held to before it is made."""

from lexenrich.records import POS_NAMES, Action, Edit, Relation, SenseLink, Synset, lemma_key
from lexenrich.rules.hierarchy import displaced
from lexenrich.store.decision import link_of
from lexenrich.wordnet.changes import LINK_NAMES, Changes
from lexenrich.wordnet.view import View


def _a_pos(synset: Synset) -> str:
    name = POS_NAMES.get(synset.pos, "word of another class")
    return f"an {name}" if name[0] == "a" else f"a {name}"


def holds(view: View | Changes, edit: Edit) -> bool:
    """Whether the wordnet has the link or member that the edit adds or removes."""
    if edit.source not in view:
        return False
    source = view[edit.source]
    if edit.relation is Relation.SYNONYM:
        return edit.lemma in source.members
    if edit.relation is Relation.ANTONYM:
        return SenseLink("antonym", edit.source_lemma, edit.target or "", edit.lemma) in source.sense_links
    return edit.target in source.linked(LINK_NAMES[edit.relation])


def misfit(view: View, edit: Edit) -> str | None:
    """Why these synsets can never be joined by this relation, whatever else changes."""
    source, relation = view[edit.source], edit.relation
    if source.pos not in relation.parts_of_speech:
        kinds = " and ".join(f"{POS_NAMES[pos]}s" for pos in relation.parts_of_speech)
        return f'"{source.name}" is {_a_pos(source)}, and only {kinds} take {relation}. Pick another sense.'
    if (
        relation is Relation.HYPONYM
        and (edit.target or "") not in view
        and source.linked("instance_hypernym")
    ):
        return _instance_parent(source)
    if not edit.target or edit.target not in view:
        return None
    target = view[edit.target]
    if target.id == source.id:
        return f'"{source.name}" cannot be its own {relation}. Pick another synset.'
    if relation is Relation.MANNER:
        if target.pos != "r":
            return f'"{target.name}" is {_a_pos(target)}, and a manner is an adverb. Pick an adverb sense.'
    elif target.pos != source.pos:
        return (
            f'"{source.name}" is {_a_pos(source)} and "{target.name}" is {_a_pos(target)}, '
            f"so this link would cross parts of speech. Pick {_a_pos(source)} sense."
        )
    if link := link_of(edit):
        child, parent = view[link[0]], view[link[1]]
        if parent.linked("instance_hypernym"):
            return _instance_parent(parent)
        if classes := child.linked("instance_hypernym"):
            return (
                f'"{child.name}" is an instance of "{view[classes[0]].name}", and an instance takes no '
                "hypernym as well. Link its class instead."
            )
    return None


def offer(view: View, edit: Edit) -> tuple[str, ...] | None:
    """Whether to show a suggestion: None for never, or else the child's hypernyms that it must replace.

    For "puppy", its grandparent "canine" comes back with ("dog",): it is offered only in place of "dog".
    """
    if edit.source not in view or misfit(view, edit):
        return None
    if edit.relation is Relation.SYNONYM:
        return None if _has_word(view[edit.source], edit.lemma) else ()
    if edit.relation is Relation.HYPONYM and (edit.target is None or edit.action is Action.CREATE):
        taken = {edit.source, *view.hyponyms(edit.source)}
        return () if edit.lemma and taken.isdisjoint(view.senses(edit.lemma)) else None
    if edit.target is None or edit.target not in view or holds(view, edit):
        return None
    if edit.relation is Relation.ANTONYM:
        source, target = view[edit.source], view[edit.target]
        opposed = any(link.target == target.id for link in source.antonyms)
        return () if source.members and target.members and not opposed else None
    if link := link_of(edit):
        child, parent = link
        return None if child in view.ancestors(parent) else displaced(view, child, parent)
    return ()


def _has_word(synset: Synset, word: str) -> bool:
    return lemma_key(word) in map(lemma_key, synset.members)


def _instance_parent(synset: Synset) -> str:
    return f'"{synset.name}" is an instance, not a class, so nothing can be a kind of it. Pick its class.'
