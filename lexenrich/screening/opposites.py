"""Synsets with no antonym, where a member's negation names a synset that is near in meaning."""

from lexenrich.evidence.resources import Resources
from lexenrich.languages import get_language
from lexenrich.screening import highest, paired_cosines
from lexenrich.wordnet.view import View


def screen(resources: Resources, view: View) -> dict[str, float]:
    english, index = view.english, resources.index
    grammar = get_language(english.language, english.knows)
    pairs, borrowed = [], []
    for synset in (view[id] for id in view.ids() if id in index.rows):
        if not synset.members or synset.antonyms:
            continue
        described = english[synset.id]
        if any(view[link.target].members for link in described.antonyms):
            borrowed.append((synset.id, 0.9))
        words = (member for member in described.members[:3] if member.islower() and " " not in member)
        others = {
            id
            for word in words
            for x in grammar.negations(word, synset.pos)
            for id in english.senses(x, synset.pos)
        }
        # A pair is found from both ends, and ranked from one.
        pairs += [
            (synset.id, id)
            for id in sorted(others)
            if id in index.rows and view[id].members and (id > synset.id or view[id].antonyms)
        ]
    matrix = index.vectors.matrix
    cosines = paired_cosines(matrix, matrix, [(index.rows[a], index.rows[b]) for a, b in pairs])
    return highest(
        [*borrowed, *((id, (x - 0.5) * 2) for (id, _), x in zip(pairs, cosines.tolist(), strict=True))]
    )
