"""Verbs whose definition, or the dictionary's, says how something is done."""

from collections.abc import Iterator

from lexenrich.evidence import clusters, definition, dictionary, paraphrase
from lexenrich.evidence.context import AnswerKind
from lexenrich.evidence.resources import Resources
from lexenrich.records import Relation
from lexenrich.screening import Lead
from lexenrich.screening.gathering import gathered
from lexenrich.wordnet.view import View

ANSWERS = AnswerKind(pos="r", modify_hypernym=True)
_STEPS = (definition.adverbs, dictionary.adverbs)


def screen(resources: Resources, view: View) -> Iterator[Lead]:
    verbs = (id for id in view.ids("v") if view.hypernyms(id) and view[view.hypernyms(id)[0]].members)
    for pool in gathered(resources, view, verbs, Relation.MANNER, ANSWERS, _STEPS):
        synset, pool.shortlist = pool.context.synset, list(pool)
        clusters.definitions([pool])
        paraphrase.describe([pool])
        about = {"borrows": bool(synset.english), "definition_length": len(synset.gloss.split())}
        for id, proposal in pool.synsets.items():
            if id not in synset.linked("in_manner"):
                yield Lead(synset.id, id, proposal.features | about)
