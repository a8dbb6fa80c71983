"""The synsets that may already mean what a newcomer means, so that its word belongs among their members."""

import re
from collections.abc import Iterable, Sequence

import numpy as np
from rapidfuzz.distance import Indel

from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.dictionary import member_senses
from lexenrich.evidence.pool import Pool, Proposal, bucketed
from lexenrich.index.postings import stems, tokens
from lexenrich.index.senses import paraphrases
from lexenrich.placing.choosing import index_vectors, is_crossed
from lexenrich.records import fold, lemma_key
from lexenrich.wordnet.view import View

_SENSES = 4  # of a word that points at homes, the nearest few


def propose_homes(pools: Sequence[Pool]) -> None:
    newcomers = [pool.context.synset for pool in pools]
    vectors = index_vectors(pools[0].context, [text for x in newcomers for text in (x.name, x.definition)])
    for at, pool in enumerate(pools):
        _from_word(pool.context, pool)
        _from_definition(pool.context, pool)
        _compare_meanings(pool.context, pool, *vectors[2 * at : 2 * at + 2])
        _compare_wording(pool.context, pool)


def _from_word(context: QueryContext, pool: Pool) -> None:
    view, word = context.view, context.lemmas[0]
    for proposal in _holding(pool, view, "lexical.has_word", [word]):
        proposal.findings = (f"It has “{context.synset.name}” already.",)
    for proposal in _holding(pool, view, "morphology.variant", context.grammar.variants(word, context.pos)):
        proposal.findings += ("It has another spelling of the word.",)
    senses = member_senses(context, context.dictionary, [word])[:2] if context.dictionary else []
    equals = [equal for sense, _ in senses for equal in paraphrases(sense)]
    equals += [translation.english for translation in context.references.translations_of(word, context.pos)]
    for proposal in _holding(pool, view.english, "dictionary.equals", equals[:12]):
        proposal.findings = proposal.findings or ("The dictionary gives one of its words as an equivalent.",)


def _from_definition(context: QueryContext, pool: Pool) -> None:
    definition = context.synset.definition
    for rank, (id, _) in enumerate(context.search.nearest(10)):
        pool.synset("neighbours", id).least("neighbours.meaning_rank", rank)
    for id, _ in [] if is_crossed(context) else context.search.worded_alike(5):
        pool.synset("neighbours", id)
    for rank, mention in enumerate(context.genus[:4]):
        before = re.split("[;:,]", definition[: mention.start])[-1]
        after = re.split("[;:,(]", definition[mention.end :])[0]
        for proposal in _holding(pool, context.view, "definition.genus", [mention.lemma]):
            proposal.least("definition.genus_rank", rank)
            # "A spade" says what the word means, and "a spade for cutting turf" only what it is a kind of.
            proposal.least("definition.words_before", len(tokens(before)))
            proposal.least("definition.words_after", len(tokens(after)))
            proposal.most("definition.share", (mention.end - mention.start) / len(definition))


def _holding(pool: Pool, side: View, feature: str, words: Iterable[str]) -> list[Proposal]:
    """Proposes the nearest senses of these words, and counts for each how many of the words it has."""
    context, found = pool.context, []
    for word in dict.fromkeys(map(lemma_key, words)):
        ids = [id for id in side.senses(word, context.pos) if id != context.id]
        for id in context.search.closest(ids, _SENSES):
            found.append(pool.synset(feature.partition(".")[0], id).add(feature))
    return found


def _compare_meanings(context: QueryContext, pool: Pool, word: np.ndarray, definition: np.ndarray) -> None:
    vectors = context.search.vectors(list(pool.synsets))
    for name, vector in {"whole": context.search.vector, "word": word, "definition": definition}.items():
        cosines = (vectors @ vector).tolist()
        first, second = sorted([*cosines, 0.0, 0.0], reverse=True)[:2]
        for proposal, cosine in zip(pool, cosines, strict=True):
            proposal.features[f"cluster.{name}"] = cosine
            proposal.features[f"cluster.{name}_lead"] = cosine - (second if cosine == first else first)


def _compare_wording(context: QueryContext, pool: Pool) -> None:
    """The index's own overlap would give a hidden word's home away, since it is 0 for a reworded synset."""
    view, word, definition = context.view, fold(context.synset.name), context.synset.definition
    said, genus = set(stems(definition)), {mention.lemma for mention in context.genus[:2]}
    named = {mention.lemma for mention in context.mentions}
    for id, proposal in pool.synsets.items():
        synset = view[id]
        others = [fold(member) for member in (*synset.members, *synset.english) if fold(member) != word]
        above = {lemma_key(member) for parent in view.parents(id) for member in view[parent].members}
        proposal.features |= {
            "lexical.crossed": is_crossed(context),
            "lexical.is_noun": context.pos == "n",
            "morphology.likeness": max((Indel.normalized_similarity(word, x) for x in others), default=0),
            "morphology.ends_in_member": any(map(word.endswith, others)),
            "definition.length": len(said),
            "definition.members": len(named.intersection(map(lemma_key, synset.members))),
            "definition.genus_is_parent": not genus.isdisjoint(above),
            "graph.hyponyms": bucketed(len(view.hyponyms(id))),
            "graph.is_name": not (synset.english or synset.members or ("a",))[0].islower(),
        }
        if synset.definition:  # in the newcomer's own language
            own = set(stems(synset.definition))
            proposal.features["definition.said_of_its"] = len(said & own) / max(len(own), 1)
            proposal.features["definition.its_of_said"] = len(said & own) / max(len(said), 1)
            proposal.features["definition.is_named"] = word in fold(synset.definition)
        proposal.findings = proposal.findings or ("Its definition is near in meaning.",)
