"""From the names that a curator gives to edits, and from edits back to words."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import StrEnum

from lexenrich.cache import digest
from lexenrich.curation.words import clean_example, clean_lemma, clean_sentence, clean_word
from lexenrich.errors import InputError, NotFoundError, RuleError
from lexenrich.records import Action, Edit, Relation, Synset, lemma_key
from lexenrich.rules import misfit
from lexenrich.suggestions import Query
from lexenrich.wordnet.view import View

_ID = re.compile(r"i\d+|\S*\d{8}-[nvasr]|starter-\S+-[nvasr]", re.IGNORECASE)


def choice[E: StrEnum](kind: type[E], value: str) -> E:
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


def past_or_present(view: View, name: str) -> str:
    """The id of a synset, even of one that the project has since merged or deleted."""
    if name.strip().lower() in view.changed:
        return name.strip().lower()
    found = view.named(name) or View(view.snapshot).named(name)
    return found[0] if len(found) == 1 else view.resolve(name).id


def member(synset: Synset, word: str) -> str:
    """The member as the synset spells it."""
    word = clean_word(word)
    close = [m for m in synset.members if lemma_key(m) in (lemma_key(word), lemma_key(clean_lemma(word)))]
    if close:
        return word if word in close else close[0]
    listed = ", ".join(synset.members) or "none"
    raise NotFoundError(f'"{word}" is not a member of {synset.id}. Its members are: {listed}.')


def members(synset: Synset, words: Sequence[str]) -> list[str]:
    """At least one member, and none twice."""
    found = [member(synset, word) for word in ([words] if isinstance(words, str) else words)]
    if not found:
        raise InputError(f"No member is named. Those of {synset.id} are: {', '.join(synset.members)}.")
    if repeated := next((word for word in found if found.count(word) > 1), None):
        raise InputError(f'"{repeated}" is named twice. Name each member once.')
    return found


def new_member(view: View, synset: Synset, word: str) -> str:
    """A typed word as it is to be spelt in the synset, which may have it already with underscores."""
    if names_a_synset(view, word):
        raise InputError(f"A member is a word, and {word!r} names a synset. Give the word itself.")
    word = clean_lemma(word)
    spellings = {member.replace("_", " "): member for member in synset.members}
    return word if word in synset.members else spellings.get(word, word)


def twins(synset: Synset, word: str) -> list[str]:
    """The other members that differ from a word only in letter case, hyphens, apostrophes or spaces."""

    def bare(text: str) -> str:
        return re.sub(r"[\s'’\u2010-\u2015-]", "", lemma_key(text))

    return [other for other in synset.members if other != word and bare(other) == bare(word)]


def linked_member(synset: Synset, word: str | None) -> str:
    """The member at one end of a link between senses: the one named, or else the first."""
    if not synset.members:
        raise RuleError(f'This link joins two words, and "{synset.name}" has none yet. Add a synonym first.')
    return member(synset, word) if word else synset.members[0]


def among(view: View, name: str, ids: Iterable[str]) -> Synset | None:
    """A synset by id or ILI, or by a word that only one of `ids` has."""
    holders = [id for id in ids if lemma_key(name) in map(lemma_key, view[id].members)]
    return view.find(name) or (view[holders[0]] if len(holders) == 1 else None)


def new_synset_id(view: View, parent: str, word: str, pos: str) -> str:
    """The same in every project file, so that colleagues who create one synset do not get two."""
    seed, id = digest(parent, word), ""
    while not id or id in view.changed or id in view:
        seed, id = digest(seed), f"{view.lexicon.id}-new-{seed[:12]}-{pos}".lower()
    return id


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
        return Edit(Action.ADD, relation, source.id, None, new_member(view, source, target))
    if relation is Relation.HYPONYM and not names_a_synset(view, target):
        edit = Edit(Action.CREATE, relation, source.id, None, clean_lemma(target))
        return replace(edit, definition=clean_sentence(definition), example=clean_example(example))
    other = view.resolve(target)
    if relation is Relation.ANTONYM:
        lemmas = linked_member(other, target_lemma), linked_member(source, source_lemma)
        return Edit(Action.ADD, relation, source.id, other.id, *lemmas)
    shown = clean_word(target_lemma) if target_lemma else other.name
    above = _manner_hypernym(view, source, hypernym) if relation is Relation.MANNER else None
    return Edit(Action.ADD, relation, source.id, other.id, shown, hypernym=above)


def query(view: View, synset: str, relation: str, hypernym: str | None = None) -> Query:
    source, asked = view.resolve(synset), choice(Relation, relation)
    require_fit(view, Edit(Action.ADD, asked, source.id))
    return Query(source.id, asked, _manner_hypernym(view, source, hypernym) if hypernym else None)


def unplaced(word: str, definition: str, pos: str) -> Synset:
    """A synset that exists only to be asked for its parents."""
    if pos not in ("n", "v", "a"):
        raise InputError(
            f"Nouns and verbs have parents, and adjectives heads; {pos!r} has none. Use n, v or a."
        )
    word, definition = clean_lemma(word), clean_sentence(definition)
    return Synset(f"unplaced-{digest(word, definition)[:12]}-{pos}", pos, (word,), definition)


def require_fit(view: View, edit: Edit) -> None:
    if reason := misfit(view, edit):
        raise RuleError(reason)


def _manner_hypernym(view: View, verb: Synset, name: str | None) -> str | None:
    hypernyms = view.hypernyms(verb.id)
    return (among(view, name, hypernyms) or view.resolve(name)).id if name else next(iter(hypernyms), None)
