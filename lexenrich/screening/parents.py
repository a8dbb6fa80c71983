"""Synsets whose definition names a genus that fits them better than their parent does."""

from lexenrich.evidence.resources import Resources
from lexenrich.screening import highest, paired_cosines
from lexenrich.wordnet.view import View


def screen(resources: Resources, view: View) -> dict[str, float]:
    english, index = view.english, resources.index
    readings = index.readings[english.language]
    trials, orphans = [], []
    for id in (id for pos in "nv" for id in view.ids(pos) if id in index.rows and view[id].members):
        synset, parents = english[id], [up for up in view.hypernyms(id) if up in index.rows]
        if not view.parents(id):
            orphans.append((id, 0.4))
        genus = readings.genus(synset.definition, synset.pos)[:1] if parents else []
        senses = [
            other for x in genus for other in english.senses(x.lemma, synset.pos)[:8] if other in index.rows
        ]
        above = view.ancestors(id)
        named = not above.keys().isdisjoint(senses)
        for other in senses:
            if other != id and other not in above and id not in (higher := view.ancestors(other)):
                # The commonest mend is to move a synset down under the sibling that its definition names.
                bonus = 0.25 * (parents[0] in higher) + 0.1 / len(senses) - 0.25 * named
                trials.append((id, other, parents[0], bonus))
    rows, matrix = index.rows, index.vectors.matrix
    proposed = paired_cosines(matrix, matrix, [(rows[id], rows[other]) for id, other, _, _ in trials])
    present = paired_cosines(matrix, matrix, [(rows[id], rows[parent]) for id, _, parent, _ in trials])
    gains = (proposed - present / 2 - 0.3).tolist()
    return highest(
        [*orphans, *((trial[0], gain + trial[3]) for trial, gain in zip(trials, gains, strict=True))]
    )
