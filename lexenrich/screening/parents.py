"""Synsets whose definition names a genus that is not above them."""

from collections.abc import Iterator

from lexenrich.evidence.resources import Resources
from lexenrich.screening import Lead, synset_cosines
from lexenrich.wordnet.view import View


def screen(resources: Resources, view: View) -> Iterator[Lead]:
    english, rows = view.english, resources.index.rows
    readings = resources.index.readings[english.language]
    leads, parents = [], []
    for id in (id for pos in "nv" for id in view.ids(pos) if id in rows and view[id].members):
        synset, above = english[id], view.ancestors(id)
        if synset.linked("instance_hypernym"):
            continue
        parent = next((up for up in view.hypernyms(id) if up in rows), id)
        genus = readings.genus(synset.definition, synset.pos)
        named = [not above.keys().isdisjoint(english.senses(x.lemma, synset.pos)) for x in genus[:3]]
        senses = english.senses(genus[0].lemma, synset.pos) if genus else ()
        for sense, other in enumerate(senses[:6]):
            if (
                other in rows
                and other != id
                and other not in above
                and id not in (higher := view.ancestors(other))
            ):
                features: dict[str, float] = {
                    "pos": "nv".find(synset.pos),
                    "borrows": bool(view[id].english),
                    "orphan": parent == id,
                    "steps_below_parent": higher.get(parent, 0),
                    "sense": sense,
                    "senses": len(senses),
                    "genus_is_above": named[0],
                    "later_genus_is_above": any(named[1:]),
                    "genus_start": genus[0].start,
                    "genus_words": len(genus[0].lemma.split()),
                    "named_after": any(member.endswith(genus[0].lemma) for member in synset.members),
                    "same_lexfile": synset.lexfile == english[other].lexfile,
                    "has_hyponyms": bool(view.hyponyms(other)),
                }
                leads.append(Lead(id, other, features))
                parents.append((id, parent))
    proposed = synset_cosines(resources, [lead[:2] for lead in leads])
    for lead, new, old in zip(leads, proposed, synset_cosines(resources, parents), strict=True):
        yield lead._replace(features=lead.features | {"cosine": new, "gain": new - old})
