"""Moving a project to another edition of its wordnet. The rows about the old one stay in the log."""

import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass, replace

from lexenrich.curation.ledger import Ledger, State
from lexenrich.curation.replay import ends, in_working_order
from lexenrich.errors import InputError
from lexenrich.records import Action, Synset, Verdict
from lexenrich.rules import holds, misfit
from lexenrich.store.decision import Decision
from lexenrich.store.log import START
from lexenrich.store.store import put_setting
from lexenrich.wordnet.view import View


@dataclass(frozen=True)
class Moved:
    wordnet: str
    carried: int
    already: tuple[Decision, ...]  # the new edition has made these edits itself
    held: tuple[tuple[Decision, str], ...]  # they break a rule there, and wait among the conflicts
    left: tuple[tuple[Decision, str], ...]  # in force again if the project moves back


def counterpart(synset: Synset, edition: View) -> str | None:
    """By ILI; or else the one sense of its words with the same definition, or the same members."""
    if synset.ili and (found := edition.find(synset.ili)):
        return found.id
    senses = [
        edition[id] for id in {id for word in synset.members for id in edition.senses(word, synset.pos)}
    ]
    for same in (
        [other for other in senses if synset.gloss and other.gloss == synset.gloss],
        [other for other in senses if other.id == synset.id],
        [other for other in senses if set(other.members) == set(synset.members)],
    ):
        if len(same) == 1 and not (synset.ili and same[0].ili):  # two ILIs are two concepts
            return same[0].id
    return None


def move(old: Ledger, new: Ledger) -> Moved:
    if new.log.wordnet == old.log.wordnet:
        raise InputError(f"The project is on {new.log.wordnet} already. Name another edition, as ID:VERSION.")
    if new.base.language != old.base.language:
        raise InputError(f"{new.log.wordnet} is in another language. Name an edition of {old.log.wordnet}.")

    def work(db: sqlite3.Connection) -> Moved:
        fresh = Ledger(new.store, new.annotator, new.log.wordnet)
        before, standing = State(START, new.base), old.log.select("standing", lists=False)
        carried, reasons = _translated(old.log.select("live"), old.base, new.base)
        fresh.log.append(carried)
        held = tuple((decision, violation.message) for decision, violation in fresh.mend(before, "hold"))
        put_setting(db, "wordnet", new.log.wordnet)
        left = tuple((d, reasons[d.id]) for d in standing if d.id in reasons)
        needed = {d.id for d in standing if holds(old.base, d.edit) != d.wants}
        accepted = fresh.log.select("agreed", verdict=Verdict.ACCEPT, lists=False)
        already = tuple(d for d in accepted if d.id in needed and holds(new.base, d.edit) == d.wants)
        return Moved(new.log.wordnet, len(standing) - len(left), already, held, left)

    moved = old.store.write(work, "The move")
    old.store.wordnet = moved.wordnet
    return moved


def _translated(decisions: Sequence[Decision], old: View, new: View) -> tuple[list[Decision], dict[str, str]]:
    """The rows in the new edition's ids, and why the others have no place there. A group stays whole."""
    named = ends(decisions) | {d.edit.hypernym for d in decisions if d.edit.hypernym}
    named |= {line.target for shown in {d.shown for d in decisions} for line in shown if line.target}
    ids: dict[str | None, str | None] = {id: counterpart(old[id], new) for id in named if id in old}
    rows, reasons, broken = [], {}, {}
    for decision in in_working_order(decisions):
        edit = decision.edit
        source = ids.get(edit.source)
        if edit.action is Action.CREATE and edit.target and source:
            siblings = new.hyponyms(source) if source in new else ()
            upstream = next((id for id in siblings if edit.lemma in new[id].members), None)
            ids[edit.target] = upstream or edit.target
            edit = replace(edit, action=Action.ADD, definition="", example="") if upstream else edit
        if lost := next((id for id in (edit.source, edit.target) if id and not ids.get(id)), None):
            name = f'"{old[lost].name}" ({lost})' if lost in old else lost
            reason: str | None = f"{name} is not in {new.lexicon.specifier}."
        else:
            edit = replace(
                edit, source=source or "", target=ids.get(edit.target), hypernym=ids.get(edit.hypernym)
            )
            adds = decision.verdict is Verdict.ACCEPT and decision.wants
            reason = misfit(new, edit) if adds and edit.source in new else None
        if reason:
            reasons[decision.id] = reason
            if decision.verdict is Verdict.ACCEPT:
                broken[decision.group] = reason
        else:
            shown = tuple(
                line._replace(target=ids.get(line.target) or line.target) for line in decision.shown
            )
            rows.append(replace(decision, edit=edit, shown=shown))
    reasons |= {d.id: broken[d.group] for d in rows if d.group in broken}
    return [d for d in rows if d.group not in broken], reasons
