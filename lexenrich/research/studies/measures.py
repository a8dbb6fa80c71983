"""The word-level and pair-level features of section 5.5."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import log10, nan

import numpy as np

from lexenrich.languages.frequency import per_million
from lexenrich.metrics import cohesion, self_similarity, silhouette
from lexenrich.research.hyperlex import Pair
from lexenrich.research.studies.contexts import Contexts, substituted
from lexenrich.research.studies.subject import Subject
from lexenrich.wordnet.view import View

LEXICAL = ("depth", "senses", "frequency")
CLUSTERED = ("self-similarity", "silhouette")
_RATIO_CAP = 255  # the thesis's
_RAREST = 0.01  # per million: where wordfreq's list ends

Values = dict[Pair, np.ndarray]
"""For each pair, a feature of its hyponym and of its hypernym. A clustered one has them for every layer."""


@dataclass(frozen=True)
class Clustering:
    """Each word's vectors over its sentences, as one cluster."""

    values: dict[str, Values]  # by feature: layers × 2
    cohesion: Values


def clustering(
    subject: Subject, contexts: Contexts, pairs: Sequence[Pair], *, substitute: bool
) -> Clustering:
    """With `substitute`, the hypernym is read in the hyponym's sentences and not in its own."""
    groups = []
    for hyponym, hypernym, pos, _ in pairs:
        uses = contexts.of(hyponym, pos)
        groups += [uses, substituted(uses, hypernym) if substitute else contexts.of(hypernym, pos)]
    clusters = subject.clusters(groups)
    tight, apart, spread = {}, {}, {}
    for at, pair in enumerate(pairs):
        subject.progress("Measuring clusters", at, len(pairs))
        layers = list(
            zip(*(cluster.swapaxes(0, 1) for cluster in clusters[2 * at : 2 * at + 2]), strict=True)
        )
        tight[pair] = np.array([(self_similarity(a), self_similarity(b)) for a, b in layers])
        apart[pair] = np.array([(silhouette(a, b), silhouette(b, a)) for a, b in layers])
        spread[pair] = np.array([(cohesion(a), cohesion(b)) for a, b in layers])
    return Clustering(dict(zip(CLUSTERED, (tight, apart), strict=True)), spread)


def lexical(view: View, pairs: Sequence[Pair]) -> dict[str, Values]:
    """The baselines, which owe nothing to the model. Each is above 0, or NaN for an unknown word."""

    def measured(word: str, pos: str) -> tuple[float, float, float]:
        senses = view.senses(word, pos)
        per_billion = 1000 * max(per_million("en", word), _RAREST)
        return depth(view, senses[0]) if senses else nan, len(senses) or nan, log10(per_billion)

    both = {pair: np.array([measured(word, pair.pos) for word in pair[:2]]) for pair in pairs}
    return {name: {pair: x[:, at] for pair, x in both.items()} for at, name in enumerate(LEXICAL)}


def depth(view: View, id: str) -> int:
    """The synsets on the longest path up to a root, itself included. A cycle counts once round."""
    level, count, most = {id}, 0, len(view.ancestors(id)) + 1
    while level and count < most:
        level, count = {parent for node in level for parent in view.parents(node)}, count + 1
    return count


def path_similarity(view: View, pair: Pair) -> float:
    """1 / (1 + the steps between the words' first synsets). Verb trees meet at a root above them all."""
    senses = [view.senses(word, pair.pos) for word in pair[:2]]
    if not all(senses):
        return nan
    left, right = ({**view.ancestors(ids[0]), ids[0]: 0} for ids in senses)
    over_root = max(left.values()) + max(right.values()) + 2
    return 1 / (1 + min((left[id] + right[id] for id in left.keys() & right.keys()), default=over_root))


def by_word(values: Values) -> dict[str, float]:
    """The mean over the pairs that a word is in."""
    seen = defaultdict(list)
    for pair, both in values.items():
        for word, value in zip(pair[:2], both, strict=True):
            seen[word].append(value)
    return {word: float(np.mean(own)) for word, own in seen.items()}


def ratio(both: np.ndarray) -> np.ndarray:
    """Hyponym over hypernym. A silhouette can be all but 0, so the ratio is capped."""
    return np.clip(both[..., 0] / np.where(both[..., 1] == 0, 1e-9, both[..., 1]), -_RATIO_CAP, _RATIO_CAP)


def difference(both: np.ndarray) -> np.ndarray:
    return both[..., 0] - both[..., 1]
