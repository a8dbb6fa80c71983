"""How the query and a candidate lie among the vectors of definitions and of words."""

from collections.abc import Sequence

import numpy as np

from lexenrich.index.vocabulary import Vocabulary
from lexenrich.metrics import silhouette_of
from lexenrich.ranking.features import families
from lexenrich.records import Relation
from lexenrich.sources.inquiry import Inquiry
from lexenrich.sources.links import indirect_antonyms
from lexenrich.sources.pool import Pool, Proposal

_SENSES = 8


def describe(inquiry: Inquiry, pool: Pool) -> None:
    ids = list(pool.synsets)
    for proposal, cosine in zip(pool.synsets.values(), inquiry.similarity(ids), strict=True):
        proposal.features["cluster.cosine"] = cosine
    if ids and inquiry.relation is Relation.HYPERNYM:
        families.describe(inquiry, pool)
    elif ids and inquiry.relation is Relation.HYPONYM:
        _between_parents(inquiry, pool)
    elif ids and inquiry.relation is Relation.ANTONYM:
        _between_poles(inquiry, pool)
    _nearest_senses(inquiry, pool)


def describe_words(pools: Sequence[Pool], vocabulary: Vocabulary) -> None:
    """For many pools at once, so that the words that have no vector yet are encoded in one batch."""
    compared = [(pool.inquiry, words) for pool in pools if (words := _compared_words(pool.inquiry, pool))]
    vocabulary.vectors([text for inquiry, words in compared for text in (*words, *inquiry.probe_texts)])
    for inquiry, words in compared:
        _word_vectors(inquiry, words)


def _compared_words(inquiry: Inquiry, pool: Pool) -> dict[str, Proposal]:
    """The words worth a vector. Most spellings that rules make up are not."""
    if inquiry.relation is Relation.MANNER:
        return {inquiry.side[id].name.lower(): proposal for id, proposal in pool.synsets.items()}
    return {
        word: proposal
        for word, proposal in pool.words.items()
        if inquiry.view.knows(word) or (word.isalpha() and inquiry.in_use(word))
    }


def _between_parents(inquiry: Inquiry, pool: Pool) -> None:
    """Each candidate's silhouette among the query's hyponyms, against the family that it is in now."""
    side = inquiry.side

    def family(parent: str) -> list[str]:
        children = [id for id in side.hyponyms(parent) if id != inquiry.id]
        indexed = inquiry.index.vectors.complete
        return [parent, *children[:: len(children) // 30 + 1]] if indexed else [parent, *children[:2]]

    vectors = inquiry.vectors(list(pool.synsets))
    own = vectors @ inquiry.vectors(family(inquiry.id)).T
    known: dict[str, tuple[list[str], np.ndarray]] = {}
    for (id, proposal), vector, cosines in zip(pool.synsets.items(), vectors, own, strict=True):
        features = proposal.features
        features["cluster.mean_hyponym"] = float(cosines.mean())
        if len(cosines) > 1:
            features["cluster.nearest_hyponym"] = float(cosines[1:].max())
        for parent in side.hypernyms(id)[:1]:
            if parent not in known:
                known[parent] = (members := family(parent)), inquiry.vectors(members)
            members, theirs = known[parent]
            present = [
                c for member, c in zip(members, (theirs @ vector).tolist(), strict=True) if member != id
            ]
            if present:
                features["cluster.parent_cosine"] = present[0]
                features["cluster.over_parent"] = features["cluster.cosine"] - present[0]
                features["cluster.over_siblings"] = float(cosines.max()) - max(present)
                rival = np.array(1 - sum(present) / len(present))
                features["cluster.silhouette"] = float(silhouette_of(1 - cosines.mean(), rival))


def _between_poles(inquiry: Inquiry, pool: Pool) -> None:
    """Where an opposite is known, each candidate's silhouette with it, against the query's own cluster."""
    if opposed := indirect_antonyms(inquiry.side, inquiry.subject)[:6]:
        vectors = inquiry.vectors(list(pool.synsets))
        near = [inquiry.id, *inquiry.subject.linked("similar")[:5]]
        far, own = (1 - vectors @ inquiry.vectors(ids).mean(0) for ids in (opposed, near))
        for proposal, value in zip(pool.synsets.values(), silhouette_of(far, own).tolist(), strict=True):
            proposal.features["cluster.silhouette"] = value


def _word_vectors(inquiry: Inquiry, words: dict[str, Proposal]) -> None:
    cosines = inquiry.vocabulary.vectors(list(words)) @ inquiry.probes.T
    columns = {"text": [0]}
    for name, members in (
        ("member", inquiry.words),
        ("english", inquiry.terms if inquiry.synset.english else []),
    ):
        columns[name] = [at for at, text in enumerate(inquiry.probe_texts) if at and text in members]
    for name, chosen in columns.items():
        if chosen:
            part = cosines[:, chosen]
            for proposal, top, mean in zip(
                words.values(), part.max(1).tolist(), part.mean(1).tolist(), strict=True
            ):
                proposal.features[f"cluster.word_to_{name}"] = top
                if name != "text":
                    proposal.features[f"cluster.word_to_{name}_mean"] = mean


def _nearest_senses(inquiry: Inquiry, pool: Pool) -> None:
    """A word with a sense very near the query's may already mean it, or may belong to a close relative."""
    view, rows = inquiry.view, inquiry.index.rows
    for word, proposal in pool.words.items():
        if senses := [id for id in view.senses(word, inquiry.pos)[:_SENSES] if id in rows]:
            cosines = inquiry.cosines[[rows[id] for id in senses]].tolist()
            nearest = view[senses[cosines.index(max(cosines))]]
            proposal.features["cluster.nearest_sense"] = max(cosines)
            proposal.features["cluster.mean_sense"] = sum(cosines) / len(cosines)
            proposal.features["graph.same_lexfile"] = any(
                view[id].lexfile == inquiry.synset.lexfile for id in senses
            )
            proposal.features["graph.members_of_nearest_sense"] = len(nearest.members)
