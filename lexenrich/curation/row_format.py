"""A decision as the cells of a table's row, and back again. Neither way needs a wordnet."""

import math
import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from lexenrich.cache import digest
from lexenrich.curation import linking, naming
from lexenrich.curation.row_cells import Cells, joined
from lexenrich.curation.words import clean_note, clean_sentence, clean_word
from lexenrich.errors import InputError
from lexenrich.links import SENSE_RELATIONS, SYNSET_RELATIONS
from lexenrich.records import POS_NAMES, Action, Aspect, Edit, Relation, Verdict
from lexenrich.store.decision import Decision, split_unit
from lexenrich.store.log import timestamp

# What an action is about, so that a row may leave the relation out.
_SUBJECTS = {
    "rename": "synonym",
    "transfer": "synonym",
    "merge": "synset",
    "delete": "synset",
    "split": "synset",
}
# A command's name, as the action and the relation that it stands for.
_COMMANDS = {
    "define": ("set", "definition"),
    "order": ("set", "order"),
    "frames": ("set", "frames"),
    "lexfile": ("set", "lexfile"),
    "example": ("add", "example"),
    "link": ("add", ""),
    "unlink": ("remove", ""),
}
_SETTABLE = (Aspect.DEFINITION, Aspect.ORDER, Aspect.FRAMES, Aspect.LEXFILE)


class Checksum(NamedTuple):
    """Tells which parts of an exported row were changed, even in a project that never had the original."""

    edit: str
    verdict: str
    note: str
    annotator: str

    @classmethod
    def of(cls, decision: Decision) -> Checksum:
        cells = edit_cells(decision.edit)
        for column in _names_only(decision.edit):
            cells.pop(column, None)
        parts = (
            sorted(cells.items()),
            str(decision.verdict),
            " ".join(decision.note.split()),
            decision.annotator,
        )
        return cls(*(digest(part)[:6] for part in parts))

    @classmethod
    def read(cls, cell: str) -> Checksum | None:
        match = re.fullmatch("c" + "([0-9a-f]{6})" * 4, cell.lower())
        return cls(*match.groups()) if match else None

    def __str__(self) -> str:
        return "c" + "".join(self)


def is_exported(filled: Mapping[str, str]) -> bool:
    """Any other id, such as 17, only numbers the row."""
    id = filled.get("id", "").lower()
    return bool(re.fullmatch("d[0-9a-f]{16}", id) or (id and "checksum" in filled))


def edit_cells(edit: Edit) -> dict[str, str]:
    cells = {"synset": edit.source, "relation": str(edit.relation), "action": str(edit.action)}
    cells |= {"definition": edit.definition, "example": edit.example, "hypernym": edit.hypernym or ""}
    target = edit.target or ""
    if edit.action is Action.CREATE:
        cells |= {"target": edit.lemma, "new_synset": target, "pos": edit.pos}
    elif edit.link:
        cells |= {"target": target, "source_lemma": edit.source_lemma, "target_lemma": edit.lemma}
    elif edit.relation is Relation.SYNONYM and edit.action is not Action.TRANSFER:
        cells |= {"target": edit.lemma, "source_lemma": edit.source_lemma}
    else:
        cells |= {"target": target or joined(edit.values), "source_lemma": edit.lemma}
    return {column: cell for column, cell in cells.items() if cell}


def decision_cells(decision: Decision) -> dict[str, str]:
    return edit_cells(decision.edit) | {
        "verdict": decision.verdict,
        "note": decision.note,
        "annotator": decision.annotator,
        "time": decision.time,
        "score": "" if decision.score is None else repr(decision.score),
        "model": decision.model,
        "ranker": decision.ranker,
        "typed": "yes" if decision.typed else "no",
        "id": decision.id,
        "group": decision.unit,
        "unreviewed": "yes" * decision.unreviewed,
        "resolution": "yes" * decision.settles,
        "supersedes": joined(decision.supersedes),
        "follows": joined(decision.follows),
        "since": decision.since,
        "checksum": str(Checksum.of(decision)),
    }


def read_kind(cells: Cells) -> tuple[str, str]:
    """The row's action and relation. A command's name, such as `define`, may stand in either column."""
    action, relation = cells.get("action").lower(), cells.get("relation").lower()
    if not action and relation in (*_SUBJECTS, *_COMMANDS):
        action, relation = relation, ""
    action, implied = _COMMANDS.get(action, (action, _SUBJECTS.get(action, "")))
    if not (named := relation or implied or "synset" * (action == "create")):
        raise InputError("The relation is missing. Fill it in, or delete the row.")
    relation = linking.subject_named(named)
    if action != "split":
        action = naming.choice(Action, action or ("set" if relation in _SETTABLE else "add"))
    if (implied and relation != implied) or not _goes_with(action, relation):
        raise InputError(
            f"The action {action} does not go with the relation {relation}. Correct one of them."
        )
    return action, relation


def read_edit(cells: Cells) -> Edit:
    """The edit just as the row spells it."""
    action, relation = read_kind(cells)
    if action == "split":
        raise InputError("A split is several decisions, so its row takes no id. Leave the id empty.")
    edit = Edit(Action(action), relation, clean_word(cells.need("synset")))

    def word(column: str, needed: bool = False) -> str:
        return clean_word(cell) if (cell := cells.need(column) if needed else cells.get(column)) else ""

    if action is Action.CREATE:
        pos = word("pos", needed=relation is Aspect.SYNSET).lower()
        if pos and pos not in POS_NAMES:
            raise InputError(f"{pos!r} is no part of speech. Use n, v, a or r.")
        edit = replace(edit, target=word("new_synset").lower() or None, lemma=word("target", True), pos=pos)
        definition, example = (clean_sentence(cells.get(column)) for column in ("definition", "example"))
        return replace(edit, definition=definition, example=example)
    if edit.link:
        edit = replace(edit, target=word("target") or None, hypernym=word("hypernym") or None)
        is_of_senses = relation is Relation.ANTONYM or edit.link not in SYNSET_RELATIONS
        source_lemma = word("source_lemma", needed=is_of_senses and bool(edit.target))
        if source_lemma and edit.link not in SENSE_RELATIONS:
            raise InputError(f"{relation} joins whole synsets, not words. Leave the source_lemma empty.")
        return replace(edit, source_lemma=source_lemma, lemma=word("target_lemma", needed=bool(source_lemma)))
    if action is Action.RENAME:
        old = clean_word(cells.need("source_lemma", "replace"))
        return replace(edit, lemma=word("target", True), source_lemma=old)
    if action in (Action.TRANSFER, Action.MERGE):
        return replace(
            edit, target=word("target", True), lemma=word("source_lemma", action is Action.TRANSFER)
        )
    if relation is Relation.SYNONYM:
        return replace(edit, lemma=word("target"))
    if relation is Aspect.EXAMPLE:
        return replace(edit, example=clean_sentence(cells.need("example", "target")))
    edit = replace(edit, lemma=word("source_lemma", needed=relation is Aspect.FRAMES))
    if relation is Aspect.DEFINITION:
        return replace(edit, definition=clean_sentence(cells.need("definition", "target")))
    if relation in (Aspect.ORDER, Aspect.LEXFILE):
        cells.need("target")
    return replace(edit, values=tuple(cells.several("target"))) if action is Action.SET else edit


def read_decision(cells: Cells, edit: Edit, annotator: str) -> Decision:
    """The row's verdict on this edit. The id, group and time stay empty where the row gives none."""
    verdict = naming.choice(Verdict, cells.need("verdict"))
    is_about_something = (
        edit.action not in (Action.ADD, Action.REMOVE) or edit.target or edit.lemma or edit.example
    )
    if verdict is Verdict.GAP and (is_about_something or edit.relation is not Relation.SYNONYM):
        raise InputError("A gap has the relation synonym and no target. Correct the row.")
    if not is_about_something and (
        verdict in (Verdict.ACCEPT, Verdict.REJECT) or edit.action is Action.REMOVE
    ):
        raise InputError(f"The target is missing. Say what to {verdict}.")
    id, group = (clean_word(cell).lower() if (cell := cells.get(name)) else "" for name in ("id", "group"))
    unreviewed = cells.flag("unreviewed")
    group, part = split_unit(group, unreviewed)
    return Decision(
        id,
        group,
        edit,
        verdict,
        clean_word(cells.get("annotator") or annotator),
        _time(cell) if (cell := cells.get("time")) else "",
        clean_note(cells.get("note")),
        _score(cell) if (cell := cells.get("score")) else None,
        clean_note(cells.get("model")),
        clean_note(cells.get("ranker")),
        typed=cells.flag("typed", default=True),
        settles=cells.flag("resolution"),
        unreviewed=unreviewed,
        part=part,
        supersedes=tuple(clean_word(id).lower() for id in cells.several("supersedes")),
        follows=tuple(clean_word(id).lower() for id in cells.several("follows")),
        since=_time(cell) if (cell := cells.get("since")) else "",
    )


def _goes_with(action: str, relation: str) -> bool:
    if relation in _SETTABLE:
        return action is Action.SET
    if relation is Aspect.SYNSET:
        return action in (Action.CREATE, Action.MERGE, Action.DELETE, "split")
    if action is Action.CREATE:
        return relation in ("hyponym", "instance_hyponym", "similar")
    return action is not Action.SET


def _names_only(edit: Edit) -> tuple[str, ...]:
    """The columns that only give a synset a name to read, and so decide nothing."""
    if edit.link and edit.action is not Action.CREATE:
        return () if edit.source_lemma else ("target_lemma",)
    return ("source_lemma",) if edit.relation in (Aspect.SYNSET, Aspect.DEFINITION) else ()


def _time(cell: str) -> str:
    try:
        moment = datetime.fromisoformat(cell.upper())
        moment = moment.replace(tzinfo=moment.tzinfo or UTC)
        if moment < datetime.now(UTC) + timedelta(days=1):
            return timestamp(moment)
    except ValueError, OverflowError:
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
