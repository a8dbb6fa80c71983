"""What a new decision was made in sight of. It can supersede only that, and may conflict with the rest."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from lexenrich.curation.replay import MOVING, RETIRING, Replayed
from lexenrich.records import Action, Aspect, Relation, Verdict
from lexenrich.store.decision import Decision
from lexenrich.store.log import Log


def in_sight(log: Log, state: Replayed, rows: Sequence[Decision]) -> list[Decision]:
    """The signed rows, each with the earlier decisions on its item that it supersedes or follows.

    One's own are superseded, and so is a colleague's edit that one has seen in the wordnet and changes.
    A verdict against a colleague's is a disagreement, and stays one until it is resolved.
    A row that restates a colleague's edit, as a new note does, follows it.
    """
    earlier: dict[str, list[Decision]] = defaultdict(list)
    for decision in log.select("live", item=[row.item for row in rows], lists=False):
        earlier[decision.item].append(decision)
    named = log.select("log", id=[id for row in rows for id in row.supersedes], lists=False)
    superseded_by = {d.id: d.supersedes for d in named}
    result = []
    for row in rows:
        supersedes = set(row.supersedes).union(*(superseded_by.get(id, ()) for id in row.supersedes))
        follows = (set(row.follows) | _built_on(earlier[row.item])) - supersedes
        for old in (d for d in earlier[row.item] if d.id not in follows and d.id not in supersedes):
            judges = old.verdict is Verdict.ACCEPT and row.verdict is not Verdict.ACCEPT
            if judges and not _takes_back(row, old):
                continue
            edits = row.verdict is Verdict.ACCEPT and old.id in state.decisions
            if edits and _is_built_on(state, old):
                follows.add(old.id)
            elif row.settles or old.annotator == row.annotator or (edits and differ(old, row)):
                supersedes.update(old.supersedes, [old.id])
            elif _restates(row, old):
                follows.add(old.id)
        result.append(
            replace(row, supersedes=tuple(sorted(supersedes)), follows=tuple(sorted(follows - supersedes)))
        )
        earlier[row.item].append(result[-1])
    return result


def differ(one: Decision, other: Decision) -> bool:
    """Whether two accepted edits of one item want different things. A draft agrees with any definition."""
    definitions = {one.edit.definition, other.edit.definition} - {""}
    return one.wants != other.wants or one.edit.values != other.edit.values or len(definitions) > 1


def _restates(later: Decision, old: Decision) -> bool:
    return later.since == old.place[0]


def _built_on(decisions: Sequence[Decision]) -> set[str]:
    """What these decisions on one item have left in force, because other edits rest on it."""
    by_id = {d.id: d for d in decisions}
    return {id for d in decisions for id in d.follows if id not in by_id or not _restates(d, by_id[id])}


def _takes_back(verdict: Decision, accepted: Decision) -> bool:
    """Rejecting the removal of a word that one added, or another definition than one's own, does not."""
    edit, made = verdict.edit, accepted.edit
    if edit.action is Action.SET:
        return (edit.definition, edit.values) == (made.definition, made.values)
    return edit.action is made.action if verdict.wants is None else verdict.wants != accepted.wants


def _is_built_on(state: Replayed, old: Decision) -> bool:
    """Whether later edits have used or carried off what it did, so that they need it to stay in force."""
    edit, senses = old.edit, set(old.edit.senses)
    if edit.action is Action.SET and edit.relation is not Aspect.FRAMES:
        return False
    gives = edit.action is Action.ADD and edit.relation is Relation.SYNONYM
    for later in (d.edit for d in state.naming(edit.synsets) if d.place > old.place and d.item != old.item):
        if later.action in RETIRING:
            return True
        uses = (
            edit.action in MOVING or later.action in MOVING or (gives and later.action is not Action.REMOVE)
        )
        if uses and not senses.isdisjoint(later.senses):
            return True
    return False
