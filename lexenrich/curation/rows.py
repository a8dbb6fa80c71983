"""One row of a decisions table, read as the decisions that it stands for."""

import math
import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from lexenrich.curation import naming
from lexenrich.curation.groups import creation, removals, replaced
from lexenrich.curation.words import clean_note, clean_word
from lexenrich.errors import InputError
from lexenrich.records import Action, Edit, Relation, Synset, Verdict
from lexenrich.store.decision import Decision
from lexenrich.store.log import timestamp
from lexenrich.wordnet.view import View

_NEW_ID = re.compile(r"[A-Za-z_][\w.\-]*", re.ASCII)


def read_row(view: View, cells: Mapping[str, str], annotator: str) -> list[Decision]:
    """`cells` has no empty ones. The id, group and time stay empty where the row gives none."""
    for column in ("synset", "relation", "verdict"):
        if column not in cells:
            raise InputError(f"The {column} is missing. Fill it in, or delete the row.")
    relation, verdict = naming.choice(Relation, cells["relation"]), naming.choice(Verdict, cells["verdict"])
    action = naming.choice(Action, cells.get("action", Action.ADD))
    if "id" in cells and verdict is not Verdict.ACCEPT:
        view = _with_withdrawn(view, cells)
    edits = _edits(view, cells, relation, verdict, action)
    if verdict is Verdict.ACCEPT and action is not Action.REMOVE:
        naming.require_fit(view, edits[0])
        edits += replaced(view, edits[0], cells["replace"]) if "replace" in cells else []
    id, group = (clean_word(cells[name]).lower() if name in cells else "" for name in ("id", "group"))
    signed = Decision(
        id,
        group,
        edits[0],
        verdict,
        clean_word(cells.get("annotator", annotator)),
        _time(cells["time"]) if "time" in cells else "",
        clean_note(cells.get("note", "")),
        _score(cells["score"]) if "score" in cells else None,
        clean_note(cells.get("model", "")),
        clean_note(cells.get("ranker", "")),
        typed=cells.get("typed", "yes").lower() in ("yes", "true", "1"),
    )
    return [signed, *(replace(signed, id="", edit=edit, typed=False) for edit in edits[1:])]


def _with_withdrawn(view: View, cells: Mapping[str, str]) -> View:
    """An exported rejection may be about a new synset that has since been taken back."""
    names = (cells.get(column, "") for column in ("synset", "target", "hypernym"))
    return view.with_synsets(*(Synset(id, id[-1]) for id in names if "-new-" in id and id not in view))


def _edits(
    view: View, cells: Mapping[str, str], relation: Relation, verdict: Verdict, action: Action
) -> list[Edit]:
    source, target = view.resolve(cells["synset"]), cells.get("target")
    if verdict is Verdict.GAP and (target or relation is not Relation.SYNONYM):
        raise InputError("A gap has the relation synonym and no target. Correct the row.")
    if target is None:
        if verdict in (Verdict.ACCEPT, Verdict.REJECT):
            raise InputError(f"The target is missing. Say what to {verdict}.")
        return [Edit(Action.ADD, relation, source.id)]
    lemmas = cells.get("source_lemma"), cells.get("target_lemma")
    if "id" in cells and relation is Relation.ANTONYM and lemmas[0] and lemmas[1]:
        # An exported row may name a member that a later decision removed.
        return [Edit(action, relation, source.id, view.resolve(target).id, lemmas[1], lemmas[0])]
    if action is Action.REMOVE and "id" not in cells:
        return removals(view, source, relation, target, lemmas)
    texts = {name: cells[name] for name in ("hypernym", "definition", "example") if name in cells}
    edit = naming.addition(
        view, source.id, relation, target, source_lemma=lemmas[0], target_lemma=lemmas[1], **texts
    )
    if edit.action is Action.CREATE:
        if id := cells.get("new_synset", "").lower():
            if not _NEW_ID.fullmatch(id) or id in view.snapshot.rows:
                raise InputError(f"{id!r} cannot be the id of a new synset. Leave the cell empty.")
            return [replace(edit, target=id)]
        return [creation(view, edit) if verdict is Verdict.ACCEPT else edit]
    return [replace(edit, action=Action.REMOVE) if action is Action.REMOVE else edit]


def _time(cell: str) -> str:
    try:
        moment = datetime.fromisoformat(cell.upper())
        moment = moment.replace(tzinfo=moment.tzinfo or UTC)
        if moment < datetime.now(UTC) + timedelta(days=1):
            return timestamp(moment)
    except (ValueError, OverflowError):
        pass
    raise InputError(
        f"{cell!r} is not a past time such as 2026-03-31T14:05:00Z. Correct it, or leave it empty."
    )


def _score(cell: str) -> float:
    """A score is at most 1, so a comma in it can only be the decimal mark."""
    try:
        score = float(cell.replace(",", "."))
    except ValueError:
        score = math.nan
    if not 0 <= score <= 1:
        raise InputError(f"The score {cell!r} is not a number from 0 to 1. Correct it, or leave it empty.")
    return score
