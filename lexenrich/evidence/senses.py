"""How well a word's nearest sense in the dictionary fits the synset, and whether a rival fits better."""

from itertools import accumulate, pairwise

import numpy as np

from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.dictionary import member_senses
from lexenrich.evidence.pool import Pool, Proposal, each
from lexenrich.index.postings import stems, tokens
from lexenrich.index.senses import SenseIndex
from lexenrich.metrics import silhouette_of
from lexenrich.references import Sense

WRITES = {
    "dictionary.senses": "How many senses the dictionary gives the word in this part of speech.",
    "dictionary.inflected": "Whether the dictionary lists it as an inflected form.",
    "dictionary.cosine": "How near its nearest sense in the dictionary is to the synset.",
    "dictionary.first_cosine": "How near its first sense in the dictionary is.",
    "dictionary.sense_rank": "Which of the word's senses the nearest is.",
    "dictionary.tag.*": "Whether that sense is marked as dated, informal, regional, faulty or shortened.",
    "dictionary.gloss_*": "That gloss's length, and how much of the synset's wording and members it has.",
    "dictionary.genus_is_*": "Whether that gloss calls it a kind of a member, or of the synset's own genus.",
    "cluster.sense_to_members": "How near that sense is to the members' own senses in the dictionary.",
    "cluster.sense_silhouette": "How much better that sense fits this synset than any of its neighbours.",
    "cluster.sense_over_namesakes": "How much better it fits this synset than the members' other senses.",
    "cluster.sense_over_own": "How much better it fits this synset than any that the word is in already.",
}
READS = ()
TAGS = {
    "dated": {"obsolete", "archaic", "dated", "rare", "poetic", "historical", "uncommon", "literary"},
    "informal": {
        "slang",
        "informal",
        "colloquial",
        "vulgar",
        "derogatory",
        "offensive",
        "humorous",
        "childish",
    },
    "regional": {"dialectal", "dialect", "regional", "Scotland", "Ireland", "India", "Australia", "Geordie"},
    "faulty": {"misspelling", "nonstandard", "proscribed", "eye-dialect", "pronunciation-spelling"},
    "shortened": {"abbreviation", "initialism", "acronym", "clipping", "ellipsis"},
}
_SENSES = 12
_WORTH_READING = 0.42  # the cosine below which a sense is not compared any further


@each
def describe(context: QueryContext, pool: Pool) -> None:
    if not (index := context.dictionary):
        return
    defined = []
    for word, proposal in pool.words.items():
        senses = index.senses(word, context.pos)
        proposal.features["dictionary.senses"] = len(senses)
        if any(sense.form_of for sense in index.dictionary.senses(word, context.pos)):
            proposal.features["dictionary.inflected"] = 1
        # A sense whose gloss names a member is the one that speaks for the word, however near the others are.
        senses = [sense for sense in senses if sense.row in proposal.glossed_rows] or senses[:_SENSES]
        proposal.sense = senses[0] if senses else None
        if senses := list(filter(index.holds, senses)):
            defined.append((proposal, senses))
    vectors = index.vectors_of([sense for _, senses in defined for sense in senses])
    cosines = (vectors @ context.search.vector).tolist()
    near = {}
    bounds = pairwise(accumulate((len(senses) for _, senses in defined), initial=0))
    for (proposal, senses), (start, end) in zip(defined, bounds, strict=True):
        at = max(range(start, end), key=cosines.__getitem__)
        proposal.sense = senses[at - start]
        proposal.features |= {"dictionary.cosine": cosines[at], "dictionary.first_cosine": cosines[start]}
        if cosines[at] > _WORTH_READING or proposal.glossed_rows:
            near[proposal] = at
    _read_glosses(
        context, {p: p.sense for p in pool.words.values() if p.sense and (p in near or p.glossed_rows)}
    )
    if near:
        _compare_with_rivals(context, index, [*near], vectors[[*near.values()]])


def _read_glosses(context: QueryContext, senses: dict[Proposal, Sense]) -> None:
    said = set(stems(context.english_synset.definition))
    members = [set(tokens(lemma)) for lemma in context.english_lemmas[:6]]
    own_genus = {mention.lemma for mention in context.genus[:2]}
    for proposal, sense in senses.items():
        features, words, cut = proposal.features, set(tokens(sense.gloss)), set(stems(sense.gloss))
        features["dictionary.sense_rank"] = sense.rank
        features |= {
            f"dictionary.tag.{name}": 1 for name, tags in TAGS.items() if not tags.isdisjoint(sense.tags)
        }
        features["dictionary.gloss_length"] = len(words)
        features["dictionary.gloss_overlap"] = len(cut & said) / max(len(cut | said), 1)
        features["dictionary.gloss_members"] = sum(member <= words for member in members)
        if features.get("dictionary.cosine", 0) > 0.6 or features["dictionary.gloss_members"]:
            genus = {mention.lemma for mention in context.readings.genus(sense.gloss, context.pos)[:2]}
            features["dictionary.genus_is_member"] = not genus.isdisjoint(context.english_lemmas)
            features["dictionary.genus_is_same"] = not genus.isdisjoint(own_genus)


def _compare_with_rivals(
    context: QueryContext, index: SenseIndex, proposals: list[Proposal], vectors: np.ndarray
) -> None:
    search, view = context.search, context.view
    here = vectors @ search.vector
    neighbours = [*(id for id, _ in search.nearest(40)), *view.parents(context.id)]
    namesakes = [
        id for term in context.english_lemmas[:6] for id in context.english.senses(term, context.pos)
    ]
    columns = {}
    if neighbours:
        rival = (vectors @ search.vectors(neighbours).T).max(1)
        columns["cluster.sense_silhouette"] = silhouette_of(1 - here, 1 - rival)
    if namesakes := [id for id in namesakes if id != context.id]:
        columns["cluster.sense_over_namesakes"] = here - (vectors @ search.vectors(namesakes).T).max(1)
    if own := [sense for sense, _ in member_senses(context, index, context.lemmas)[:2]]:
        columns["cluster.sense_to_members"] = (vectors @ index.vectors_of(own).T).max(1)
    for name, column in columns.items():
        for proposal, value in zip(proposals, column.tolist(), strict=True):
            proposal.features[name] = value
    for proposal, vector, cosine in zip(proposals, vectors, here.tolist(), strict=True):
        if ids := view.senses(proposal.lemma, context.pos)[:_SENSES]:
            proposal.features["cluster.sense_over_own"] = cosine - float((search.vectors(ids) @ vector).max())
