"""Synsets with no antonym, where the English words have one or a member's negation is a word."""

from collections.abc import Iterator

from lexenrich.evidence.resources import Resources
from lexenrich.languages import get_language
from lexenrich.screening import Lead, synset_cosines
from lexenrich.wordnet.view import View


def screen(resources: Resources, view: View) -> Iterator[Lead]:
    english, rows = view.english, resources.index.rows
    grammar = get_language(english.language, english.knows)
    leads = []
    for synset in (view[id] for id in view.ids() if id in rows):
        if not synset.members or synset.antonyms:
            continue
        found: dict[str, dict[str, float]] = {x.target: {"borrowed": 1} for x in english[synset.id].antonyms}
        for word in (word for word in english[synset.id].members[:3] if word.islower() and " " not in word):
            for rank, negation in enumerate(grammar.negations(word, synset.pos)):
                senses = english.senses(negation, synset.pos)
                for sense, id in enumerate(senses):
                    counts = {"senses": len(senses), "own_senses": len(english.senses(word, synset.pos))}
                    found.setdefault(
                        id, {"rank": rank, "sense": sense, "added": len(negation) - len(word), **counts}
                    )
        for id, features in found.items():
            other = view[id]
            # A pair is found from both ends, and ranked from one.
            if id in rows and other.members and (id > synset.id or other.antonyms):
                features |= {"pos": "nvar".find(synset.pos), "satellites": synset.satellite + other.satellite}
                features |= {
                    "taken": bool(other.antonyms),
                    "members": len(synset.members) + len(other.members),
                }
                leads.append(Lead(synset.id, id, features))
    for lead, cosine in zip(leads, synset_cosines(resources, [lead[:2] for lead in leads]), strict=True):
        yield lead._replace(features=lead.features | {"cosine": cosine})
