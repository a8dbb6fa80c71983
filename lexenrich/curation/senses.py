"""The edits of a synset's members: their spelling, their synset, their order and their frames."""

from collections.abc import Sequence

from lexenrich.curation import naming, stock
from lexenrich.errors import InputError, RuleError
from lexenrich.records import Action, Aspect, Edit, Relation
from lexenrich.wordnet.view import View


def rename(view: View, synset: str, old: str, new: str) -> list[Edit]:
    found = view.resolve(synset)
    old, new = naming.member(found, old), naming.new_member(view, found, new)
    if new == old:
        raise RuleError(f'"{old}" is spelt so already. There is nothing to change.')
    if new in found.members:
        raise RuleError(f'"{new}" is a member of {found.id} already. Remove "{old}" instead.')
    return [Edit(Action.RENAME, Relation.SYNONYM, found.id, None, new, old)]


def transfer(view: View, synset: str, word: str, target: str) -> list[Edit]:
    source, home = view.resolve(synset), view.resolve(target)
    edit = Edit(Action.TRANSFER, Relation.SYNONYM, source.id, home.id, naming.member(source, word))
    naming.require_fit(view, edit)
    if source.members == (edit.lemma,) and not source.english:
        raise RuleError(f'"{edit.lemma}" is the only member of {source.id}. Merge the synsets instead.')
    return [edit]


def order(view: View, synset: str, words: Sequence[str]) -> list[Edit]:
    """The members named come first, and the rest keep their order."""
    found = view.resolve(synset)
    members = tuple(dict.fromkeys([*naming.members(found, words), *found.members]))
    if members == found.members:
        raise RuleError(f"The members are in that order already: {', '.join(members)}.")
    return [Edit(Action.SET, Aspect.ORDER, found.id, values=members)]


def frames(view: View, synset: str, names: Sequence[str], word: str | None = None) -> list[Edit]:
    """These frames in place of those that the member has; with no `word`, for every member."""
    found = view.resolve(synset)
    if found.pos != "v":
        raise InputError(f'"{found.name}" is no verb, and only verbs have frames.')
    if not found.members:
        raise RuleError(f'A frame belongs to a word, and "{found.name}" has none yet. Add a synonym first.')
    values = stock.frames_named(view, names)
    members = [naming.member(found, word)] if word else found.members
    edits = [Edit(Action.SET, Aspect.FRAMES, found.id, lemma=m, values=values) for m in members]
    if edits := [edit for edit in edits if found.frames_of(edit.lemma) != values]:
        return edits
    raise RuleError(f'"{members[0]}" has just those frames already. There is nothing to change.')
