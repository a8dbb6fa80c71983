"""From the names that a curator gives to edits, and from edits back to words."""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import TypeVar

from lexenrich.cache import digest
from lexenrich.curation.words import clean_sentence, clean_word
from lexenrich.errors import InputError, NotFoundError, RuleError
from lexenrich.records import Action, Edit, Relation, Synset, Verdict, lemma_key
from lexenrich.rules import misfit
from lexenrich.store.decision import Decision, is_mark
from lexenrich.suggestions import Query
from lexenrich.wordnet.view import View

E = TypeVar("E", bound=StrEnum)
_ID = re.compile(r"i\d+|\S*\d{8}-[nvasr]|starter-\S+-[nvasr]", re.IGNORECASE)


def choice(kind: type[E], value: str) -> E:
    """A relation, verdict or action, in any letter case."""
    try:
        return kind(value.strip().lower())
    except ValueError:
        raise InputError(f"{value!r} is no {kind.__name__.lower()}. Use one of: {', '.join(kind)}.") from None


def names_a_synset(view: View, text: str) -> bool:
    """Also true of a mistyped id, which must not become a new word."""
    text = text.strip()
    return bool(
        view.find(text) or _ID.fullmatch(text) or text.lower().startswith(f"{view.lexicon.id.lower()}-")
    )


def member(synset: Synset, word: str) -> str:
    """The member as the synset spells it."""
    word = clean_word(word)
    close = [m for m in synset.members if lemma_key(m) == lemma_key(word)]
    if close:
        return word if word in close else close[0]
    members = ", ".join(synset.members) or "none"
    raise NotFoundError(f'"{word}" is not a member of {synset.id}. Its members are: {members}.')


def among(view: View, name: str, ids: Iterable[str]) -> Synset | None:
    """A synset by id or ILI, or by a word that only one of `ids` has."""
    holders = [id for id in ids if lemma_key(name) in map(lemma_key, view[id].members)]
    return view.find(name) or (view[holders[0]] if len(holders) == 1 else None)


def new_synset_id(view: View, parent: Synset, word: str) -> str:
    """The same in every project file, so that colleagues who create one synset do not get two."""
    return f"{view.lexicon.id}-new-{digest(parent.id, word)[:12]}-{parent.pos}".lower()


def addition(
    view: View,
    synset: str,
    relation: Relation,
    target: str,
    *,
    source_lemma: str | None = None,
    target_lemma: str | None = None,
    hypernym: str | None = None,
    definition: str = "",
    example: str = "",
) -> Edit:
    """The edit that adds `target`, a synset or a word. A new synset has no id until it is accepted."""
    source = view.resolve(synset)
    if relation is Relation.SYNONYM:
        if names_a_synset(view, target):
            raise InputError(f"A synonym is a word, and {target!r} names a synset. Give the word itself.")
        edit = Edit(Action.ADD, relation, source.id, None, clean_word(target))
    elif relation is Relation.HYPONYM and not names_a_synset(view, target):
        texts = {"definition": clean_sentence(definition), "example": clean_sentence(example)}
        edit = Edit(Action.CREATE, relation, source.id, None, clean_word(target), **texts)
    elif relation is Relation.ANTONYM:
        other = view.resolve(target)
        lemmas = _opposed_member(other, target_lemma), _opposed_member(source, source_lemma)
        edit = Edit(Action.ADD, relation, source.id, other.id, *lemmas)
    else:
        other = view.resolve(target)
        shown = clean_word(target_lemma) if target_lemma else other.name
        above = _manner_hypernym(view, source, hypernym) if relation is Relation.MANNER else None
        edit = Edit(Action.ADD, relation, source.id, other.id, shown, hypernym=above)
    return edit


def query(view: View, synset: str, relation: str, hypernym: str | None = None) -> Query:
    source, asked = view.resolve(synset), choice(Relation, relation)
    if source.pos not in asked.parts_of_speech:
        require_fit(view, Edit(Action.ADD, asked, source.id))
    return Query(source.id, asked, _manner_hypernym(view, source, hypernym) if hypernym else None)


def unplaced(word: str, definition: str, pos: str) -> Synset:
    """A synset that exists only to be asked for its parents."""
    if pos not in Relation.HYPERNYM.parts_of_speech:
        raise InputError(f"Only nouns and verbs have parents, and {pos!r} is neither. Use n or v.")
    word, definition = clean_word(word), clean_sentence(definition)
    return Synset(f"unplaced-{digest(word, definition)[:12]}-{pos}", pos, (word,), definition)


def require_fit(view: View, edit: Edit) -> None:
    if reason := misfit(view, edit):
        raise RuleError(reason)


def describe(view: View, decision: Decision) -> str:
    """As a curator would say it: `accept "puppy" hypernym "dog"`."""
    edit = decision.edit
    name = edit.source_lemma or (view[edit.source].name if edit.source in view else edit.source)
    verb: str = decision.verdict
    if edit.action is not Action.ADD and decision.verdict is Verdict.ACCEPT:
        verb = edit.action
    elif edit.action is Action.REMOVE:
        verb = "keep" if decision.wants else "skip removing"
    subject = f'{verb} "{name}" {edit.relation}'
    return subject if is_mark(edit) else f'{subject} "{edit.lemma or edit.target}"'


def _opposed_member(synset: Synset, word: str | None) -> str:
    if not synset.members:
        raise RuleError(f'An antonym joins two words, and "{synset.name}" has none yet. Add a synonym first.')
    return member(synset, word) if word else synset.members[0]


def _manner_hypernym(view: View, verb: Synset, name: str | None) -> str | None:
    hypernyms = view.hypernyms(verb.id)
    return (among(view, name, hypernyms) or view.resolve(name)).id if name else next(iter(hypernyms), None)
