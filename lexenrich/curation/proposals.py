"""Verdicts on proposed edits of any kind, one at a time or by the thousand."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from lexenrich.curation import groups, senses, synsets, texts
from lexenrich.curation.ledger import Ledger, State
from lexenrich.curation.words import clean_note
from lexenrich.errors import InputError, NotFoundError, RuleError
from lexenrich.records import Action, Aspect, Edit, Verdict
from lexenrich.rules import holds
from lexenrich.store.decision import Decision, new_id


@dataclass(frozen=True)
class Proposal:
    """An edit that was suggested. It may add, remove, create, rename, transfer, merge, delete or define."""

    edit: Edit
    replace: tuple[str, ...] = ()  # the parents or members that an addition takes the place of
    score: float | None = None
    model: str = ""
    ranker: str = ""


@dataclass(frozen=True)
class Bulk:
    decisions: list[Decision]  # one group, or none
    skipped: list[tuple[Proposal, str]]  # each with the reason


def answer(ledger: Ledger, proposal: Proposal, verdict: Verdict) -> list[Decision]:
    """To reject a proposal changes nothing in the wordnet: rejecting a removal keeps what is there."""
    edit = proposal.edit
    if verdict not in (Verdict.ACCEPT, Verdict.REJECT, Verdict.SKIP):
        raise InputError(f"A proposal cannot take {verdict}. Accept, reject or skip it.")
    if verdict is not Verdict.ACCEPT:
        plain = edit.action in (Action.ADD, Action.CREATE)
        first, *rest = groups.decide(ledger, edit, verdict) if plain else [groups.row(edit, verdict)]
    else:
        first, *rest = _accepted(ledger, proposal)
    return [replace(first, score=proposal.score, model=proposal.model, ranker=proposal.ranker), *rest]


def accept_unreviewed(ledger: Ledger, proposals: Sequence[Proposal], note: str) -> Bulk:
    """Each is checked against those before it, and left out if it cannot be made."""
    note = clean_note(note)

    def work(_: State) -> Bulk:
        group, done = new_id("g"), Bulk([], [])
        for part, proposal in enumerate(proposals, 1):
            try:
                with ledger.step() as before:
                    rows = answer(ledger, proposal, Verdict.ACCEPT)
                    if ledger.log.decided([rows[0].item]):
                        raise RuleError("This has been decided already.")
                    done.decisions.extend(ledger.add(before, rows, group, note, part))
            except (RuleError, NotFoundError, InputError) as error:
                done.skipped.append((proposal, str(error)))
        return done

    return ledger.write(work)


def _accepted(ledger: Ledger, proposal: Proposal) -> list[Decision]:
    view, edit = ledger.view, proposal.edit
    for id in edit.synsets[: 1 if edit.action is Action.CREATE else 2]:
        view.resolve(id)
    match edit.action:
        case Action.ADD | Action.CREATE:
            return groups.decide(ledger, edit, Verdict.ACCEPT, proposal.replace, drop_redundant=True)
        case Action.REMOVE if holds(view, edit):
            edits = [edit]
        case Action.REMOVE:
            raise NotFoundError(f'"{edit.example or edit.lemma}" is no longer there to remove.')
        case Action.RENAME:
            edits = senses.rename(view, edit.source, edit.source_lemma, edit.lemma)
        case Action.TRANSFER:
            edits = senses.transfer(view, edit.source, edit.lemma, edit.target or "")
        case Action.MERGE:
            edits = synsets.merge(view, edit.source, edit.target or "")
        case Action.DELETE:
            edits = synsets.delete(view, edit.source)
        case Action.SET if edit.relation is Aspect.DEFINITION:
            edits = texts.define(view, edit.source, edit.definition)
        case _:
            edits = [edit]
    return groups.as_one(ledger, edits)
