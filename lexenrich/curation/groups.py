"""Each thing that a curator can do, as the rows of one group. The row that says most comes first."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from lexenrich.curation import linking, naming
from lexenrich.curation.ledger import Ledger
from lexenrich.curation.synsets import TwinError, creation, delete, hypernym_edit
from lexenrich.curation.telling import describe
from lexenrich.errors import InputError, RuleError
from lexenrich.records import Action, Edit, Relation, Synset, Verdict
from lexenrich.rules import holds, redundant_links
from lexenrich.rules.hierarchy import leading_to
from lexenrich.store.decision import Decision, item_of, link_of
from lexenrich.wordnet.view import View


def row(edit: Edit, verdict: Verdict = Verdict.ACCEPT) -> Decision:
    """A decision that the ledger has yet to sign."""
    return Decision("", "", edit, verdict)


def decide(
    ledger: Ledger, edit: Edit, verdict: Verdict, old: Sequence[str] = (), drop_redundant: bool = False
) -> list[Decision]:
    view = ledger.view
    if verdict is Verdict.GAP or (verdict is Verdict.CONFIRM and not holds(view, edit)):
        raise InputError(f"{verdict} is for a synset as a whole. Mark the synset, or accept or reject.")
    own = own_edit(ledger, edit)
    if verdict is not Verdict.ACCEPT:
        if old:
            raise InputError("Only an accepted edit can replace another. Accept it, or replace nothing.")
        if not own and not holds(view, edit):  # a verdict on an impossible link is a slip, and no opinion
            naming.require_fit(view, edit)
        return _decline(ledger, row(edit, verdict), own)
    naming.require_fit(view, edit)
    if edit.hypernym and edit.hypernym not in view.hypernyms(edit.source):
        raise InputError(f'{edit.hypernym} is not a hypernym of "{view[edit.source].name}". Link them first.')
    if edit.action is Action.CREATE:
        if old:
            raise InputError("A new synset replaces nothing. To put one above a child, insert it.")
        return created(ledger, lambda view: [creation(view, edit)])

    dropped = displaced_by(view, edit, old, drop_redundant)
    if (joined := link_of(edit)) and not holds(view, edit):
        require_no_short_cut(view, *joined, dropped)
    backers = ledger.log.select("agreed", item=item_of(edit), verdict=Verdict.ACCEPT, lists=False)
    if not dropped and (own or not backers):  # else it is a second opinion on a colleague's edit
        linking.require_new(view, edit)
    return as_one(ledger, [edit, *dropped])


def created(ledger: Ledger, build: Callable[[View], list[Edit]]) -> list[Decision]:
    """The rows of a new synset. To create what a colleague has created is to agree, or else to reword it."""
    try:
        return as_one(ledger, build(ledger.view))
    except TwinError as error:
        made = ledger.log.select("agreed", target=error.twin, action=Action.CREATE, verdict=Verdict.ACCEPT)
        if not made or any(d.annotator == ledger.annotator for d in made):
            raise
        return as_one(ledger, build(ledger.view.without_changes([error.twin])))


def remove(
    ledger: Ledger, synset: str, relation: Relation, target: str, lemmas: tuple[str | None, str | None]
) -> list[Decision]:
    """To remove a new synset from its only parent is to reject it, or to delete it if it has grown."""
    view = ledger.view
    if any(lemmas) and relation is not Relation.ANTONYM:
        raise InputError(f"Only an antonym joins two members, and a {relation} does not. Name no lemma.")
    edits = removals(view, view.resolve(synset), relation, target, lemmas)
    if (joined := link_of(edits[0])) and len(view.parents(joined[0])) == 1:
        for made in ledger.log.select("agreed", target=joined[0], source=joined[1], action=Action.CREATE):
            if made.annotator == ledger.annotator and not view.hyponyms(joined[0]):
                alone = all(d.unit == made.unit for d in ledger.state.replayed.naming([joined[0]]))
                if alone:
                    return decide(ledger, made.edit, Verdict.REJECT)
                return as_one(ledger, delete(view, joined[0]))
    return as_one(ledger, edits)


def mark(ledger: Ledger, synset: str, relation: Relation, verdict: Verdict, drop: bool) -> list[Decision]:
    source = ledger.view.resolve(synset)
    if verdict in (Verdict.ACCEPT, Verdict.REJECT):
        raise InputError(f"{verdict} needs a target. A synset as a whole takes skip, confirm or gap.")
    marked = row(Edit(Action.ADD, relation, source.id), verdict)
    naming.require_fit(ledger.view, marked.edit)
    if verdict is not Verdict.GAP:
        if drop:
            raise InputError(
                f"Only a gap drops the members, and {verdict} keeps them. Ask for one of the two."
            )
        return [marked]
    if relation is not Relation.SYNONYM:
        raise InputError(
            "A gap says that the language has no word for a concept, so its relation is synonym."
        )
    if not drop:
        require_no_words(source)
    dropped = [Edit(Action.REMOVE, relation, source.id, None, member) for member in source.members]
    return [marked, *as_one(ledger, dropped)]


def as_one(ledger: Ledger, edits: Iterable[Edit]) -> list[Decision]:
    """Accepted edits as rows, an item once. A member takes with it the antonyms that the project gave it."""
    unique: dict[str, Edit] = {}
    for edit in edits:
        unique.setdefault(item_of(edit), edit)
        if edit.action is Action.REMOVE and edit.relation is Relation.SYNONYM:
            near = ledger.state.replayed.naming([edit.source])
            for given in (d for d in near if d.edit.relation is Relation.ANTONYM and d.wants):
                if edit.senses[0] in given.edit.senses and holds(ledger.view, given.edit):
                    unique.setdefault(given.item, replace(given.edit, action=Action.REMOVE))
    # To replace what a colleague added is to build on it, and no opinion to measure agreement by.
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
        return replace(row(replace(edit, action=Action.ADD)), supersedes=(decision.id,))
    return replace(decision, verdict=verdict, note="", supersedes=(decision.id,), follows=(), since="")


def removals(
    view: View,
    source: Synset,
    relation: str,
    target: str,
    lemmas: tuple[str | None, str | None] = (None, None),
) -> list[Edit]:
    """The edits that take `target` from the synset: for antonyms, every pair that fits the lemmas given."""
    if relation is Relation.SYNONYM:
        return [Edit(Action.REMOVE, relation, source.id, None, naming.member(source, target))]
    return linking.unlink(view, source.id, relation, target, lemmas)


def require_no_short_cut(view: View, child: str, parent: str, dropped: Sequence[Edit] = ()) -> None:
    """An ancestor, however far up, can only take the place of the parents that lead to it."""
    gone = {link_of(edit) for edit in dropped}
    if child in view.ancestors(parent):  # a cycle, which the rules will name
        return
    if kept := [id for id in leading_to(view, child, parent) if (child, id) not in gone]:
        names = [view[id].name for id in (child, parent, kept[0])]
        raise RuleError(
            f'"{names[0]}" is already a kind of "{names[1]}", through "{names[2]}", '
            "so this link is redundant. To move it up, replace that parent.",
            replace=kept,
        )


def require_no_words(synset: Synset) -> None:
    if synset.members:
        words = ", ".join(synset.members)
        raise RuleError(f"{synset.id} has words ({words}), so it is no gap. Remove them.", drop_members=True)


def own_edit(ledger: Ledger, edit: Edit) -> Decision | None:
    """The annotator's latest accepted decision in force on the edit's item."""
    accepted = ledger.log.select("standing", item=item_of(edit), verdict=Verdict.ACCEPT, lists=False)
    return next((d for d in reversed(accepted) if d.annotator == ledger.annotator), None)


def _decline(ledger: Ledger, decision: Decision, own: Decision | None) -> list[Decision]:
    """To turn down one's own accepted edit takes back the rest of its group too."""
    if own is None:
        return [decision]
    if own.wants == decision.wants or not own.wants:
        raise RuleError(f"You already decided: {describe(ledger.view, own)}. Undo that to change it.")
    group = ledger.log.select("standing", grp=own.unit, verdict=Verdict.ACCEPT)
    rest = group[1:] if group[0].id == own.id else []
    return [decision, *(reverted(ledger, d, decision.verdict) for d in rest)]


def displaced_by(view: View, edit: Edit, old: Sequence[str], drop_redundant: bool) -> list[Edit]:
    """The removals that go with an addition. A hyponym moves down, so it replaces a parent of the child."""
    joined = link_of(edit)
    source, relation = (joined[0], Relation.HYPERNYM.value) if joined else (edit.source, edit.relation)
    dropped = [removal for name in old for removal in removals(view, view[source], relation, name)]
    if joined and drop_redundant:
        dropped += [hypernym_edit(view, Action.REMOVE, *pair) for pair in redundant_links(view, *joined)]
    if item_of(edit) in map(item_of, dropped):
        raise InputError(f'"{edit.lemma}" cannot replace itself. Name what it takes the place of.')
    return dropped
