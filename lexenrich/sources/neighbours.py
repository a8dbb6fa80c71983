"""Synsets with the nearest definitions, and what their links point at."""

import math
from collections import defaultdict

from lexenrich.records import Relation
from lexenrich.sources.inquiry import Inquiry
from lexenrich.sources.pool import Pool

NAME = "neighbours"
Neighbours = list[tuple[str, float]]


def propose(inquiry: Inquiry, pool: Pool) -> None:
    groups = {"meaning": inquiry.nearest(40), "wording": inquiry.worded_alike(20)}
    match inquiry.relation:
        case Relation.HYPERNYM:
            _parents(inquiry, pool, groups)
        case Relation.HYPONYM:
            _themselves(pool, groups)
        case Relation.SYNONYM:
            _members(pool, groups)
        case Relation.ANTONYM:
            _themselves(pool, groups)
            _opposites(inquiry, pool, groups["meaning"])
        case Relation.MANNER:
            _manners(inquiry, pool, groups["meaning"])


def shares(neighbours: Neighbours, sharpness: float = 12) -> Neighbours:
    """Weights that sum to 1, most of it with the nearest."""
    weights = [math.exp(sharpness * cosine) for _, cosine in neighbours]
    total = sum(weights)
    return [(id, weight / total) for (id, _), weight in zip(neighbours, weights, strict=True)]


def _themselves(pool: Pool, groups: dict[str, Neighbours], limit: int = 40) -> None:
    for group, neighbours in groups.items():
        for rank, (id, _) in enumerate(neighbours[:limit]):
            pool.synset(NAME, id).least(f"neighbours.{group}_rank", rank)


def _parents(inquiry: Inquiry, pool: Pool, groups: dict[str, Neighbours]) -> None:
    view = inquiry.side
    _themselves(pool, groups, 15)
    voters = dict(groups)
    if inquiry.genus:
        genus = inquiry.genus[0].lemma
        voters["genus"] = [
            (id, cosine)
            for id, cosine in inquiry.among(inquiry.index.using(genus), 24)
            if any(m.lemma == genus for m in inquiry.readings.genus(view[id].definition, inquiry.pos)[:2])
        ]
    for head in inquiry.side_language.heads(inquiry.terms[0], inquiry.pos)[:1] if inquiry.terms else ():
        lemmas = inquiry.index.compounds(view, head, 120) + inquiry.index.phrases(view, head, 30)
        ids = [id for lemma in lemmas for id in view.senses(lemma, inquiry.pos) if id != inquiry.id]
        ids = inquiry.closest(list(dict.fromkeys(ids)), 12)
        voters["head"] = list(zip(ids, inquiry.similarity(ids), strict=True))
    if inquiry.pos == "v":
        _further_afield(inquiry, pool)
    for group, neighbours in voters.items():
        for rank, (id, share) in enumerate(shares(neighbours)):
            for parent in view.hypernyms(id) or view.parents(id):
                proposal = pool.synset(NAME, parent).vote(f"neighbours.{group}_share", id, share)
                proposal.add(f"neighbours.{group}_votes").least(f"neighbours.{group}_voter", rank)
                if group == "meaning" and rank < 12:
                    for grandparent in view.hypernyms(parent):
                        pool.synset(NAME, grandparent).add("neighbours.grandparent_share", share)


def _further_afield(inquiry: Inquiry, pool: Pool) -> None:
    """Half of all verbs are defined without their parent, so their net is cast wider."""
    view, lexfile = inquiry.side, inquiry.subject.lexfile
    neighbours = inquiry.nearest(200)
    for id in [id for id, _ in neighbours if view.hyponyms(id)][:40]:
        pool.synset(NAME, id)
    votes: dict[str, float] = defaultdict(float)
    for id, share in shares(neighbours, 5):
        for parent in view.hypernyms(id):
            votes[parent] += share * (3 if view[id].lexfile == lexfile else 1)
    for parent in sorted(votes, key=votes.__getitem__, reverse=True)[:30]:
        pool.synset(NAME, parent).add("neighbours.wide_share", votes[parent])


def _members(pool: Pool, groups: dict[str, Neighbours]) -> None:
    for group, neighbours in groups.items():
        for rank, (id, share) in enumerate(shares(neighbours[: 36 if group == "meaning" else 8])):
            for proposal in pool.members(NAME, id, 6):
                proposal.vote(f"neighbours.{group}_share", id, share).add(f"neighbours.{group}_votes")
                proposal.least(f"neighbours.{group}_rank", rank)


def _opposites(inquiry: Inquiry, pool: Pool, neighbours: Neighbours) -> None:
    view = inquiry.side
    for id, share in shares(neighbours):
        neighbour = view[id]
        for head in neighbour.linked("similar") if neighbour.satellite else ():
            pool.synset(NAME, head).vote("neighbours.satellite_share", id, share)
        for link in neighbour.antonyms:
            pool.synset(NAME, link.target).vote("neighbours.antonym_share", id, share)
            for proposal in pool.senses(NAME, link.target_lemma.lower(), limit=6) if share > 0.04 else ():
                proposal.add("neighbours.antonym_word_share", share)


def _manners(inquiry: Inquiry, pool: Pool, neighbours: Neighbours) -> None:
    for rank, (id, share) in enumerate(shares(neighbours, 8)):
        neighbour = inquiry.side[id]
        adverbs = inquiry.readings.adverbs(neighbour.definition)
        proposals = [p for mention in adverbs for p in pool.senses(NAME, mention.lemma)]
        for proposal in proposals + [pool.synset(NAME, target) for target in neighbour.linked("in_manner")]:
            proposal.vote("neighbours.meaning_share", id, share).add("neighbours.meaning_votes")
            proposal.least("neighbours.meaning_voter", rank)
