"""Synsets with the nearest definitions, and what their links point at."""

import math
from collections import defaultdict

from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.pool import Pool, each

NAME = "neighbours"
WRITES = {
    "neighbours.*_rank": "Its place among the synsets nearest in meaning, or in wording.",
    "neighbours.*_share": "The weighted share of the nearest synsets whose links or members point at it.",
    "neighbours.*_votes": "How many of the nearest synsets point at it.",
    "neighbours.*_voter": "The place of the nearest synset that points at it.",
}
READS = ()
Neighbours = list[tuple[str, float]]


def _neighbours(context: QueryContext) -> dict[str, Neighbours]:
    return {"meaning": context.search.nearest(40), "wording": context.search.worded_alike(20)}


@each
def themselves(context: QueryContext, pool: Pool) -> None:
    _themselves(pool, _neighbours(context))


def shares(neighbours: Neighbours, sharpness: float = 12) -> Neighbours:
    """Weights that sum to 1, most of it with the nearest."""
    weights = [math.exp(sharpness * cosine) for _, cosine in neighbours]
    total = sum(weights)
    return [(id, weight / total) for (id, _), weight in zip(neighbours, weights, strict=True)]


def _themselves(pool: Pool, groups: dict[str, Neighbours], limit: int = 40) -> None:
    for group, neighbours in groups.items():
        for rank, (id, _) in enumerate(neighbours[:limit]):
            pool.synset(NAME, id).least(f"neighbours.{group}_rank", rank)


@each
def parents(context: QueryContext, pool: Pool) -> None:
    view, groups = context.english, _neighbours(context)
    _themselves(pool, groups, 15)
    voters = dict(groups)
    if context.genus:
        genus = context.genus[0].lemma
        voters["genus"] = [
            (id, cosine)
            for id, cosine in context.search.among(context.index.using(genus), 24)
            if any(m.lemma == genus for m in context.readings.genus(view[id].definition, context.pos)[:2])
        ]
    for head in (
        context.english_grammar.heads(context.english_lemmas[0], context.pos)[:1]
        if context.english_lemmas
        else ()
    ):
        lemmas = context.index.compounds(view, head, 120) + context.index.phrases(view, head, 30)
        ids = [id for lemma in lemmas for id in view.senses(lemma, context.pos) if id != context.id]
        ids = context.search.closest(list(dict.fromkeys(ids)), 12)
        voters["head"] = list(zip(ids, context.search.similarity(ids), strict=True))
    if context.pos == "v":
        _further_afield(context, pool)
    for group, neighbours in voters.items():
        for rank, (id, share) in enumerate(shares(neighbours)):
            for parent in view.hypernyms(id) or view.parents(id):
                proposal = pool.synset(NAME, parent).vote(f"neighbours.{group}_share", id, share)
                proposal.add(f"neighbours.{group}_votes").least(f"neighbours.{group}_voter", rank)
                if group == "meaning" and rank < 12:
                    for grandparent in view.hypernyms(parent):
                        pool.synset(NAME, grandparent).add("neighbours.grandparent_share", share)


def _further_afield(context: QueryContext, pool: Pool) -> None:
    """Half of all verbs are defined without their parent, so their net is cast wider."""
    view, lexfile = context.english, context.english_synset.lexfile
    neighbours = context.search.nearest(200)
    for id in [id for id, _ in neighbours if view.hyponyms(id)][:40]:
        pool.synset(NAME, id)
    votes: dict[str, float] = defaultdict(float)
    for id, share in shares(neighbours, 5):
        for parent in view.hypernyms(id):
            votes[parent] += share * (3 if view[id].lexfile == lexfile else 1)
    for parent in sorted(votes, key=votes.__getitem__, reverse=True)[:30]:
        pool.synset(NAME, parent).add("neighbours.wide_share", votes[parent])


@each
def members(context: QueryContext, pool: Pool) -> None:
    for group, neighbours in _neighbours(context).items():
        for rank, (id, share) in enumerate(shares(neighbours[: 32 if group == "meaning" else 8])):
            for proposal in pool.members(NAME, id, 6):
                proposal.vote(f"neighbours.{group}_share", id, share).add(f"neighbours.{group}_votes")
                proposal.least(f"neighbours.{group}_rank", rank)


@each
def opposites(context: QueryContext, pool: Pool) -> None:
    view = context.english
    for id, share in shares(context.search.nearest(40)):
        neighbour = view[id]
        for head in neighbour.linked("similar") if neighbour.satellite else ():
            pool.synset(NAME, head).vote("neighbours.satellite_share", id, share)
        for link in neighbour.antonyms:
            pool.synset(NAME, link.target).vote("neighbours.antonym_share", id, share)
            for proposal in pool.senses(NAME, link.target_lemma.lower(), limit=6) if share > 0.04 else ():
                proposal.add("neighbours.antonym_word_share", share)


@each
def manners(context: QueryContext, pool: Pool) -> None:
    for rank, (id, share) in enumerate(shares(context.search.nearest(40), 8)):
        neighbour = context.english[id]
        adverbs = context.readings.adverbs(neighbour.definition)
        proposals = [p for mention in adverbs for p in pool.senses(NAME, mention.lemma)]
        for proposal in proposals + [pool.synset(NAME, target) for target in neighbour.linked("in_manner")]:
            proposal.vote("neighbours.meaning_share", id, share).add("neighbours.meaning_votes")
            proposal.least("neighbours.meaning_voter", rank)
