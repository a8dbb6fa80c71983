"""The candidates that a dictionary's glosses point at."""

from collections.abc import Iterable, Sequence

import numpy as np

from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.pool import Pool, each
from lexenrich.index.senses import SenseIndex, paraphrases, paraphrases_in
from lexenrich.index.vectors import best
from lexenrich.records import lemma_key
from lexenrich.references import Sense

NAME = "dictionary"
WRITES = {
    "dictionary.near_rank": "The place of its sense among the dictionary's nearest to this synset.",
    "dictionary.equals*": "How many members its gloss gives as its meaning, and how ambiguous those are.",
    "dictionary.same_gloss": "How many words of its gloss also gloss a member, or define the synset.",
    "dictionary.other_spelling": "Whether it is another spelling of a member, or a member one of it.",
    "dictionary.in_gloss*": "How well the sense fits in which a member is glossed with this word.",
    "dictionary.genus*": "How well the sense fits in which a member is defined as a kind of it.",
    "dictionary.kind*": "How near the sense is in which it is defined as a kind of a member.",
    "dictionary.denied*": "How well the sense fits in which one is defined as the other's opposite.",
    "dictionary.adverb*": "How well the sense fits in which a member is defined with this adverb.",
}
READS = ()
_UNINDEXED = 8  # words too rare for the frequency list, for each member


def member_senses(
    context: QueryContext, index: SenseIndex, lemmas: Sequence[str]
) -> list[tuple[Sense, float]]:
    """The dictionary's senses of these members, each with its cosine, the nearest to the synset first."""
    senses = [sense for lemma in lemmas[:5] for sense in index.senses(lemma, context.pos)[:16]]
    unindexed = [sense for sense in senses if not index.holds(sense) and not sense.alt_of]
    senses = [*filter(index.holds, senses), *unindexed[:2]]
    cosines = (index.vectors_of(senses) @ context.search.vector).tolist()
    return sorted(zip(senses, cosines, strict=True), key=lambda pair: -pair[1])


@each
def synonyms(context: QueryContext, pool: Pool) -> None:
    if not (index := context.dictionary):
        return
    if context.search.scans_senses:
        for rank, place in enumerate(_near_places(context, index, 50, 8)):
            pool.word(NAME, index.at(place).word).least("dictionary.near_rank", rank)
    _glossed_with_members(context, pool, index)
    own = member_senses(context, index, context.lemmas)
    for sense, cosine in own:
        same_language = sense.gloss_language == context.view.language
        for word in paraphrases(sense) if same_language else sense.synonyms:
            longer = " " in word and sense.word in word.split()  # "grand piano", for "grand"
            if longer or context.view.knows(word, context.pos) or index.senses(word, context.pos):
                proposal = (
                    pool.word(NAME, word).most("dictionary.in_gloss", cosine).add("dictionary.in_glosses")
                )
                proposal.least("dictionary.in_gloss_behind", own[0][1] - cosine)
                proposal.least("dictionary.in_gloss_among", len(paraphrases(sense)))
    # What is glossed with the same word as a member is, or with the synset's own short definition.
    shared = [term for sense, _ in own[:2] for term in paraphrases(sense)[:3]]
    for term in dict.fromkeys([*shared, *paraphrases_in(context.english_synset.definition, context.pos)]):
        for sense in _nearest_rows(context, index, index.equal_to(term, context.pos), 5)[:6]:
            pool.word(NAME, sense.word).add("dictionary.same_gloss")
    for sense in (sense for lemma in context.lemmas[:5] for sense in index.senses(lemma, context.pos)):
        for word in sense.alt_of:
            pool.word(NAME, word).most("dictionary.other_spelling", 2)


def _near_places(context: QueryContext, index: SenseIndex, count: int, naming: int) -> list[int]:
    """The nearest indexed senses, and then for each member the nearest whose gloss opens with it."""
    part, scan = index.part(context.pos), context.search.sense_scan
    near = [best(scan, count) + part.start]
    for term in context.english_lemmas[:3]:
        places = index.opening_with(term)
        places = places[(places >= part.start) & (places < part.stop)]
        near.append(places[best(scan[places - part.start], naming)])
    return [*dict.fromkeys(np.concatenate(near).tolist())]


def _glossed_with_members(context: QueryContext, pool: Pool, index: SenseIndex) -> None:
    for term in dict.fromkeys([*context.english_lemmas[:6], *context.lemmas[:6]]):
        meanings = (context.english if term in context.english_lemmas else context.view).senses(
            term, context.pos
        )
        for sense in _nearest_rows(context, index, index.equal_to(term, context.pos), 14):
            proposal = pool.word(NAME, sense.word).add("dictionary.equals")
            proposal.least("dictionary.equals_senses", len(meanings))
            proposal.least(
                "dictionary.equals_sense", meanings.index(context.id) if context.id in meanings else 0
            )
            proposal.least("dictionary.equals_among", len(paraphrases(sense)))
            proposal.glossed_rows.add(sense.row)
            if sense.alt_of:
                proposal.most("dictionary.other_spelling", 1)


def _nearest_rows(context: QueryContext, index: SenseIndex, rows: np.ndarray, count: int) -> list[Sense]:
    """A common word is in hundreds of glosses. The nearest of those are kept, and a few of the unindexed."""
    indexed = index.places[rows] >= 0
    places = index.places[rows[indexed]]
    order = np.argsort(-(index.vectors.matrix[places] @ context.search.vector), kind="stable")
    chosen = [*rows[indexed][order[:count]].tolist(), *rows[~indexed][:_UNINDEXED].tolist()]
    return [index.dictionary.sense(row) for row in chosen]


def _fitting_senses(context: QueryContext) -> list[tuple[Sense, float]]:
    index = context.english_dictionary
    senses = member_senses(context, index, context.english_lemmas) if index else []
    return [(sense, cosine) for sense, cosine in senses[:4] if cosine > senses[0][1] - 0.15]


def _name_senses(pool: Pool, feature: str, words: Iterable[str], sense: Sense, cosine: float) -> None:
    for word in dict.fromkeys(map(lemma_key, words)):
        for rank, proposal in enumerate(pool.senses(NAME, word, limit=6)):
            proposal.most(feature, cosine).add(f"{feature}_votes").least(f"{feature}_sense", rank)
            proposal.sense = proposal.sense or sense


@each
def hypernyms(context: QueryContext, pool: Pool) -> None:
    for sense, cosine in _fitting_senses(context):
        genus = [mention.lemma for mention in context.readings.genus(sense.gloss, context.pos)[:2]]
        _name_senses(
            pool, "dictionary.genus", (*sense.hypernyms, *sense.entry_hypernyms, *genus), sense, cosine
        )


@each
def antonyms(context: QueryContext, pool: Pool) -> None:
    for sense, cosine in _fitting_senses(context):
        denied = [mention.lemma for mention in context.readings.negated(sense.gloss, context.pos)[:2]]
        _name_senses(
            pool, "dictionary.denied", (*sense.antonyms, *sense.entry_antonyms, *denied), sense, cosine
        )
    if index := context.english_dictionary:
        for term in context.english_lemmas[:4]:
            senses = _nearest_rows(context, index, index.equal_to(f"not {term}", context.pos), 6)
            cosines = (index.vectors_of(senses) @ context.search.vector).tolist()
            for sense, cosine in zip(senses, cosines, strict=True):
                _name_senses(pool, "dictionary.denied", [sense.word], sense, cosine)


@each
def adverbs(context: QueryContext, pool: Pool) -> None:
    for sense, cosine in _fitting_senses(context):
        words = [mention.lemma for mention in context.readings.adverbs(sense.gloss)]
        _name_senses(pool, "dictionary.adverb", words, sense, cosine)


@each
def hyponyms(context: QueryContext, pool: Pool) -> None:
    """Words whose gloss opens with a member: as their synset if they have one, and otherwise as new words."""
    index = context.dictionary
    if not (index and context.search.scans_senses):
        return
    part, scan = index.part(context.pos), context.search.sense_scan
    for place in _near_places(context, index, 25, 25):
        sense, cosine = index.at(place), float(scan[place - part.start])
        genus = [mention.lemma for mention in context.readings.genus(sense.gloss, context.pos)[:2]]
        is_kind = not {*genus, *sense.hypernyms, *sense.entry_hypernyms}.isdisjoint(context.english_lemmas)
        if ids := context.view.senses(sense.word, context.pos):
            if is_kind:
                fits = context.search.vectors(ids) @ index.vectors.matrix[place]
                proposal = pool.synset(NAME, ids[int(fits.argmax())], sense.word.lower())
                proposal.most("dictionary.kind", cosine).most("dictionary.kind_fit", float(fits.max()))
                proposal.sense = proposal.sense or sense
        else:
            proposal = pool.word(NAME, sense.word)
            if is_kind:
                proposal.most("dictionary.kind", cosine).glossed_rows.add(sense.row)
