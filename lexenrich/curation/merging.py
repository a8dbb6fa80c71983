"""Taking in decisions that were made elsewhere, out of sight of some that the project has."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing
from pathlib import Path

from lexenrich.cache import digest
from lexenrich.curation import anchors, editions
from lexenrich.curation.ledger import Ledger, State
from lexenrich.curation.replay import MOVING, RETIRING, ends, taken_sense, worded_synset
from lexenrich.curation.telling import describe
from lexenrich.errors import InputError
from lexenrich.records import Action, Verdict
from lexenrich.store.decision import Decision, Withdrawal, is_mark, seen_from
from lexenrich.store.store import Store


def merge_project(ledger: Ledger, path: Path) -> tuple[int, int, int]:
    """Merge a colleague's project file. Gives the rows added, the rows offered, and the undos added."""
    with closing(Store(path)) as other, other.file.reading():
        if other.wordnet not in ("", ledger.log.wordnet):
            raise InputError(
                f"{path} is a project on {other.wordnet}, and this one is on {ledger.log.wordnet}. "
                f"If it is another edition, first move that project to {ledger.log.wordnet}."
            )
        log = other.log
        decisions, undos, holds = log.select("log"), log.undos(), log.holds(past=True)
        if not anchors.still_match(log, ledger.base):
            decisions, reasons = editions.translated(decisions, anchors.read(log), ledger.base)
            if lost := [d for d in log.select("standing", id=list(reasons)) if d.edit.action not in RETIRING]:
                raise InputError(
                    f"{path} was made on other content under the name {other.wordnet}: "
                    f"{reasons[lost[0].id]} Open that project here first, to carry it over."
                )

    def work(before: State) -> tuple[int, int, int]:
        known = {d.id for d in ledger.log.select("log", id=[d.id for d in decisions], lists=False)}
        added, undone = ledger.log.append(decisions), ledger.log.withdraw(undos)
        ledger.log.withdraw(holds)
        if ledger.log.position() != before.position:
            hold_clashes(ledger, [d for d in decisions if d.id not in known], {d.id for d in decisions})
            ledger.mend(before, "hold")
            ledger.release()
        return added, len(decisions), undone

    return ledger.write(work)


def hold_clashes(ledger: Ledger, arrived: Sequence[Decision], seen: Collection[str]) -> None:
    """Hold back each newly appended decision with any of the project's that it clashes with.

    `seen` has the ids of all that their makers had before them, the new ones included.
    """
    log, by_synset = ledger.log, defaultdict(list)
    for decision in log.select("live", synset=ends(arrived), lists=False):  # an undo may bring any back
        for id in decision.edit.synsets if decision.id not in seen else ():
            by_synset[id].append(decision)
    near = [d.id for d in arrived if not by_synset.keys().isdisjoint(d.edit.synsets)]
    clashes, time = [], log.next_times(1)[0]
    for pair in _clashing(by_synset, log.select("live", id=near, lists=False)):
        first, second = (f"{d.annotator} {describe(ledger.base, d)}" for d in pair)
        note = f"{first}, and {second}. Neither had seen the other."
        for own, rival in pair, pair[::-1]:
            id = "w" + digest(own.id, rival.id, log.edition)[:16]
            clashes.append(
                Withdrawal(id, own.unit, "clash", ledger.annotator, time, note, f"{own.id} {rival.id}")
            )
    log.withdraw(clashes)


def _clashing(
    ours: dict[str, list[Decision]], theirs: Sequence[Decision]
) -> Iterator[tuple[Decision, Decision]]:
    """Links that are only added are not compared with each other, as a parent may have thousands."""
    assertive = {id: [d for d in found if _can_clash(d, id)] for id, found in ours.items()}
    for other in theirs:
        for id in other.edit.synsets:
            for one in (ours if _can_clash(other, id) else assertive).get(id, ()):
                if one.item != other.item and (_overrides(one, other) or _overrides(other, one)):
                    yield one, other


def _can_clash(decision: Decision, id: str) -> bool:
    edit = decision.edit
    if edit.action is Action.CREATE:
        return id == edit.target
    return is_mark(edit) or edit.action is not Action.ADD or bool(decision.supersedes)


def _overrides(one: Decision, other: Decision) -> bool:
    """Whether `one` would undo, hide or deny what `other` says, although they are about different items."""
    edit, theirs = one.edit, other.edit
    edits = other.verdict is Verdict.ACCEPT
    if one.verdict is Verdict.GAP:
        return worded_synset(other) == edit.source
    if one.verdict is Verdict.CONFIRM and is_mark(edit):
        changes = edits or other.verdict is Verdict.GAP
        return changes and seen_from(theirs, edit.source) == edit.relation
    if one.verdict is not Verdict.ACCEPT:
        return False
    if edits and _correct_the_same(one, other):
        return True
    keeps = edits or other.wants
    if edit.action is Action.MERGE and edits and theirs.action in (Action.REMOVE, *MOVING):
        return not set(edit.synsets).isdisjoint(theirs.synsets)  # it may bring back what the other took out
    if edit.action in RETIRING:
        return edit.source in theirs.synsets and bool(
            keeps or other.verdict in (Verdict.CONFIRM, Verdict.GAP)
        )
    if edit.action in MOVING:
        old, new = edit.senses
        unwanted = other.wants is False and theirs.action not in MOVING and theirs.senses == (new,)
        return unwanted or (old in theirs.senses and bool(keeps))
    if sense := taken_sense(edit):
        return sense in theirs.senses and bool(other.wants)
    same_synset = (edit.target or edit.source) == (theirs.target or theirs.source)
    return edits and same_synset and len({edit.definition, theirs.definition} - {""}) > 1


def _correct_the_same(one: Decision, other: Decision) -> bool:
    """Whether both add something in the place of one earlier decision, as rows corrected in two tables do."""
    adding = all(d.edit.action is Action.ADD and not d.settles for d in (one, other))
    alike = (one.edit.source, one.edit.relation) == (other.edit.source, other.edit.relation)
    return adding and alike and not set(one.supersedes).isdisjoint(other.supersedes)
