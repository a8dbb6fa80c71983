"""A proposed edit as a curator reads it: one sentence, and the definitions needed to judge it."""

from lexenrich.records import POS_NAMES, Synset
from lexenrich.review.proposals import Kind, ProposedEdit
from lexenrich.wordnet.view import View

_WORDS_SHOWN = 4


def sentence(view: View, edit: ProposedEdit) -> str:
    """For example: Move “puppy” from “young mammal” to “dog”."""
    synset = view[edit.synset]
    name, words = _quoted(synset, synset.name), _quoted(synset, _words(synset))
    other = view[edit.target or edit.synset]
    target = _quoted(other, other.name)
    match edit.kind:
        case Kind.MISSING_MEMBER:
            return f"Add “{edit.lemma}” to {words}."
        case Kind.EMPTY_CONCEPT:
            return f"Make “{edit.lemma}” the first word for {words}."
        case Kind.MISSING_CONCEPT:
            return f"Create the {POS_NAMES[synset.pos]} “{edit.lemma}” as a kind of {name}."
        case Kind.WRONG_PARENT:
            old = " and ".join(_quoted(view[id], view[id].name) for id in edit.replaces)
            return f"Move {name} from {old} to {target}."
        case Kind.REDUNDANT_PARENT:
            return f"Remove the direct link from {name} to {target}."
        case Kind.MISSING_PARENT:
            return f"Make {name} a kind of {target}{' as well' if view.parents(synset.id) else ''}."
        case Kind.WRONG_MEMBER:
            return f"Remove “{edit.lemma}” from {words}."
        case Kind.MALFORMED_MEMBER:
            return f"Respell “{edit.replaces[0]}” as “{edit.lemma}” in {words}."
        case Kind.MISSING_ANTONYM:
            return f"Make “{edit.source_lemma or synset.name}” the opposite of “{edit.lemma}”."
        case Kind.MISSING_MANNER:
            way = view[edit.hypernym].name if edit.hypernym else "act"
            return f"Record that {name} means to “{way}” “{edit.lemma}”."
        case Kind.SAME_DEFINITION:
            return f"Merge {words} into {_quoted(other, _words(other))}."
        case Kind.MALFORMED_DEFINITION:
            return f"Reword the definition of {name} as “{edit.definition}”."


def definitions(view: View, edit: ProposedEdit) -> list[tuple[str, str]]:
    """The words and the definition of each thing that the sentence names."""
    parents = edit.replaces if edit.kind is Kind.WRONG_PARENT else ()
    synsets = [view[id] for id in (edit.synset, *parents, edit.hypernym, edit.target) if id]
    found = [(_words(synset), synset.gloss) for synset in synsets]
    return [*found, (f"{edit.lemma}, in the dictionary", edit.meaning)] if edit.meaning else found


def _quoted(synset: Synset, words: str) -> str:
    """An empty concept goes by its English words, which are in brackets as they are everywhere."""
    return f"“{words}”" if synset.members else f"[{words}]"


def _words(synset: Synset) -> str:
    words = synset.members or synset.english or (synset.id,)
    return ", ".join(words[:_WORDS_SHOWN]) + (", …" if len(words) > _WORDS_SHOWN else "")
