"""Each thing that a curator can do, as the rows of one group. The row that says most comes first."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from lexenrich.curation import naming
from lexenrich.curation.ledger import Ledger
from lexenrich.errors import InputError, NotFoundError, RuleError
from lexenrich.records import Action, Edit, Relation, Synset, Verdict, lemma_key
from lexenrich.rules import holds, redundant_links
from lexenrich.rules.hierarchy import leading_to
from lexenrich.store.decision import Decision, item_of, link_of
from lexenrich.wordnet.changes import LINK_NAMES
from lexenrich.wordnet.view import View


def row(edit: Edit, verdict: Verdict = Verdict.ACCEPT) -> Decision:
    """A decision that the ledger has yet to sign."""
    return Decision("", "", edit, verdict)


def link(view: View, action: Action, child: str, parent: str) -> Edit:
    return Edit(action, Relation.HYPERNYM, child, parent, view[parent].name)


def decide(
    ledger: Ledger, edit: Edit, verdict: Verdict, old: Sequence[str] = (), drop_redundant: bool = False
) -> list[Decision]:
    view = ledger.view
    if verdict is Verdict.GAP or (verdict is Verdict.CONFIRM and not holds(view, edit)):
        raise InputError(f"{verdict} is for a synset as a whole. Use `lexenrich mark`, or accept or reject.")
    standing, own = accepted_on(ledger, edit)
    if verdict is not Verdict.ACCEPT:
        if old:
            raise InputError("Only an accepted edit can replace another. Leave out --replace.")
        return _decline(ledger, row(edit, verdict), own)
    naming.require_fit(view, edit)
    if edit.hypernym and edit.hypernym not in view.hypernyms(edit.source):
        raise InputError(f'{edit.hypernym} is not a hypernym of "{view[edit.source].name}". Link them first.')
    if edit.action is Action.CREATE:
        if old:
            raise InputError("A new synset replaces nothing. `lexenrich insert` puts one above a child.")
        return [row(creation(view, edit, standing, own))]

    dropped = [removal for name in old for removal in replaced(view, edit, name)]
    if joined := link_of(edit):
        if drop_redundant:
            dropped += [link(view, Action.REMOVE, *pair) for pair in redundant_links(view, *joined)]
        if not holds(view, edit):
            require_no_short_cut(view, *joined, dropped)
    if any(item_of(removal) == item_of(edit) for removal in dropped):
        raise InputError(f'"{edit.lemma}" cannot replace itself. Name what it takes the place of.')
    if not dropped and (own.wants if own else holds(view, edit) and holds(ledger.base, edit)):
        name = edit.source_lemma or view[edit.source].name
        raise RuleError(f'"{name}" already has the {edit.relation} "{edit.lemma}". There is nothing to add.')
    return as_one(ledger, [edit, *dropped])


def remove(
    ledger: Ledger, synset: str, relation: Relation, target: str, lemmas: tuple[str | None, str | None]
) -> list[Decision]:
    """To remove a new synset from its only parent is to reject the synset."""
    view = ledger.view
    edits = removals(view, view.resolve(synset), relation, target, lemmas)
    if (joined := link_of(edits[0])) and len(view.parents(joined[0])) == 1:
        for made in ledger.log.select("agreed", target=joined[0], source=joined[1], action=Action.CREATE):
            return decide(ledger, made.edit, Verdict.REJECT)
    return as_one(ledger, edits)


def mark(ledger: Ledger, synset: str, relation: Relation, verdict: Verdict, drop: bool) -> list[Decision]:
    source = ledger.view.resolve(synset)
    if verdict in (Verdict.ACCEPT, Verdict.REJECT):
        raise InputError(f"{verdict} needs a target. A synset as a whole takes skip, confirm or gap.")
    marked = row(Edit(Action.ADD, relation, source.id), verdict)
    if verdict is not Verdict.GAP:
        return [marked]
    if relation is not Relation.SYNONYM:
        raise InputError(
            "A gap says that the language has no word for a concept, so its relation is synonym."
        )
    if not drop:
        require_no_words(source)
    return [
        marked,
        *as_one(ledger, [Edit(Action.REMOVE, relation, source.id, None, m) for m in source.members]),
    ]


def as_one(ledger: Ledger, edits: Iterable[Edit]) -> list[Decision]:
    """Accepted edits as rows, an item once. A member takes with it the antonyms that the project gave it."""
    unique: dict[str, Edit] = {}
    for edit in edits:
        unique.setdefault(item_of(edit), edit)
        if edit.action is Action.REMOVE and edit.relation is Relation.SYNONYM:
            for antonym in _antonyms(ledger.view[edit.source], edit.lemma):
                if not holds(ledger.base, antonym):
                    unique.setdefault(item_of(antonym), antonym)
    # To replace what a colleague added is to build on it. Left as a dispute, it would hold back both edits.
    return [
        replace(
            row(edit), settles=place > 0 and edit.action is Action.REMOVE and not holds(ledger.base, edit)
        )
        for place, edit in enumerate(unique.values())
    ]


def reverted(ledger: Ledger, decision: Decision, verdict: Verdict = Verdict.REJECT) -> Decision:
    """The row that takes back an accepted edit. What it removed returns, even if only the project had it."""
    edit = decision.edit
    if edit.action is Action.REMOVE and not holds(ledger.base, edit):
        return row(replace(edit, action=Action.ADD))
    return replace(decision, verdict=verdict, note="")


def creation(view: View, edit: Edit, standing: Sequence[Decision] = (), own: Decision | None = None) -> Edit:
    """A new synset with its id. A draft asked for again with a definition is the same one, defined."""
    parent = view[edit.source]
    id = next((d.edit.target for d in standing), None) or naming.new_synset_id(view, parent, edit.lemma)
    twin = next((other for other in view.hyponyms(parent.id) if edit.lemma in view[other].members), None)
    repeated = own and (own.edit.definition or not (edit.definition or edit.example))
    if twin in (None, id) and not repeated:
        known = view[id] if id in view else Synset(id, parent.pos)
        example = edit.example or next(iter(known.examples), "")
        return replace(edit, target=id, definition=edit.definition or known.definition, example=example)
    remedy = "`lexenrich define` rewords it." if own else "There is nothing to add."
    raise RuleError(f'"{parent.name}" already has the hyponym "{edit.lemma}" ({twin or id}). {remedy}')


def removals(
    view: View,
    source: Synset,
    relation: Relation,
    target: str,
    lemmas: tuple[str | None, str | None] = (None, None),
) -> list[Edit]:
    """The edits that take `target` from the synset: for antonyms, every pair that fits the lemmas given."""
    if relation is Relation.SYNONYM:
        return [Edit(Action.REMOVE, relation, source.id, None, naming.member(source, target))]
    if relation is Relation.ANTONYM:
        present = _antonyms(source, lemmas[0], lemmas[1])
    else:
        ids = source.linked(LINK_NAMES[relation])
        present = [Edit(Action.REMOVE, relation, source.id, id, view[id].name) for id in ids]
    other = naming.among(view, target, {edit.target or "" for edit in present})
    if found := [edit for edit in present if other and edit.target == other.id]:
        return found
    named = f'"{other.name}" ({other.id})' if other else f'"{target}"'
    listed = ", ".join(f'"{edit.lemma}" ({edit.target})' for edit in present[:5]) or "none"
    raise NotFoundError(f'"{source.name}" has no {relation} {named}. It has: {listed}.')


def require_no_short_cut(view: View, child: str, parent: str, dropped: Sequence[Edit] = ()) -> None:
    """An ancestor, however far up, can only take the place of the parents that lead to it."""
    gone = {link_of(edit) for edit in dropped}
    if child in view.ancestors(parent):  # a cycle, which the rules will name
        return
    if kept := [id for id in leading_to(view, child, parent) if (child, id) not in gone]:
        names = [view[id].name for id in (child, parent, kept[0])]
        raise RuleError(
            f'"{names[0]}" is already a kind of "{names[1]}", through "{names[2]}", '
            f"so this link is redundant. To move it up: {' '.join(f'--replace {id}' for id in kept)}."
        )


def require_no_words(synset: Synset) -> None:
    if synset.members:
        raise RuleError(
            f"{synset.id} has words ({', '.join(synset.members)}), so it is no gap. "
            "Remove them, as `lexenrich mark --drop-members` does."
        )


def accepted_on(ledger: Ledger, edit: Edit) -> tuple[list[Decision], Decision | None]:
    """The accepted decisions in force on the edit's item, and the annotator's own among them."""
    standing = ledger.log.select("standing", item=item_of(edit), verdict=Verdict.ACCEPT)
    return standing, next((d for d in standing if d.annotator == ledger.annotator), None)


def _decline(ledger: Ledger, decision: Decision, own: Decision | None) -> list[Decision]:
    """To turn down one's own accepted edit takes back the rest of its group too."""
    if own is None:
        return [decision]
    if own.wants == decision.wants or not own.wants:
        raise RuleError(f"You already decided: {naming.describe(ledger.view, own)}. Undo that to change it.")
    group = ledger.log.select("standing", grp=own.group, verdict=Verdict.ACCEPT)
    rest = group[1:] if group[0].id == own.id else []
    return [decision, *(reverted(ledger, d, decision.verdict) for d in rest)]


def replaced(view: View, edit: Edit, name: str) -> list[Edit]:
    """A hyponym moves down, so what it replaces is a parent of the child."""
    joined = link_of(edit)
    source, relation = (joined[0], Relation.HYPERNYM) if joined else (edit.source, edit.relation)
    return removals(view, view[source], relation, name)


def _antonyms(synset: Synset, lemma: str | None, other: str | None = None) -> list[Edit]:
    return [
        Edit(Action.REMOVE, Relation.ANTONYM, synset.id, link.target, link.target_lemma, link.lemma)
        for link in synset.antonyms
        if lemma_key(lemma or link.lemma) == lemma_key(link.lemma)
        and lemma_key(other or link.target_lemma) == lemma_key(link.target_lemma)
    ]
