"""A hyponym seen from its own side: would its definition and its neighbours choose this parent?"""

from collections.abc import Sequence

import numpy as np

from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.neighbours import Neighbours, shares
from lexenrich.evidence.pool import Pool, Proposal, each
from lexenrich.wordnet.view import View

WRITES = {
    "kinds.*_near": "The share of its own nearest synsets that lie below the synset, or its present parent.",
    "kinds.nearness": "The synset's place among its own nearest synsets.",
    "kinds.nearest*": "How near its nearest synset is, which may say the same already.",
    "kinds.names_lower": "Whether its definition or its name holds something that lies below the synset.",
    "kinds.genus*": "Whether its genus is a member, and how this sense of that word fits beside the others.",
}
READS = ("dictionary.kind", "definition.genus_is_query")
NEIGHBOURS = 20
_FIRST = 5  # of the shortlist
_DEFINED = 7  # further ones whose definitions call them kinds of a member


@each
def describe(context: QueryContext, pool: Pool) -> None:
    if not context.index.vectors.complete:
        return
    defined = [p for p in pool.scored[_FIRST:] if p.required or not p.features.keys().isdisjoint(READS)]
    proposals = [p for p in pool.scored[:_FIRST] + defined[:_DEFINED] if p.target or p.sense]
    if not proposals:
        return
    vectors = np.concatenate([_vector(context, proposal) for proposal in proposals])
    around = context.search.nearest_to(vectors, NEIGHBOURS + 1)
    for proposal, vector, nearest in zip(proposals, vectors, around, strict=True):
        nearest = [pair for pair in nearest if pair[0] != proposal.target][:NEIGHBOURS]
        proposal.features |= _from_its_side(context, proposal, vector, nearest)


def under(view: View, parent: str, nearest: Neighbours, named: Sequence[str]) -> dict[str, float]:
    """A parent is too high if the neighbours lie far below it, or a `named` word lies below it."""
    weighted, pos = shares(nearest, 8), view.pos(parent)
    steps = [(view.ancestors(id).get(parent, 0), share) for id, share in weighted]
    lower = (id for word in named for id in view.senses(word, pos)[:3] if parent in view.ancestors(id))
    lexfile = view[parent].lexfile
    return {
        "kinds.children_near": sum(share for down, share in steps if down == 1),
        "kinds.descendants_near": sum(share for down, share in steps if down),
        "kinds.only_further_down_near": sum(share for down, share in steps if down > 1),
        "kinds.lexfile_near": sum(share for id, share in weighted if view[id].lexfile == lexfile),
        "kinds.nearness": next((at for at, (id, _) in enumerate(nearest) if id == parent), NEIGHBOURS),
        "kinds.nearest": nearest[0][1] if nearest else 0,
        "kinds.names_lower": any(lower),
    }


def _vector(context: QueryContext, proposal: Proposal) -> np.ndarray:
    if proposal.target:
        return context.search.vectors([proposal.target])
    assert context.dictionary and proposal.sense
    return context.dictionary.vectors_of([proposal.sense])


def _from_its_side(
    context: QueryContext, proposal: Proposal, vector: np.ndarray, nearest: Neighbours
) -> dict[str, float]:
    view, grammar, pos, id = context.english, context.english_grammar, context.pos, proposal.target
    gloss = view[id].definition if id else proposal.sense.gloss if proposal.sense else ""
    named = [x.lemma for x in grammar.mentions(gloss, pos)[:5]] + grammar.heads(proposal.lemma.lower(), pos)
    features = under(view, context.id, nearest, [word for word in named if word != proposal.lemma.lower()])
    if id:
        parents = set(view.hypernyms(id))
        features["kinds.siblings_near"] = sum(
            share for other, share in shares(nearest, 8) if not parents.isdisjoint(view.hypernyms(other))
        )
    genus = [mention.lemma for mention in grammar.genus(gloss, pos)[:3]]
    term = next((term for term in genus if term in context.english_lemmas), None)
    features["kinds.genus"] = genus.index(term) if term else len(genus) + 3
    if term and context.id in (senses := view.senses(term, pos)):
        cosines = context.search.vectors(senses) @ vector
        own = cosines[senses.index(context.id)]
        features["kinds.genus_sense"] = senses.index(context.id)
        features["kinds.genus_over_namesakes"] = own - max(cosines[cosines != own], default=0)
    if id and genus:
        features["kinds.genus_is_above"] = (
            not view.ancestors(id).keys().isdisjoint(view.senses(genus[0], pos))
        )
    return features
