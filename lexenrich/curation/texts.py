"""The edits of a synset's definition, examples and lexicographer file."""

from lexenrich.curation import stock
from lexenrich.curation.words import clean_example, clean_sentence
from lexenrich.errors import InputError, NotFoundError, RuleError
from lexenrich.records import Action, Aspect, Edit, Synset
from lexenrich.wordnet.view import View


def define(view: View, synset: str, definition: str, example: str = "") -> list[Edit]:
    found, definition, example = view.resolve(synset), clean_sentence(definition), clean_example(example)
    if not definition:
        raise InputError("The definition is empty. Say what the synset means.")
    edits = [Edit(Action.SET, Aspect.DEFINITION, found.id, lemma=found.name, definition=definition)]
    edits = edits * (definition != found.definition)
    if example and example not in found.examples:
        edits.append(Edit(Action.ADD, Aspect.EXAMPLE, found.id, example=example))
    if not edits:
        raise RuleError(f'"{found.name}" has that definition already. There is nothing to change.')
    return edits


def example(
    view: View, synset: str, text: str, remove: bool = False, replace: str | None = None
) -> list[Edit]:
    found = view.resolve(synset)
    if remove and replace:
        raise InputError("An example is either removed or replaced. Ask for one of the two.")
    if remove:
        return [_removal(found, text)]
    if not (text := clean_example(text)):
        raise InputError("The example is empty. Type a phrase or a sentence that shows the word in use.")
    if text in found.examples:
        raise RuleError(f'"{found.name}" has that example already. There is nothing to add.')
    return [
        Edit(Action.ADD, Aspect.EXAMPLE, found.id, example=text),
        *([_removal(found, replace)] if replace else []),
    ]


def lexfile(view: View, synset: str, name: str) -> list[Edit]:
    found = view.resolve(synset)
    if (name := stock.lexfile(view, found.pos, name)) == found.lexfile:
        raise RuleError(f'"{found.name}" is in {name} already. There is nothing to change.')
    return [Edit(Action.SET, Aspect.LEXFILE, found.id, values=(name,))]


def _removal(synset: Synset, text: str) -> Edit:
    for own in synset.examples:
        if clean_example(own) in (clean_example(text), clean_sentence(text).strip('"')):
            return Edit(Action.REMOVE, Aspect.EXAMPLE, synset.id, example=own)
    if clean_example(text) in synset.english_examples:
        raise InputError(f'"{text}" is an example of the English wordnet, which is only shown here.')
    listed = "; ".join(f'"{own}"' for own in synset.examples) or "none"
    raise NotFoundError(f'"{synset.name}" has no example "{text}". It has: {listed}.')
