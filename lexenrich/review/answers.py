"""Proposed edits as the record sees them: whether one can still be made, and which decisions answer it."""

from dataclasses import replace

from lexenrich import rules
from lexenrich.curation.proposals import Proposal
from lexenrich.curation.words import clean_sentence
from lexenrich.errors import InputError
from lexenrich.records import Action, Aspect, Edit, Relation, lemma_key
from lexenrich.review.finders.checks import definition_key
from lexenrich.review.proposals import Kind, ProposedEdit
from lexenrich.rules.hierarchy import leading_to
from lexenrich.store.decision import Decision, item_of, link_of
from lexenrich.wordnet.view import View


def change_of(edit: ProposedEdit) -> Edit:
    """The change to the wordnet. A new synset never takes the dictionary's definition."""
    match edit.kind:
        case Kind.SAME_DEFINITION:
            return Edit(Action.MERGE, Aspect.SYNSET, edit.synset, edit.target, edit.lemma)
        case Kind.MALFORMED_DEFINITION:
            return Edit(Action.SET, Aspect.DEFINITION, edit.synset, definition=edit.definition)
        case Kind.MALFORMED_MEMBER:
            return Edit(Action.RENAME, Relation.SYNONYM, edit.synset, None, edit.lemma, edit.replaces[0])
    about = edit.synset, edit.target, edit.lemma, edit.source_lemma, edit.hypernym
    return Edit(Action(edit.action), str(edit.relation), *about)


def proposal_of(edit: ProposedEdit, definition: str = "", example: str = "") -> Proposal:
    """With the curator's own definition and example, if it makes a new synset."""
    change = change_of(edit)
    if definition or example:
        if change.action is not Action.CREATE:
            raise InputError("Only a missing concept takes a definition or an example. Leave them out.")
        change = replace(change, definition=clean_sentence(definition), example=clean_sentence(example))
    replaced = edit.replaces if change.action is Action.ADD else ()
    return Proposal(change, replaced, edit.score, edit.model, edit.ranker)


def applies(view: View, edit: ProposedEdit) -> bool:
    """Whether it can be made just as it reads. This is quick enough to ask of every edit in a list."""
    if not all(id in view for id in (edit.synset, edit.target, edit.hypernym) if id):
        return False
    synset, change = view[edit.synset], change_of(edit)
    match edit.kind:
        case Kind.SAME_DEFINITION:
            return definition_key(synset) == definition_key(view[edit.target or ""])
        case Kind.MALFORMED_DEFINITION:
            return synset.definition != edit.definition
        case Kind.MALFORMED_MEMBER:
            return edit.replaces[0] in synset.members and edit.lemma not in synset.members
        case Kind.WRONG_MEMBER:
            return edit.lemma in synset.members and (len(synset.members) > 1 or bool(synset.english))
        case Kind.REDUNDANT_PARENT:
            return rules.holds(view, change) and bool(leading_to(view, synset.id, edit.target or ""))
        case Kind.MISSING_CONCEPT if lemma_key(edit.lemma) in view.changed_lemmas():
            return not view.knows(edit.lemma, synset.pos) and rules.offer(view, change) is not None
        case Kind.MISSING_ANTONYM:
            worded = edit.source_lemma in synset.members and edit.lemma in view[edit.target or ""].members
            return worded and rules.offer(view, change) is not None
    displaced, parents = rules.offer(view, change), {*view.hypernyms(synset.id)}
    return (
        displaced is not None
        and {*displaced} <= {*edit.replaces} <= parents
        and edit.hypernym in {None, *parents}
    )


def is_answer(decision: Decision, edit: ProposedEdit) -> bool:
    """Whether it is about this edit, in any letter case, or between any two members of antonyms."""
    decided, change = decision.edit, change_of(edit)
    if decided.relation is change.relation is Relation.ANTONYM:
        return {*decided.synsets} == {*change.synsets}
    if change.action in (Action.ADD, Action.CREATE):
        return decision.item.lower() == item_of(change).lower()
    return decision.item == item_of(change)


def overrules(decision: Decision, edit: ProposedEdit) -> bool:
    """Whether it chose, or stood by, the member or parent that the edit would take away."""
    if not decision.wants:
        return False
    if edit.kind is Kind.WRONG_PARENT:
        return link_of(decision.edit) in {(edit.synset, parent) for parent in edit.replaces}
    if edit.kind in (Kind.WRONG_MEMBER, Kind.MALFORMED_MEMBER) and decision.edit.action is not Action.REMOVE:
        return decision.edit.senses[-1:] == ((edit.synset, (*edit.replaces, edit.lemma)[0]),)
    return False


def accepts(decision: Decision, edit: ProposedEdit) -> bool:
    """Whether a decision that answers the edit is in its favour."""
    return decision.wants == (change_of(edit).action is not Action.REMOVE)
