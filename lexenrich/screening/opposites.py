"""Synsets whose words, definitions or derived words point at an opposite."""

from collections.abc import Iterator

from lexenrich.evidence import clusters, definition, links, morphology, translation
from lexenrich.evidence.context import AnswerKind
from lexenrich.evidence.resources import Resources
from lexenrich.records import Relation
from lexenrich.screening import Lead
from lexenrich.screening.gathering import gathered
from lexenrich.wordnet.view import View

_STEPS = (
    definition.denied,
    morphology.negations,
    morphology.swaps,
    translation.antonyms,
    links.opposites_by_derivation,
)


def screen(resources: Resources, view: View) -> Iterator[Lead]:
    common = (id for id in view.ids() if not view.english[id].name[:1].isupper())
    for pool in gathered(resources, view, common, Relation.ANTONYM, AnswerKind(), _STEPS):
        synset = pool.context.synset
        clusters.definitions([pool])
        nearest = max(proposal.features["cluster.cosine"] for proposal in pool)
        for id in sorted(pool.synsets.keys() - {link.target for link in synset.antonyms}):
            other, features = view[id], pool.synsets[id].features
            features |= {
                "pos": "nvar".find(synset.pos),
                "borrows": bool(synset.english),
                "satellites": synset.satellite + other.satellite,
                "own_antonyms": len(synset.antonyms),
                "taken": bool(other.antonyms),
                "members": len(synset.members) + len(other.members),
                "own_senses": len(view.senses(synset.name, synset.pos)),
                "siblings": not set(view.parents(id)).isdisjoint(view.parents(synset.id)),
                "behind": nearest - features["cluster.cosine"],
            }
            yield Lead(synset.id, id, features)
