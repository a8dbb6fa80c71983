"""The thesis's cluster features: how two words' vectors spread over the same few sentences."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np

from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.pool import Pool
from lexenrich.index.corpus import Corpus
from lexenrich.languages.patterns import Prompt
from lexenrich.metrics import cohesion, self_similarity, silhouette
from lexenrich.suggestions import Clusters

WRITES = {
    "cluster.self_similarity*": "How alike the word's uses are, alone and beside those of the synset's word.",
    "cluster.cohesion_ratio": "How much more the uses of the synset's word spread than its own.",
    "cluster.word_silhouette": "How far apart the two words' uses lie, in the same sentences.",
    "cluster.silhouette_difference": "Which of the two words' clusters is the tighter.",
}
READS = ()


CONTEXTS = 4
_WINDOW = 5  # words kept on each side


def describe(pools: Sequence[Pool]) -> None:
    """Put each favourite in the place of the query's word, so that the two clusters share their sentences."""
    resources, jobs = pools[0].context.resources, []
    for pool in pools:
        context, proposals = pool.context, pool.favourites
        uses = list(islice(_uses(context, resources.corpus), CONTEXTS))
        if proposals and len(uses) > 1:
            groups = [uses, *([_with(context, use, p.lemma) for use in uses] for p in proposals)]
            jobs.append((proposals, groups))
    if not jobs:
        return
    vectors = iter(resources.embed([prompt for _, groups in jobs for group in groups for prompt in group]))
    for proposals, groups in jobs:
        own, *others = (np.array([next(vectors) for _ in group]) for group in groups)
        for proposal, other in zip(proposals, others, strict=True):
            proposal.features.update(
                {f"cluster.{name}": value for name, value in compare(own, other).items()}
            )
            proposal.clusters = _on_a_plane(own, other, proposal.features["cluster.word_silhouette"])


def compare(own: np.ndarray, other: np.ndarray) -> dict[str, float]:
    tight, other_tight = self_similarity(own), self_similarity(other)
    apart, other_apart = silhouette(own, other), silhouette(other, own)
    return {
        "self_similarity": other_tight,
        "self_similarity_difference": tight - other_tight,
        "self_similarity_ratio": tight / max(other_tight, 1e-3),
        "cohesion_ratio": cohesion(own) / max(cohesion(other), 1e-6),
        "word_silhouette": (apart + other_apart) / 2,
        "silhouette_difference": apart - other_apart,
    }


def context_of(sentence: str, word: str, window: int = _WINDOW) -> Prompt | None:
    """The first use of the uninflected word in a sentence, with a few words on each side."""
    match = re.search(rf"(?<![\w-]){re.escape(word)}(?![\w-])", sentence, re.IGNORECASE)
    if not match:
        return None
    before, after = sentence[: match.start()].split(" "), sentence[match.end() :].split(" ")
    return Prompt(" ".join(before[-window - 1 :]), " ".join(after[: window + 1]), match[0])


def _with(context: QueryContext, use: Prompt, lemma: str) -> Prompt:
    if context.hypernym:  # "whisper" against "speak quietly"
        lemma = f"{context.hypernym.name} {lemma}"
    return use._replace(answer=lemma)


def _uses(context: QueryContext, corpus: Corpus | None) -> Iterator[Prompt]:
    """Its own examples first. Most synsets have none, so then any text with a member, then with its genus."""
    synset, index = context.synset, context.index
    seen = set()
    words = dict.fromkeys(
        [*context.lemmas[:3], *context.english_lemmas[:3], *(m.lemma for m in context.genus[:2])]
    )
    for word in words:
        nearby = [context.view[id] for id, _ in context.search.among(index.using(word), 4)]
        nearby += [
            context.view[id] for row in index.using(word)[:12] if (id := index.ids[row]) in context.view
        ]
        sentences = [
            *synset.examples,
            *synset.english_examples,
            *islice(corpus.using(word) if corpus else (), 20),
        ]
        for other in nearby:
            sentences += [
                *other.examples,
                other.definition,
                *other.english_examples,
                other.english_definition,
            ]
        for sentence in sentences:
            if sentence not in seen and (use := context_of(sentence, word)):
                seen.add(sentence)
                yield use._replace(answer=synset.name)


def _on_a_plane(own: np.ndarray, other: np.ndarray, apart: float) -> Clusters:
    """Both clusters on their first two principal components."""
    points = np.concatenate([own, other])
    points = points - points.mean(0)
    values, vectors = np.linalg.eigh(points @ points.T)
    flat = [(x, y) for y, x in (vectors[:, -2:] * np.sqrt(np.maximum(values[-2:], 0))).tolist()]
    return Clusters(tuple(flat[: len(own)]), tuple(flat[len(own) :]), apart)
