"""How the query and a candidate lie among the vectors of definitions and of words."""

from collections.abc import Sequence

import numpy as np

from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.links import indirect_antonyms
from lexenrich.evidence.pool import Pool, Proposal, each
from lexenrich.metrics import silhouette_of

WRITES = {
    "cluster.cosine": "How near the two definitions are in meaning.",
    "cluster.silhouette": "How much better it sits in the cluster that it would join than in its rival.",
    "cluster.*_hyponym": "How near it is to the synset's hyponyms.",
    "cluster.parent_cosine": "How near it is to the parent that it has now.",
    "cluster.over_*": "How much nearer it is to the synset, or its hyponyms, than to its present family.",
    "cluster.over_namesakes": "How much nearer it is to this synset than to its members' other senses.",
    "cluster.behind_its_word": "How much nearer another sense of the same word is.",
    "cluster.word_to_*": "How near the word is to the definition, the members and the English members.",
    "cluster.*_sense": "How near the word's present senses are to this one.",
    "graph.same_lexfile": "Whether the two are in one lexicographer file.",
    "graph.members_of_nearest_sense": "How many members the word's nearest present sense has.",
}
READS = ()


_SENSES = 8


@each
def definitions(context: QueryContext, pool: Pool) -> None:
    for proposal, cosine in zip(
        pool.synsets.values(), context.search.similarity([*pool.synsets]), strict=True
    ):
        proposal.features["cluster.cosine"] = cosine


@each
def rival_senses(context: QueryContext, pool: Pool) -> None:
    """A link between the right two words may still join the wrong two senses."""
    view, search, ids = context.english, context.search, [*pool.synsets]
    namesakes = {id for term in context.english_lemmas[:3] for id in view.senses(term, context.pos)[:_SENSES]}
    if not ids:
        return
    if others := sorted(namesakes - {context.id}):
        cosines = search.vectors(ids) @ search.vectors(others).T
        cosines[np.array(ids)[:, None] == np.array(others)] = 0
        for proposal, rival in zip(pool.synsets.values(), cosines.max(1).tolist(), strict=True):
            proposal.features["cluster.over_namesakes"] = proposal.features["cluster.cosine"] - rival
    nearest: dict[str, float] = {}
    for proposal in pool.synsets.values():
        nearest[proposal.lemma] = max(proposal.features["cluster.cosine"], nearest.get(proposal.lemma, -1))
    for proposal in pool.synsets.values():
        proposal.features["cluster.behind_its_word"] = (
            nearest[proposal.lemma] - proposal.features["cluster.cosine"]
        )


def word_vectors(pools: Sequence[Pool]) -> None:
    """The words that have no vector yet are encoded in one batch."""
    compared = [(pool.context, words) for pool in pools if (words := _compared_words(pool.context, pool))]
    texts = [text for context, words in compared for text in (*words, *context.search.compared_texts)]
    pools[0].context.word_index.vectors(texts)
    for context, words in compared:
        _word_vectors(context, words)


def _compared_words(context: QueryContext, pool: Pool) -> dict[str, Proposal]:
    """The words worth a vector: those that have one, and others in use that several sources propose."""
    if context.answers.modify_hypernym:
        return {context.english[id].name.lower(): proposal for id, proposal in pool.synsets.items()}
    return {
        word: proposal
        for word, proposal in pool.words.items()
        if word in context.word_index
        or (len(proposal.sources) > 1 and word.isalpha() and context.in_use(word))
    }


@each
def between_parents(context: QueryContext, pool: Pool) -> None:
    """Each candidate's silhouette among the query's hyponyms, against the family that it is in now."""
    english = context.english
    if not pool.synsets:
        return

    def family(parent: str) -> list[str]:
        children = [id for id in english.hyponyms(parent) if id != context.id]
        indexed = context.index.vectors.complete
        return [parent, *children[:: len(children) // 30 + 1]] if indexed else [parent, *children[:2]]

    vectors = context.search.vectors(list(pool.synsets))
    own = vectors @ context.search.vectors(family(context.id)).T
    known: dict[str, tuple[list[str], np.ndarray]] = {}
    for (id, proposal), vector, cosines in zip(pool.synsets.items(), vectors, own, strict=True):
        features = proposal.features
        features["cluster.mean_hyponym"] = float(cosines.mean())
        if len(cosines) > 1:
            features["cluster.nearest_hyponym"] = float(cosines[1:].max())
        for parent in english.hypernyms(id)[:1]:
            if parent not in known:
                known[parent] = (members := family(parent)), context.search.vectors(members)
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


@each
def between_poles(context: QueryContext, pool: Pool) -> None:
    """Where an opposite is known, each candidate's silhouette with it, against the query's own cluster."""
    if pool.synsets and (opposed := indirect_antonyms(context.english, context.english_synset)[:6]):
        vectors = context.search.vectors(list(pool.synsets))
        near = [context.id, *context.english_synset.linked("similar")[:5]]
        far, own = (1 - vectors @ context.search.vectors(ids).mean(0) for ids in (opposed, near))
        for proposal, value in zip(pool.synsets.values(), silhouette_of(far, own).tolist(), strict=True):
            proposal.features["cluster.silhouette"] = value


def _word_vectors(context: QueryContext, words: dict[str, Proposal]) -> None:
    cosines = context.word_index.vectors(list(words)) @ context.search.compared_vectors.T
    columns = {"text": [0]}
    for name, members in (
        ("member", context.lemmas),
        ("english", context.english_lemmas if context.synset.english else []),
    ):
        columns[name] = [
            at for at, text in enumerate(context.search.compared_texts) if at and text in members
        ]
    for name, chosen in columns.items():
        if chosen:
            part = cosines[:, chosen]
            for proposal, top, mean in zip(
                words.values(), part.max(1).tolist(), part.mean(1).tolist(), strict=True
            ):
                proposal.features[f"cluster.word_to_{name}"] = top
                if name != "text":
                    proposal.features[f"cluster.word_to_{name}_mean"] = mean


@each
def nearest_senses(context: QueryContext, pool: Pool) -> None:
    """A word with a sense very near the query's may already mean it, or may belong to a close relative."""
    view, rows = context.view, context.index.rows
    for word, proposal in pool.words.items():
        if senses := [id for id in view.senses(word, context.pos)[:_SENSES] if id in rows]:
            near = context.search.cosines[[rows[id] for id in senses]].tolist()
            nearest = view[senses[near.index(max(near))]]
            proposal.features["cluster.nearest_sense"] = max(near)
            proposal.features["cluster.mean_sense"] = sum(near) / len(near)
            proposal.features["graph.same_lexfile"] = any(
                view[id].lexfile == context.synset.lexfile for id in senses
            )
            proposal.features["graph.members_of_nearest_sense"] = len(nearest.members)
