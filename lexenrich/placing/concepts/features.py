"""What says that a dictionary's sense is a concept worth adding, and that a parent is right for it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from lexenrich.evidence import kinds, usage
from lexenrich.evidence.neighbours import Neighbours
from lexenrich.evidence.resources import Resources
from lexenrich.index.senses import SenseIndex
from lexenrich.index.vectors import best
from lexenrich.index.words import zipf
from lexenrich.languages import Language, get_language
from lexenrich.references import Sense
from lexenrich.suggestions import Candidate, Suggestions
from lexenrich.wordnet.view import View

_CHUNK = 128  # senses compared with the wordnet in one product
_FIELDS = {
    "substance": ("noun.substance",),
    "living": ("noun.animal", "noun.plant"),
    "thing": ("noun.artifact", "noun.food"),
    "person": ("noun.person",),
    "abstract": ("noun.act", "noun.attribute", "noun.event", "noun.Tops"),
}
_OF_THE_RANKER = ("definition.genus", "morphology.head", "neighbours.meaning_share", "cluster.cosine")


class Placed(NamedTuple):
    """A sense, the list that placing it gave, and the parent in question."""

    sense: Sense
    found: Suggestions
    parent: Candidate


def describe_senses(
    resources: Resources, senses: Sequence[Sense], parents: Sequence[str] = ()
) -> list[dict[str, float]]:
    """The features that whole-array passes over the installed wordnet's index can give.

    With no `parents`, the nearest sense of each gloss's genus stands in for the parent.
    """
    view, dictionary = resources.base, resources.sense_indexes[resources.code]
    grammar = get_language(view.language, view.knows)
    with resources.turns.take():
        resources.index.finish_if_small()
        vectors = dictionary.vectors_of(senses)
        words = resources.word_index.vectors([sense.word for sense in senses])
    rows = [_use(resources, grammar, dictionary, x) for x in senses]
    for at, nearest in _nearest_synsets(resources, senses, vectors):
        genus, features = _genus(resources, grammar, senses[at], vectors[at])
        rows[at] |= features | _neighbourhood(resources, words[at], nearest)
        if (parent := parents[at] if parents else genus) in view:
            rows[at] |= _parent(view, grammar, senses[at], parent, nearest)
    return rows


def describe_placed(resources: Resources, placed: Sequence[Placed]) -> list[dict[str, float]]:
    """Those features, and what placing the senses has added to them."""
    rows = describe_senses(resources, [x.sense for x in placed], [x.parent.target or "" for x in placed])
    for row, (_, found, parent) in zip(rows, placed, strict=True):
        rivals = (x.score for x in found.candidates if x.target != parent.target)
        row |= {name: parent.features[name] for name in _OF_THE_RANKER if name in parent.features}
        row |= {
            "ranker.score": parent.score,
            "ranker.lead": parent.score - max(rivals, default=0),
            "home.chance": sum(home.score for home in found.homes),
        }
    return rows


def _nearest_synsets(
    resources: Resources, senses: Sequence[Sense], vectors: np.ndarray
) -> Iterator[tuple[int, Neighbours]]:
    index = resources.index
    for pos in {sense.pos for sense in senses}:
        part, places = index.part(pos), [at for at, sense in enumerate(senses) if sense.pos == pos]
        for start in range(0, len(places), _CHUNK):
            chunk = places[start : start + _CHUNK]
            for at, scan in zip(chunk, vectors[chunk] @ index.vectors.matrix[part].T, strict=True):
                yield (
                    at,
                    [(index.ids[part.start + row], float(scan[row])) for row in best(scan, kinds.NEIGHBOURS)],
                )


def _use(resources: Resources, grammar: Language, dictionary: SenseIndex, sense: Sense) -> dict[str, float]:
    return {
        **usage.of_word(resources, grammar, sense.word, sense.pos),
        **usage.of_sense(resources.base, grammar, dictionary, sense),
        "usage.frequency": zipf(sense.word, resources.code),
        "usage.letters": len(sense.word),
        "usage.is_verb": sense.pos == "v",
        "usage.in_wordnet": len(resources.index.using(sense.word)),
    }


def _neighbourhood(resources: Resources, word: np.ndarray, nearest: Neighbours) -> dict[str, float]:
    """Whether some synset says the same, and whether the word alone brings its meaning to mind."""
    if not nearest:
        return {}
    index = resources.index
    around = index.vectors.matrix[[index.rows[id] for id, _ in nearest[:5]]]
    return {
        "near.cosine": nearest[0][1],
        "near.lead": nearest[0][1] - nearest[:3][-1][1],
        "near.to_word": float((around @ word).mean()),
    }


def _genus(
    resources: Resources, grammar: Language, sense: Sense, vector: np.ndarray
) -> tuple[str, dict[str, float]]:
    """The nearest sense of the gloss's genus, if it has one, and how plain a choice that is."""
    view, index = resources.base, resources.index
    genus = [mention.lemma for mention in grammar.genus(sense.gloss, sense.pos)]
    if not (ids := view.senses(genus[0], sense.pos) if genus else ()):
        return "", {}
    cosines = index.vectors.matrix[[index.rows[id] for id in ids]] @ vector
    return ids[int(cosines.argmax())], {
        "genus.terms": len(genus),
        "genus.senses": len(ids),
        "genus.frequency": zipf(genus[0], resources.code),
        "genus.cosine": float(cosines.max()),
    }


def _parent(
    view: View, grammar: Language, sense: Sense, parent: str, nearest: Neighbours
) -> dict[str, float]:
    named = [x.lemma for x in grammar.mentions(sense.gloss, sense.pos)[:5]] + grammar.heads(
        sense.word, sense.pos
    )
    return {
        **kinds.under(view, parent, nearest, named),
        "parent.ends_word": sense.word.endswith(view[parent].members),
        "parent.depth": len(view.path(parent)),
        "parent.hyponyms": len(view.hyponyms(parent)),
        **{f"parent.is_{name}": view[parent].lexfile in files for name, files in _FIELDS.items()},
    }
