"""Rules that one edit can be held to before it is made."""

from lexenrich.links import INVERSE, SENSE_INVERSE
from lexenrich.records import POS_NAMES, Action, Aspect, Edit, Relation, SenseLink, Synset, lemma_key
from lexenrich.rules.hierarchy import displaced
from lexenrich.rules.links import source_parts_of_speech, target_parts_of_speech
from lexenrich.store.decision import link_of
from lexenrich.wordnet.changes import Changes
from lexenrich.wordnet.view import View


def _a_pos(letters: str) -> str:
    names = " or ".join(POS_NAMES.get(letter, "word of another class") for letter in letters)
    return f"an {names}" if names[0] == "a" else f"a {names}"


def _is_a(synset: Synset) -> str:
    return f'"{synset.name}" is {_a_pos(synset.pos)}'


def holds(view: View | Changes, edit: Edit) -> bool:
    """Whether the wordnet has what the edit adds or removes; for any other edit, whether it is made."""
    target = edit.target or ""
    if edit.source not in view:
        return edit.action in (Action.MERGE, Action.DELETE)
    source = view[edit.source]
    if edit.action in (Action.RENAME, Action.TRANSFER):
        old, new = (id in view and lemma in view[id].members for id, lemma in edit.senses)
        return new and not old
    if edit.relation is Relation.SYNONYM:
        return edit.lemma in source.members
    if not (kind := edit.link):
        return _has_aspect(source, edit)
    if edit.source_lemma:
        back = SENSE_INVERSE.get(kind), edit.lemma, source.id, edit.source_lemma
        stated = SenseLink(kind, edit.source_lemma, target, edit.lemma) in source.sense_links
        return stated or (target in source.incoming and target in view and back in view[target].sense_links)
    if kind == "hyponym":  # a parent may have thousands
        return target in view and source.id in view[target].linked("hypernym")
    if target in source.linked(kind):
        return True
    return (
        target in source.incoming
        and target in view
        and source.id in view[target].linked(INVERSE.get(kind, ""))
    )


def misfit(view: View, edit: Edit) -> str | None:
    """Why these synsets can never be joined by this edit, whatever else changes."""
    source, kind = view[edit.source], edit.link
    allowed = target_parts_of_speech(kind, source.pos) if kind else source.pos
    if kind and not allowed:
        kinds = " and ".join(f"{POS_NAMES[pos]}s" for pos in source_parts_of_speech(kind))
        return f"{_is_a(source)}, and only {kinds} take {edit.relation}. Pick another sense."
    if kind == "hyponym" and (edit.target or "") not in view and source.linked("instance_hypernym"):
        return _instance_parent(source)
    if not edit.target or edit.target not in view or edit.action is Action.CREATE:
        return None
    target = view[edit.target]
    if target.id == source.id:
        if not kind:
            return f'"{source.name}" is at both ends of this edit. Pick another synset.'
        if kind == "antonym" or edit.source_lemma in ("", edit.lemma):
            return f'"{source.name}" cannot be its own {edit.relation}. Pick another synset.'
    if kind == "antonym" and edit.source_lemma and lemma_key(edit.source_lemma) == lemma_key(edit.lemma):
        return f'"{edit.lemma}" cannot be its own antonym. Pick two different words.'
    if target.pos not in allowed:
        if allowed != source.pos:
            wanted = _a_pos(allowed)
            return f"{_is_a(target)}, and {_a_relation(edit)} is {wanted}. Pick {wanted} sense."
        return (
            f"{_is_a(source)} and {_is_a(target)}, so this {'link' if kind else 'edit'} would cross "
            f"parts of speech. Pick {_a_pos(source.pos)} sense."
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


def _has_aspect(synset: Synset, edit: Edit) -> bool:
    match edit.relation:
        case Aspect.DEFINITION:
            return synset.definition == edit.definition
        case Aspect.EXAMPLE:
            return edit.example in synset.examples
        case Aspect.LEXFILE:
            return (synset.lexfile,) == edit.values
        case Aspect.FRAMES:
            return synset.frames_of(edit.lemma) == edit.values
        case Aspect.ORDER:
            return synset.members[: len(edit.values)] == edit.values
    return edit.action is Action.CREATE


def _a_relation(edit: Edit) -> str:
    return "a manner" if edit.relation is Relation.MANNER else f"the target of this {edit.relation} link"


def _has_word(synset: Synset, word: str) -> bool:
    return lemma_key(word) in map(lemma_key, synset.members)


def _instance_parent(synset: Synset) -> str:
    return f'"{synset.name}" is an instance, not a class, so nothing can be a kind of it. Pick its class.'
