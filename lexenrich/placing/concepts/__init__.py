"""The concepts that a dictionary has and the wordnet lacks, and the chance that a curator accepts each."""

from collections.abc import Sequence
from itertools import batched

from lexenrich.evidence.resources import Resources
from lexenrich.placing import fitted
from lexenrich.placing.concepts.features import Placed, describe_placed, describe_senses
from lexenrich.placing.concepts.lacking import lacking_senses, numbered_sense, sense_number
from lexenrich.ranking.trees import sigmoid
from lexenrich.references import Sense

__all__ = ["Placed", "acceptance", "numbered_sense", "promising", "sense_number"]
_AT_ONCE = 2000  # senses, which bounds the memory


def promising(resources: Resources) -> list[tuple[Sense, float]]:
    """Each lacking word's most promising sense, best first. It needs the finished index.

    The promise only says what to rank first. A wordnet that borrows from English has the concepts of English,
    and its dictionary's glosses are translations, so it has none.
    """
    dictionary = resources.sense_indexes.get(resources.code)
    if not dictionary or resources.base.lexicon.pivot:
        return []
    senses = list(lacking_senses(dictionary, resources.base))
    trees, parts = fitted.trees("concept-promise"), batched(senses, _AT_ONCE, strict=False)
    promises = [x for part in parts for x in sigmoid(trees.score(describe_senses(resources, part))).tolist()]
    best: dict[str, tuple[Sense, float]] = {}
    for sense, promise in sorted(zip(senses, promises, strict=True), key=lambda pair: -pair[1]):
        best.setdefault(sense.word, (sense, promise))
    return list(best.values())


def acceptance(resources: Resources, placed: Sequence[Placed]) -> list[float]:
    """The chance that a curator accepts each sense as a new synset under its parent."""
    return sigmoid(fitted.trees("concept-acceptance").score(describe_placed(resources, placed))).tolist()
