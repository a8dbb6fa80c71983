"""The decisions table, written so that a spreadsheet neither runs nor rewrites what it holds."""

import csv
import io
import re
from collections.abc import Iterable

from lexenrich.records import Action, Relation
from lexenrich.store.decision import Decision

REQUIRED = ("synset", "relation", "target", "verdict")
COLUMNS = (
    *REQUIRED,
    *("action", "source_lemma", "target_lemma", "hypernym", "new_synset", "definition", "example", "note"),
    *("annotator", "time", "score", "model", "ranker", "typed", "id", "group"),
)

# A formula, or what a spreadsheet would turn into a number, a date or a truth value.
_VOLATILE = re.compile(r"'*(?:[=+\-@].*|\d[\d.,/:%e\- ]*|true|false)", re.IGNORECASE)
# Spreadsheets' own notation for characters that a cell cannot hold: a tab is _x0009_.
_ESCAPE = re.compile("_x([0-9A-F]{4})_")
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff]|_(?=x[0-9A-F]{4})")


def to_cell(text: str) -> str:
    cell = _UNSAFE.sub(lambda match: f"_x{ord(match[0]):04X}_", text)
    return f"'{cell}" if _VOLATILE.fullmatch(cell) else cell


def from_cell(cell: str) -> str:
    if cell.startswith("'") and _VOLATILE.fullmatch(cell):
        cell = cell[1:]
    return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), cell) if "_x" in cell else cell


def table_lines(decisions: Iterable[Decision]) -> list[str]:
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS, delimiter="\t", lineterminator="\n")
    writer.writeheader()
    writer.writerows(map(_cells, decisions))
    return [text.getvalue()]


def _cells(decision: Decision) -> dict[str, str]:
    edit = decision.edit
    is_word = edit.relation is Relation.SYNONYM or edit.action is Action.CREATE
    texts = {
        "synset": edit.source,
        "target": edit.lemma if is_word else edit.target,
        "source_lemma": edit.source_lemma,
        "target_lemma": "" if is_word else edit.lemma,
        "hypernym": edit.hypernym,
        "new_synset": edit.target if is_word else "",
        "definition": edit.definition,
        "example": edit.example,
    }
    texts |= {
        name: getattr(decision, name) for name in ("note", "annotator", "model", "ranker", "id", "group")
    }
    return {name: to_cell(text) for name, text in texts.items() if text} | {
        "relation": edit.relation,
        "verdict": decision.verdict,
        "action": edit.action,
        "time": decision.time,
        "score": "" if decision.score is None else repr(decision.score),
        "typed": "yes" if decision.typed else "no",
    }
