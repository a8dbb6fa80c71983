"""The decisions table as a file: its columns, and how it is written and read.

An export has a row for each decision in force, with the `COLUMNS` below. A tab, newline or control character
in a cell is written as in `_x0009_`. In one of the Open Multilingual Wordnet's `.tab` files, each `lemma`,
`def` or `exe` row is an accepted member, definition or example.
"""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from lexenrich.curation.proposals import Proposal
from lexenrich.curation.row_cells import Cells, joined
from lexenrich.curation.row_format import (
    Checksum,
    decision_cells,
    edit_cells,
    read_decision,
    read_edit,
)
from lexenrich.errors import InputError, LexenrichError
from lexenrich.records import Action, Edit, Relation, Verdict
from lexenrich.store.decision import Decision, link_of
from lexenrich.text import Row
from lexenrich.text.cells import from_cell, to_cell
from lexenrich.text.reading import read_text_or_worksheet
from lexenrich.text.tables import parse_table
from lexenrich.wordnet.view import View

REQUIRED = ("synset", "relation", "target", "verdict")
COLUMNS = (
    *REQUIRED,
    *("action", "source_lemma", "target_lemma", "hypernym", "new_synset", "definition", "example", "note"),
    *("annotator", "time", "score", "model", "ranker", "typed", "id", "group"),
    *("pos", "unreviewed", "resolution", "supersedes", "follows", "since", "checksum", "language"),
)
"""Those of an export."""

TO_READ = ("kind", "why", "words", "meaning", "target_meaning")
"""Those that a list of proposals has only for the curator to read."""

KNOWN = (*COLUMNS, *TO_READ, "replace", "drop_redundant", "members", "frames", "lexfile")

_PROPOSAL_COLUMNS = (
    *("verdict", "score", "kind", "words", "action", "relation", "target", "target_lemma", "replace"),
    *("meaning", "target_meaning", "why", "note", "synset", "source_lemma", "hypernym", "definition"),
    *("example", "pos", "drop_redundant", "model", "ranker", "typed", "language"),
)
_PLAIN = ("time", "since", "score")  # what a spreadsheet makes of these changes no decision
_OMW_ROW = re.compile(
    r"(\d{8}-[nvasr])\t(?:([a-z]{3}):)?(lemma|def|exe)\t(?:\d+\t)?([^\t]+)\t*", re.IGNORECASE
)
_OMW_RELATIONS = {"lemma": "synonym", "def": "definition", "exe": "example"}
_OMW_LANGUAGES = {"en": "eng", "pt": "por"}


def decisions_table(view: View, decisions: Iterable[Decision], path: Path) -> str:
    """The text to write at `path`: with commas if it ends in .csv, and otherwise with tabs."""
    return _table(COLUMNS, map(decision_cells, decisions), path, view.language)


def proposals_table(view: View, proposals: Iterable[tuple[Proposal, Mapping[str, str]]], path: Path) -> str:
    """Each proposal comes with its own cells to read, such as `kind` and `why`."""
    rows = ({**_proposal_cells(view, proposal), **to_read} for proposal, to_read in proposals)
    return _table(_PROPOSAL_COLUMNS, rows, path, view.language)


def read_rows(path: str | Path, view: View | None = None) -> list[Row]:
    """The filled cells of each row, less those that are only to be read.

    With a `view`, the file may also be a table of the Open Multilingual Wordnet in its language.
    """
    content = read_text_or_worksheet(path)
    if view and isinstance(content, str) and _is_omw(content):
        return list(_omw_rows(content, path, view))
    rows = [
        (line, {name: from_cell(cell) for name, cell in cells.items() if cell and name not in TO_READ})
        for line, cells in parse_table(content, path, REQUIRED, KNOWN)
    ]
    for line, cells in rows:  # an ILI names a concept in every language, so the synsets may not tell
        language = cells.pop("language", "").lower()
        if view and language not in ("", view.language.lower()):
            raise InputError(
                f"{path}, line {line}: this row is for a wordnet in the language {language!r}, "
                f"and {view.lexicon.specifier} is in {view.language!r}. Import it into its own project."
            )
    return rows


def read_decisions(path: str | Path) -> list[Decision]:
    """The rows that have a verdict, just as they are spelt: no wordnet is asked, and no rule is checked.

    What an accepted row replaces follows it as a removal in its group. A row with no group has its line's.
    """
    decisions = []
    for line, filled in read_rows(path):
        if "verdict" in filled:
            try:
                cells = Cells(filled)
                decision = read_decision(cells, read_edit(cells), "unknown")
            except LexenrichError as error:
                raise InputError(f"{path}, line {line}: {error}") from error
            decisions.append(decision := replace(decision, group=decision.group or str(line)))
            if decision.verdict is Verdict.ACCEPT and decision.edit.action is Action.ADD:
                removals = (_removal(decision.edit, name) for name in cells.several("replace"))
                decisions += [replace(decision, id="", edit=removal) for removal in removals]
    return decisions


def is_untouched(path: Path) -> bool:
    """Whether the file is a table that lexenrich wrote, in which no curator has typed since."""

    def is_as_written(filled: Mapping[str, str]) -> bool:
        if "verdict" not in filled:
            return "typed" in filled and "note" not in filled
        cells = Cells(filled)
        return Checksum.read(cells.get("checksum")) == Checksum.of(
            read_decision(cells, read_edit(cells), "?")
        )

    try:
        return all(is_as_written(filled) for _, filled in read_rows(path))
    except LexenrichError:
        return False


def _table(columns: tuple[str, ...], rows: Iterable[Mapping[str, str]], path: Path, language: str) -> str:
    text, separator = io.StringIO(), "," if path.suffix.lower() == ".csv" else "\t"
    writer = csv.DictWriter(text, columns, delimiter=separator, lineterminator="\n")
    writer.writeheader()
    writer.writerows(
        {name: cell if name in _PLAIN else to_cell(cell) for name, cell in row.items()}
        | {"language": language}
        for row in rows
    )
    return text.getvalue()


def _proposal_cells(view: View, proposal: Proposal) -> dict[str, str]:
    edit = proposal.edit
    cells = edit_cells(edit) | {"model": proposal.model, "ranker": proposal.ranker, "typed": "no"}
    cells.pop("new_synset", None)
    cells |= {
        "replace": joined(proposal.replace),
        "score": "" if proposal.score is None else f"{proposal.score:.3f}",
    }
    if edit.action is Action.ADD and link_of(edit):
        cells["drop_redundant"] = "yes"
    if edit.source in view:
        source = view[edit.source]
        cells |= {"words": ", ".join(source.members or source.english), "meaning": source.gloss}
    if edit.target and edit.target in view:
        cells["target_meaning"] = view[edit.target].gloss
    return cells


def _removal(addition: Edit, name: str) -> Edit:
    if link := link_of(addition):
        return Edit(Action.REMOVE, Relation.HYPERNYM, link[0], name)
    if addition.link:
        return replace(addition, action=Action.REMOVE, target=name, lemma="")
    return replace(addition, action=Action.REMOVE, **{"example" if addition.example else "lemma": name})  # type: ignore[arg-type]


def _is_omw(text: str) -> bool:
    lines = (line.strip() for line in io.StringIO(text))
    return bool(_OMW_ROW.fullmatch(next((line for line in lines if line and not line.startswith("#")), "")))


def _omw_rows(text: str, path: str | Path, view: View) -> Iterator[Row]:
    """Such a table names synsets by their offsets in WordNet 3.0, which other editions do not keep."""
    lexicon = view.lexicon
    if lexicon.id in ("oewn", "ewn"):
        raise InputError(
            f"{path} has offsets of WordNet 3.0, and {lexicon.specifier} has others. Use omw-en."
        )
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not line or line.startswith("#"):
            continue
        if not (match := _OMW_ROW.fullmatch(line)):
            raise InputError(
                f"{path}, line {number}: this is no lemma, def or exe row. Correct or delete it."
            )
        synset, language, kind, value = match.groups()
        if language and language.lower() != _OMW_LANGUAGES.get(lexicon.language):
            raise InputError(f"{path}, line {number}: {language} is not the language of {lexicon.specifier}.")
        relation = _OMW_RELATIONS[kind.lower()]
        yield number, {"synset": synset, "relation": relation, "target": value.strip(), "verdict": "accept"}
