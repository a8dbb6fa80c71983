"""Edits that move several links at once."""

from lexenrich.curation import naming
from lexenrich.curation.groups import as_one, decide, own_edit, removals, remove
from lexenrich.curation.ledger import Ledger
from lexenrich.curation.lists import with_list
from lexenrich.curation.synsets import creation, hypernym_edit, joined
from lexenrich.errors import InputError, NotFoundError, RuleError
from lexenrich.records import Action, Edit, Relation, Verdict
from lexenrich.rules import holds
from lexenrich.store.decision import Decision
from lexenrich.suggestions import Suggestions


def reverse(ledger: Ledger, child: str, parent: str) -> list[Decision]:
    """The parent becomes a kind of its child. A child with no other parent takes over its parent's place."""
    view = ledger.view
    lower = view.resolve(child)
    (removal,) = removals(view, lower, Relation.HYPERNYM, parent)
    upper = view.resolve(removal.target or "")
    raised = view.hypernyms(upper.id) if len(view.parents(lower.id)) == 1 else ()
    joins = [(lower.id, id) for id in raised if id != lower.id] + [(upper.id, lower.id)]
    edits = joined(view, [removal], joins)
    return as_one(ledger, [hypernym_edit(view, Action.ADD, upper.id, lower.id), *edits])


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
        if lower.members == (edit.lemma,) and not lower.english:
            raise RuleError(f'"{edit.lemma}" is the only word of {lower.id}. Give that synset another first.')
        edits = [creation(view.apply([removal]), edit), removal]
        if edit.lemma in lower.members:  # the word moves up, with its links
            edits.append(Edit(Action.TRANSFER, Relation.SYNONYM, lower.id, edits[0].target, edit.lemma))
        return as_one(ledger, joined(view, edits, [(lower.id, edits[0].target or "")]))
    if definition or example:
        raise InputError(
            f"{edit.target} exists, and only a new synset takes a definition or an example here."
        )
    id = edit.target or ""
    joins = [] if upper.id in view.ancestors(id) else [(id, upper.id)]
    edits = joined(view, [removal], [*joins, (lower.id, id)])
    return as_one(ledger, [hypernym_edit(view, Action.ADD, lower.id, id), *edits])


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
        raise InputError(
            "Only an accepted edit can stand instead of one under another relation. Within one, replace it."
        )
    lemmas = (source_lemma, target_lemma) if relation is Relation.ANTONYM else (None, None)
    try:
        rows = remove(ledger, source, relation, target, lemmas)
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
        own = own_edit(ledger, rows[0].edit)
        if not (own and own.wants) or holds(ledger.base, own.edit):
            return rows
        edit = own.edit  # rejected, so that what it replaced comes back
    first, *rest = decide(ledger, edit, Verdict.REJECT)
    return [with_list(first, shown), *rest]
