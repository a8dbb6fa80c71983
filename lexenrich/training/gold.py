"""A table of right and wrong answers that the user brings, read as decisions that are never stored."""

from dataclasses import replace
from pathlib import Path

from lexenrich.curation.rows import read_row
from lexenrich.curation.table import KNOWN, TO_READ
from lexenrich.errors import InputError, LexenrichError
from lexenrich.records import Relation, lemma_key
from lexenrich.store.decision import Decision
from lexenrich.text import read_table
from lexenrich.text.cells import from_cell
from lexenrich.wordnet.view import View

REQUIRED = ("synset", "relation", "target")


def read_gold(path: Path, base: View, view: View) -> list[Decision]:
    """The columns are those of `import`. With no `verdict` column, every row is a right answer."""
    found: dict[tuple[str, str], tuple[int, Decision]] = {}
    for line, row in read_table(path, REQUIRED, known=KNOWN):
        given = ({"verdict": "accept"} | row).items()
        cells = {name: from_cell(cell) for name, cell in given if cell and name not in TO_READ}
        try:
            for decision in read_row(view, _with_known_hyponym(base, cells), "gold"):
                asked = decision.edit.source, decision.item  # a link may be asked for from both ends
                first, earlier = found.setdefault(asked, (line, replace(decision, id=str(line))))
                if earlier.wants != decision.wants:
                    raise InputError(f"Line {first} has the other verdict. Keep one of the two.")
        except LexenrichError as error:
            raise InputError(f"{path}, line {line}: {error}") from error
    if not any(decision.wants for _, decision in found.values()):
        raise InputError(f"{path} has no right answer. Give it rows with a synset, a relation and a target.")
    return [replace(decision, group=decision.group or decision.id) for _, decision in found.values()]


def _with_known_hyponym(base: View, cells: dict[str, str]) -> dict[str, str]:
    """A word that names a hyponym already is that synset, and not a request for a new one."""
    parent, word = base.find(cells.get("synset", "")), lemma_key(cells.get("target", ""))
    if parent and cells.get("relation", "").lower() == Relation.HYPONYM:
        known = [id for id in base.senses(word) if id in parent.linked("hyponym")]
        return cells | {"target": known[0]} if known else cells
    return cells
