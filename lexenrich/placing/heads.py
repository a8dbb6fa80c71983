"""The heads that a new adjective could be a satellite of, as `scorching` is of `hot`."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.dictionary import member_senses
from lexenrich.evidence.neighbours import shares
from lexenrich.evidence.pool import Pool, Proposal, bucketed
from lexenrich.metrics import unit
from lexenrich.placing.choosing import index_vectors, is_crossed
from lexenrich.wordnet.view import View

_SENSES = 10  # of a word that points at heads
_OF_THE_OPPOSITE = ("cluster.nearest", "neighbours.meaning_share", "definition.names")


def propose_heads(pools: Sequence[Pool]) -> None:
    words = index_vectors(pools[0].context, [pool.context.synset.name for pool in pools])
    for pool, word in zip(pools, words, strict=True):
        _from_neighbours(pool.context, pool)
        _from_definition(pool.context, pool)
        _from_word(pool.context, pool)
        _describe(pool.context, pool, word)


def heads_of(view: View, id: str) -> tuple[str, ...]:
    """A satellite's head. Any other adjective is its own."""
    similar = view[id].linked("similar")
    return tuple(head for head in similar if not view[head].satellite) if view[id].satellite else (id,)


def _opposites(view: View, head: str) -> list[str]:
    links = view[head].antonyms + view.english[head].antonyms
    return [x.target for x in links if x.target in view and view.pos(x.target) == "a"]


def _from_neighbours(context: QueryContext, pool: Pool) -> None:
    view, groups = context.view, {"meaning": context.search.nearest(30)}
    if not is_crossed(context):
        groups["wording"] = context.search.worded_alike(12)
    for group, neighbours in groups.items():
        for rank, (id, share) in enumerate(shares(neighbours)):
            for head in heads_of(view, id):
                proposal = pool.synset("neighbours", head).vote(f"neighbours.{group}_share", id, share)
                proposal.add(f"neighbours.{group}_votes").least(f"neighbours.{group}_voter", rank)
                if id != head and not proposal.findings:
                    proposal.findings = (f"Its satellite “{view[id].name}” is near in meaning.",)


def _from_definition(context: QueryContext, pool: Pool) -> None:
    grammar, definition = context.grammar, context.synset.definition
    denied = [mention.lemma for mention in context.denied[:3]]
    named = [mention for mention in context.mentions if mention.lemma not in denied]
    for position, mention in enumerate(named[:6]):
        for proposal in _point_at(pool, "definition.names", [mention.lemma]):
            proposal.least("definition.position", position).least("definition.offset", mention.start)
            if not proposal.span:
                proposal.span = mention.start, mention.end
                proposal.findings = (f"The definition says “{definition[mention.start : mention.end]}”.",)
    _point_at(pool, "definition.opens_with", [x.lemma for x in context.genus[:3] if x.lemma not in denied])
    _point_at(pool, "definition.denies", denied, opposed=True)
    for pos in "nv":
        lemmas = [mention.lemma for mention in grammar.mentions(definition, pos)[:5]]
        derived = (word for lemma in lemmas for word in grammar.derivations(lemma, pos, "a"))
        _point_at(pool, "definition.derives", derived)


def _from_word(context: QueryContext, pool: Pool) -> None:
    grammar, word = context.grammar, context.lemmas[0]
    _point_at(pool, "morphology.same_word", [word, *grammar.variants(word, "a")])
    _point_at(pool, "morphology.part", [*context.heads, *word.replace("-", " ").split()[:-1]])
    _point_at(pool, "morphology.negates", grammar.negations(word, "a"), opposed=True)
    senses = member_senses(context, context.dictionary, [word])[:2] if context.dictionary else []
    glosses = [sense.gloss for sense, _ in senses if sense.gloss_language == context.resources.code]
    _point_at(pool, "dictionary.opens_with", [x.lemma for y in glosses for x in grammar.genus(y, "a")[:4]])


def _point_at(pool: Pool, feature: str, words: Iterable[str], *, opposed: bool = False) -> list[Proposal]:
    """Proposes the heads of these words' senses, or their opposites, weighed by how well each sense fits."""
    found = []
    for id, cosine, share in _fitting_senses(pool.context, words):
        for head in heads_of(pool.context.view, id):
            for target in _opposites(pool.context.view, head) if opposed else [head]:
                if not pool.context.view[target].satellite:
                    found.append(pool.synset(feature.partition(".")[0], target))
                    found[-1].add(feature, share).most(f"{feature}_cosine", cosine)
                    found[-1].most(f"{feature}_itself", id == head)
    return found


def _fitting_senses(context: QueryContext, words: Iterable[str]) -> Iterator[tuple[str, float, float]]:
    for word in dict.fromkeys(words):
        ids = [id for id in context.view.senses(word, "a")[:_SENSES] if id != context.id]
        fits = list(zip(ids, context.search.similarity(ids), strict=True))
        yield from ((id, cosine, share) for (id, cosine), (_, share) in zip(fits, shares(fits), strict=True))


def _describe(context: QueryContext, pool: Pool, word: np.ndarray) -> None:
    view, search = context.view, context.search
    for id, proposal in pool.synsets.items():
        satellites = view[id].linked("similar")
        cluster = search.vectors([id, *satellites])
        cosines, to_word = cluster @ search.vector, cluster @ word
        proposal.features |= {
            "cluster.head": float(cosines[0]),
            "cluster.nearest": float(cosines.max()),
            "cluster.centre": float(unit(cluster.sum(0)) @ search.vector),
            "cluster.head_to_word": float(to_word[0]),
            "cluster.nearest_to_word": float(to_word.max()),
            "graph.satellites": bucketed(len(satellites)),
            "graph.has_opposite": bool(_opposites(view, id)),
        }
    for name in "cluster.head", "cluster.nearest", "cluster.centre", "cluster.nearest_to_word":
        highest = max((proposal.features[name] for proposal in pool), default=0)
        for proposal in pool:
            proposal.features[f"{name}_behind"] = highest - proposal.features[name]
    # Vectors put a word as near to its opposite as to its own kind, so the two poles are compared.
    for id, proposal in pool.synsets.items():
        for rival in [pool.synsets[other] for other in _opposites(view, id) if other in pool.synsets][:1]:
            for name in _OF_THE_OPPOSITE:
                lead = proposal.features.get(name, 0) - rival.features.get(name, 0)
                proposal.features[f"{name}_over_opposite"] = lead
