"""How well a query would sit among each candidate parent's hyponyms, in meaning and in wording."""

from itertools import chain

import numpy as np

from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.neighbours import shares
from lexenrich.evidence.pool import Pool, each
from lexenrich.metrics import silhouette_of, unit

WRITES = {
    "cluster.silhouette": "How much better the synset sits among its hyponyms than in a rival family.",
    "cluster.*_hyponym*": "How near its hyponyms are to the synset, or the synset's hyponyms to it.",
    "cluster.expected_parent": "How near it is to the parents of the synset's neighbours.",
    "cluster.analogy": "How near it is to where the parent would lie, by analogy with the neighbours.",
    "cluster.unlike_neighbours": "How far it shares what sets the synset apart from its neighbours.",
    "neighbours.*hyponym_overlap": "How much wording its hyponyms share with the synset.",
}
READS = ()


@each
def describe(context: QueryContext, pool: Pool) -> None:
    if not (ids := list(pool.synsets)):
        return
    vectors = context.search.vectors(ids)
    columns = _among_hyponyms(context, ids, vectors @ context.search.vector) | _by_analogy(context, vectors)
    if hyponyms := context.english_synset.linked("hyponym")[:20]:
        columns["cluster.own_hyponyms"] = vectors @ context.search.vectors(hyponyms).mean(0)
    for name, column in columns.items():
        for proposal, value in zip(pool.synsets.values(), column.tolist(), strict=True):
            if value == value:  # NaN where a candidate has no hyponyms
                proposal.features[name] = value


def _among_hyponyms(context: QueryContext, ids: list[str], cosines: np.ndarray) -> dict[str, np.ndarray]:
    """With the query's silhouette in each candidate's cluster, against the nearest rival cluster."""
    families = [context.index.hyponym_rows(context.english, id) for id in ids]
    owners = np.repeat(np.arange(len(ids)), [len(family) for family in families])
    rows = np.fromiter(chain.from_iterable(families), int, len(owners))
    speaking = (
        context.search.cosines[rows] != 0
    )  # not the query itself, nor a row that is stale or not yet indexed
    owners, rows = owners[speaking], rows[speaking]
    sizes = np.bincount(owners, minlength=len(ids))
    counts = np.where(sizes, sizes, np.nan)

    def total(values: np.ndarray) -> np.ndarray:
        return np.bincount(owners, values, len(ids))

    def top(values: np.ndarray, count: int) -> np.ndarray:
        """The mean of each family's highest values."""
        highest = np.arange(len(owners)) - (sizes.cumsum() - sizes)[owners] < count
        return total(values[np.lexsort((-values, owners))] * highest) / np.minimum(counts, count)

    near, worded = context.search.cosines[rows], context.search.overlap[rows]
    own = 1 - (total(near) + cosines) / (sizes + 1)
    first, second = np.sort(np.append(own, 1.0))[:2]
    rival = np.array([second if distance == first else first for distance in own])
    return {
        "cluster.nearest_hyponym": top(near, 1),
        "cluster.near_hyponyms": top(near, 3),
        "cluster.mean_hyponym": total(near) / counts,
        "cluster.silhouette": silhouette_of(own, rival),
        "neighbours.hyponym_overlap": top(worded, 1),
        "neighbours.mean_hyponym_overlap": total(worded) / counts,
    }


def _by_analogy(context: QueryContext, vectors: np.ndarray) -> dict[str, np.ndarray]:
    """Where the parent would lie if it stood to the query as the neighbours' parents do to them."""
    view = context.english
    pairs = [
        (id, up, share) for id, share in shares(context.search.nearest(20), 8) for up in view.parents(id)[:1]
    ]
    if not pairs:
        return {}
    children, parents, weights = zip(*pairs, strict=True)
    below, above = (np.average(context.search.vectors(ids), 0, weights) for ids in (children, parents))
    return {
        "cluster.expected_parent": vectors @ unit(above),
        "cluster.analogy": vectors @ unit(context.search.vector - below + above),
        "cluster.unlike_neighbours": vectors @ (context.search.vector - below),
    }
