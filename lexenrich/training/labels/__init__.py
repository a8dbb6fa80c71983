"""The model-labelled verdicts on the product's own proposals, which are kept as decision tables."""

from collections import defaultdict
from functools import cache
from pathlib import Path

from lexenrich.curation.table import read_decisions
from lexenrich.records import Relation
from lexenrich.relations import method_of
from lexenrich.relations.method import Case
from lexenrich.store.decision import Decision
from lexenrich.suggestions import CandidateKey, Query
from lexenrich.wordnet.view import View

LABELS = Path(__file__).parent
EVERYDAY = "everyday"  # the note on a label whose synset was drawn at random, and not for a good score


@cache
def read_labels(name: str) -> list[Decision]:
    file = LABELS / f"{name}.tsv"
    return read_decisions(file) if file.is_file() else []


def labelled_cases(view: View, relation: Relation, part: str = "train", drawn: str = "") -> list[Case]:
    """A case for each labelled synset that the wordnet has. `part` is "train" or "test"."""
    verdicts: dict[str, dict[CandidateKey, bool]] = defaultdict(dict)
    for label in read_labels(f"lists-{view.language}-{part}"):
        edit = label.edit
        if edit.relation == relation and drawn in label.note and (synset := view.find(edit.source)):
            target = view.find(edit.target) if edit.target else None
            verdicts[synset.id][CandidateKey.of(target.id if target else None, edit.lemma)] = bool(
                label.wants
            )
    for id, found in verdicts.items():  # a link that was on show, and that nobody replaced, was kept
        verdicts[id] = {CandidateKey.of(x): True for x in method_of(relation).set_aside(view, id)[1]} | found
    return [Case(view, Query(id, relation), verdicts=found, labelled=True) for id, found in verdicts.items()]
