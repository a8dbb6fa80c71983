"""The model-labelled verdicts on the product's own proposals, which are kept as decision tables."""

import csv
from collections import defaultdict
from pathlib import Path

from lexenrich.records import Relation
from lexenrich.relations import method_of
from lexenrich.relations.method import Case
from lexenrich.suggestions import CandidateKey, Query
from lexenrich.wordnet.view import View

LABELS = Path(__file__).parent
# How a label's synset was drawn, which its `note` says.
EVERYDAY = "everyday"  # at random among those of common words, or among all
SWEPT = "swept"  # because a candidate scored well with every reference installed


def read_labels(name: str) -> list[dict[str, str]]:
    file = LABELS / f"{name}.tsv"
    if not file.is_file():
        return []
    with file.open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines, delimiter="\t"))


def labelled_cases(view: View, relation: Relation, part: str = "train", drawn: str = "") -> list[Case]:
    """A case for each labelled synset that the wordnet has. `part` is "train" or "test"."""
    verdicts: dict[str, dict[CandidateKey, bool]] = defaultdict(dict)
    for row in read_labels(f"{view.language}-{part}"):
        if row["relation"] == relation and drawn in row["note"] and (synset := view.find(row["synset"])):
            target = view.find(row["target"]) if relation is not Relation.SYNONYM else None
            key = CandidateKey.of(target and target.id, row["target"])
            verdicts[synset.id][key] = (row["verdict"] == "accept") != (row["action"] == "remove")
    for id, found in verdicts.items():  # a link that was on show, and that nobody replaced, was kept
        verdicts[id] = {CandidateKey.of(x): True for x in method_of(relation).set_aside(view, id)[1]} | found
    return [Case(view, Query(id, relation), verdicts=found, labelled=True) for id, found in verdicts.items()]
