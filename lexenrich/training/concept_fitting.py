"""Learns which missing concepts a curator accepts, from model-labelled verdicts on the sweep's proposals."""

from collections.abc import Sequence

import numpy as np

from lexenrich.curation.naming import unplaced
from lexenrich.placing import place
from lexenrich.placing.concepts import Placed, numbered_sense
from lexenrich.ranking.ranker import Ranker
from lexenrich.ranking.trees import Features, Trees
from lexenrich.training.boosting import TrainingList, fit_trees, order_and_verdicts
from lexenrich.training.labels import read_labels

_ROUNDS = 300
_OPTIONS = {
    "learning_rate": 0.05,
    "num_leaves": 4,
    "min_data_in_leaf": 20,
    "lambda_l2": 10,
    "feature_fraction": 0.2,
    "extra_trees": True,  # a few hundred verdicts are too few to choose thresholds by
}


def labelled_concepts(ranker: Ranker, part: str = "train") -> tuple[list[Placed], list[bool]]:
    """Each labelled sense, placed anew, with the parent that was judged; and whether each was accepted.

    A label's note is "sense 2", which counts the word's senses in the dictionary that was labelled.
    """
    resources = ranker.resources
    view, dictionary = resources.base, resources.sense_indexes[resources.code].dictionary
    labels = read_labels(f"concepts-{resources.code}-{part}")
    parents = [view.resolve(label.edit.source) for label in labels]
    senses = [
        numbered_sense(dictionary, label.edit.lemma, parent.pos, int(label.note.split()[1]))
        for label, parent in zip(labels, parents, strict=True)
    ]
    synsets = [unplaced(sense.word, sense.gloss, sense.pos) for sense in senses]
    lists = place(ranker, view, synsets, include=[parent.id for parent in parents], remember=False)
    placed = [
        Placed(sense, found, next(x for x in found.candidates + found.unoffered if x.target == parent.id))
        for sense, found, parent in zip(senses, lists, parents, strict=True)
    ]
    return placed, [bool(label.wants) for label in labels]


def fit_verdicts(rows: Sequence[Features], accepted: Sequence[bool]) -> Trees:
    unordered = TrainingList.of(rows, [False] * len(rows), [0.0] * len(rows))
    judged = unordered._replace(verdicts=np.array(accepted, float))
    return fit_trees([judged], _ROUNDS, order_and_verdicts, **_OPTIONS)
