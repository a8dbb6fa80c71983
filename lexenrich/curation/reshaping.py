"""Edits that move several links at once, and the rewording of a new synset."""

from dataclasses import replace

from lexenrich.curation import naming
from lexenrich.curation.groups import accepted_on, as_one, creation, decide, link, removals, remove, row
from lexenrich.curation.ledger import Ledger
from lexenrich.curation.lists import with_list
from lexenrich.curation.words import clean_sentence
from lexenrich.errors import InputError, NotFoundError
from lexenrich.records import Action, Edit, Relation, Verdict
from lexenrich.rules import holds, redundant_links
from lexenrich.store.decision import Decision
from lexenrich.suggestions import Suggestions
from lexenrich.wordnet.view import View


def reverse(ledger: Ledger, child: str, parent: str) -> list[Decision]:
    """The parent becomes a kind of its child. A child with no other parent takes over its parent's place."""
    view = ledger.view
    lower = view.resolve(child)
    (removal,) = removals(view, lower, Relation.HYPERNYM, parent)
    upper = view.resolve(removal.target or "")
    raised = view.hypernyms(upper.id) if len(view.parents(lower.id)) == 1 else ()
    joins = [(lower.id, id) for id in raised if id != lower.id] + [(upper.id, lower.id)]
    edits = _joined(view, [removal], joins)
    return as_one(ledger, [link(view, Action.ADD, upper.id, lower.id), *edits])


def insert(
    ledger: Ledger, middle: str, parent: str, child: str, definition: str, example: str
) -> list[Decision]:
    """`middle`, a synset or a new word, goes between a parent and its child."""
    view = ledger.view
    lower = view.resolve(child)
    (removal,) = removals(view, lower, Relation.HYPERNYM, parent)
    upper = view.resolve(removal.target or "")
    edit = naming.addition(view, upper.id, Relation.HYPONYM, middle, definition=definition, example=example)
    naming.require_fit(view, edit)
    if edit.action is Action.CREATE:
        edit = creation(view, edit)
        return as_one(ledger, [edit, *_joined(view, [edit, removal], [(lower.id, edit.target or "")])])
    id = edit.target or ""
    joins = [] if upper.id in view.ancestors(id) else [(id, upper.id)]
    edits = _joined(view, [removal], [*joins, (lower.id, id)])
    return as_one(ledger, [link(view, Action.ADD, lower.id, id), *edits])


def dismiss(
    ledger: Ledger,
    successor: Decision,
    shown: Suggestions | None,
    name: str,
    target: str,
    source_lemma: str | None = None,
    target_lemma: str | None = None,
) -> list[Decision]:
    """What `successor` moves to another relation: removed if the wordnet has it, and otherwise rejected."""
    source, relation = successor.edit.source, naming.choice(Relation, name)
    if successor.verdict is not Verdict.ACCEPT or relation is successor.edit.relation:
        raise InputError("--instead-of needs accept, and another relation. Within one, use --replace.")
    try:
        rows = remove(ledger, source, relation, target, (source_lemma, target_lemma))
    except NotFoundError:
        view, above = ledger.view, shown.query.hypernym if shown else None
        edit = naming.addition(
            view,
            source,
            relation,
            target,
            source_lemma=source_lemma,
            target_lemma=target_lemma,
            hypernym=above,
        )
    else:
        _, own = accepted_on(ledger, rows[0].edit)
        if not (own and own.wants) or holds(ledger.base, own.edit):
            return rows
        edit = own.edit  # rejected, so that what it replaced comes back
    first, *rest = decide(ledger, edit, Verdict.REJECT)
    return [with_list(first, shown), *rest]


def define(ledger: Ledger, synset: str, definition: str, example: str) -> list[Decision]:
    draft = ledger.view.resolve(synset)
    made = ledger.log.select("agreed", target=draft.id, action=Action.CREATE, verdict=Verdict.ACCEPT)
    if not made:
        raise InputError(
            f"{draft.id} is the wordnet's own. Only a synset made in this project can be defined."
        )
    if not (definition := clean_sentence(definition)):
        raise InputError("The definition is empty. Say what the synset means.")
    edit = made[-1].edit
    return [row(replace(edit, definition=definition, example=clean_sentence(example) or edit.example))]


def _joined(view: View, edits: list[Edit], links: list[tuple[str, str]]) -> list[Edit]:
    """`edits`, then each (child, parent) link with the removal of those that it makes redundant."""
    edits, view = list(edits), view.apply(edits)
    for child, parent in links:
        addition = link(view, Action.ADD, child, parent)
        naming.require_fit(view, addition)
        step = [
            addition,
            *(link(view, Action.REMOVE, *pair) for pair in redundant_links(view, child, parent)),
        ]
        edits, view = edits + step, view.apply(step)
    return edits
