"""Moving a project to another edition of its wordnet. The rows about the old one stay in the log."""

import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from lexenrich.cache import digest
from lexenrich.curation import anchors
from lexenrich.curation.ledger import Ledger, State
from lexenrich.curation.replay import EFFECTIVE, RETIRING, Replayed, ends, in_working_order
from lexenrich.errors import InputError, NotFoundError
from lexenrich.records import Action, Aspect, Edit, Synset, Verdict
from lexenrich.rules import holds, misfit
from lexenrich.store.decision import Decision, Shown
from lexenrich.store.log import START, Log
from lexenrich.store.store import put_setting
from lexenrich.wordnet.catalogue import open_view
from lexenrich.wordnet.view import View


@dataclass(frozen=True)
class Moved:
    wordnet: str
    carried: int
    already: tuple[Decision, ...]  # the new edition has made these edits itself
    held: tuple[tuple[Decision, str], ...]  # they break a rule there, and wait among the conflicts
    left: tuple[tuple[Decision, str], ...]  # in force again if the project moves back


def counterpart(synset: Synset, edition: View) -> str | None:
    """By ILI; or else the one sense of its words with the same definition, id or members."""
    if synset.ili and (found := edition.find(synset.ili)):
        return found.id
    ids = {id for word in synset.members for id in edition.senses(word, synset.pos)}
    senses = [edition[id] for id in ids]
    namesake = [edition[synset.id]] if synset.id in edition and synset.id not in ids else []
    for same in (
        [other for other in senses + namesake if synset.gloss and other.gloss == synset.gloss],
        [other for other in senses if other.id == synset.id],
        [other for other in senses if set(other.members) == set(synset.members)],
    ):
        if len(same) == 1 and len({synset.ili, same[0].ili} - {None}) < 2:  # two ILIs are two concepts
            return same[0].id
    return None


def move(old: Ledger, wordnet: str) -> tuple[Ledger, Moved]:
    if wordnet == old.log.wordnet:
        raise InputError(f"The project is on {wordnet} already. Name another edition, as ID:VERSION.")
    base = open_view(wordnet)
    if base.language != old.base.language:
        raise InputError(f"{wordnet} is in another language. Name an edition of {old.log.wordnet}.")
    return _carry(old, base, old.base)


def follow_content(ledger: Ledger) -> tuple[Ledger, Moved | None]:
    """The ledger to work with. If the wordnet now has other content, the decisions are carried over."""
    if ledger.store.setting("content") in (None, [ledger.log.edition, ledger.base.snapshot.key]):
        return ledger, None
    if anchors.still_match(ledger.log, ledger.base) and all(reason for _, reason in _elsewhere(ledger)):
        return ledger, None
    return _carry(ledger, ledger.base, None)


def left_behind(ledger: Ledger) -> list[tuple[Decision, str]]:
    """The edits in force in an earlier edition that have no place in this one, each with the reason."""
    return [(decision, reason) for decision, reason in _elsewhere(ledger) if reason]


def _elsewhere(ledger: Ledger) -> list[tuple[Decision, str | None]]:
    """The edits that only earlier editions have, each with the reason if it still has no place here."""
    log = ledger.log
    found: dict[str, tuple[Decision, str | None]] = {}
    for other in (Log(log.file, edition) for edition in log.editions() if edition != log.edition):
        standing = other.select("standing", verdict=EFFECTIVE, lists=False)
        here = log.select("log", id=[d.id for d in standing], lists=False)
        if missing := {d.id: d for d in standing}.keys() - {d.id for d in here}:
            concepts = _concepts(other)
            reasons = translated(other.select("live", lists=False), concepts, ledger.base)[1]
            undone = (d for d in standing if d.id in missing and not _has_gone(d, concepts, ledger.base))
            found |= {d.id: (d, reasons.get(d.id)) for d in undone}
    return list(found.values())


def _has_gone(decision: Decision, old: Mapping[str, Synset], new: View) -> bool:
    """Whether it merges or deletes a synset that the new edition has itself done away with."""
    edit = decision.edit
    retires = edit.action in RETIRING and decision.verdict is Verdict.ACCEPT
    return retires and edit.source in old and not counterpart(old[edit.source], new)


def translated(
    decisions: Sequence[Decision], old: Mapping[str, Synset], new: View
) -> tuple[list[Decision], dict[str, str]]:
    """The rows in the new edition's ids, and why the others have no place there. A unit stays whole.

    `old` has the installed synsets that the rows name.
    """
    ids: dict[str | None, str | None] = {id: counterpart(synset, new) for id, synset in old.items()}
    rows, reasons, broken = [], {}, {}
    for decision in in_working_order(decisions):
        edit = decision.edit
        if edit.action is Action.CREATE and edit.target and (not edit.link or ids.get(edit.source)):
            ids[edit.target] = _adopted(edit, ids.get(edit.source), new) or edit.target
        if lost := next((id for id in edit.synsets if not ids.get(id)), None):
            name = f'"{old[lost].name}" ({lost})' if lost in old else lost
            reason: str | None = f"{name} is not in {new.lexicon.specifier}."
        else:
            edit = replace(
                edit,
                source=ids[edit.source] or "",
                target=ids.get(edit.target),
                hypernym=ids.get(edit.hypernym),
            )
            edit = _once_adopted(edit, decision.edit.target, new)
            adds = decision.verdict is Verdict.ACCEPT and decision.wants
            reason = misfit(new, edit) if adds and edit.source in new else None
        if reason:
            reasons[decision.id] = reason
            if decision.verdict is Verdict.ACCEPT and not _has_gone(decision, old, new):
                broken[decision.unit] = reason
        else:
            shown = tuple(_line(line, ids, new) for line in decision.shown)
            rows.append(replace(decision, edit=edit, shown=shown))
    reasons |= {d.id: broken[d.unit] for d in rows if d.unit in broken}
    return [d for d in rows if d.unit not in broken], reasons


def _carry(old: Ledger, base: View, old_base: View | None) -> tuple[Ledger, Moved]:
    """What earlier moves left behind comes along too, if it has a place in `base`."""
    store, wordnet = old.store, base.lexicon.specifier
    edition = store.edition(wordnet)
    if not anchors.still_match(Log(store.file, edition), base):
        edition = f"{wordnet}#{digest(edition, base.snapshot.key)[:8]}"

    def work(db: sqlite3.Connection) -> Moved:
        new = Ledger(store, old.annotator, edition, base)
        standing = old.log.select("standing", lists=False)
        if old_base:
            anchors.note(store, old.log, old_base, START)
        concepts = _concepts(old.log, old_base)
        rows, reasons = translated(old.log.select("live"), concepts, base)
        new.log.append(rows)
        for other in (Log(store.file, e) for e in old.log.editions() if e not in (edition, old.log.edition)):
            new.log.append(translated(other.select("live"), _concepts(other), base)[0])
        clashes = (hold for hold in old.log.holds(past=True) if hold.kind == "clash")
        new.log.withdraw(replace(c, id="w" + digest(*c.rivals.split(), edition)[:16]) for c in clashes)
        held = new.mend(State(START, Replayed(base, base)), "hold")
        new.release()
        anchors.note(store, new.log, base, START)
        put_setting(db, "wordnet", wordnet)
        put_setting(db, "editions", store.setting("editions", {}) | {wordnet: edition})

        gone = [d for d in standing if _has_gone(d, concepts, base)]
        left = tuple((d, reasons[d.id]) for d in standing if d.id in reasons and d not in gone)
        needed = {d.id for d in standing if not old_base or holds(old_base, d.edit) != d.wants}
        accepted = new.log.select("agreed", verdict=Verdict.ACCEPT, lists=False)
        already = (*(d for d in accepted if d.id in needed and holds(base, d.edit) == d.wants), *gone)
        return Moved(
            wordnet, len(standing) - len(left), already, tuple((d, v.message) for d, v in held), left
        )

    moved = store.write(work, "The move")
    store.wordnet = wordnet
    return Ledger(store, old.annotator, edition, base), moved


def _concepts(log: Log, base: View | None = None) -> dict[str, Synset]:
    """The installed synsets that an edition's rows name: from `base` if at hand, or else as anchored."""
    if base is None:
        if found := anchors.read(log):
            return found
        with suppress(NotFoundError):  # format 1 kept no anchors
            return _concepts(log, open_view(log.wordnet))
        return {}
    rows = log.select("live")
    named = ends(rows) | {d.edit.hypernym for d in rows} | {line.target for d in rows for line in d.shown}
    return {id: base[id] for id in named if id and id in base}


def _adopted(edit: Edit, parent: str | None, new: View) -> str | None:
    """The synset of the new edition that is the one which this edit creates."""
    if edit.target in new.snapshot.rows:
        return edit.target
    for other in (new[id] for id in new.senses(edit.lemma) if edit.lemma in new[id].members):
        beside = parent in (*new.parents(other.id), *other.linked("similar")) and other.id != parent
        if (edit.definition and other.definition == edit.definition) or (beside and edit.link):
            return other.id
    return None


def _once_adopted(edit: Edit, own_id: str | None, new: View) -> Edit:
    """Of a creation that the edition has made, the link is left, or a later wording of one's own synset."""
    if edit.action is not Action.CREATE or not edit.target or edit.target not in new:
        return edit
    if edit.target == own_id and edit.definition not in ("", new[edit.target].definition):
        return edit
    if edit.relation is Aspect.SYNSET:
        return replace(edit, definition="", example="")
    return replace(edit, action=Action.ADD, definition="", example="")


def _line(line: Shown, ids: Mapping[str | None, str | None], new: View) -> Shown:
    if line.target in ids or not line.target or line.target not in new:
        return line._replace(target=ids.get(line.target) or line.target)
    synset = new[line.target]
    return line if line.lemma in synset.members + synset.english else line._replace(target=None)
