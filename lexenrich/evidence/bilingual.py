"""A dictionary's translations of the English members, weighed by how well their sense notes fit."""

from collections.abc import Sequence

from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.dictionary import NAME, member_senses
from lexenrich.evidence.pool import Pool, each
from lexenrich.index.senses import paraphrases
from lexenrich.records import lemma_key
from lexenrich.references import Translation

WRITES = {
    "dictionary.translates*": "Which of the English members the dictionary translates by it, and how often.",
    "dictionary.note_cosine": "How near the note on the translation's sense is to the synset.",
    "dictionary.note_behind": "How far that note is behind the English word's best fitting one.",
    "dictionary.note_place": "How early the word comes among that sense's translations.",
    "cluster.note_over_namesakes": "How much better that note fits this synset than the word's other senses.",
    "dictionary.second_hand*": "How strongly it translates words that stand for the English members.",
    "dictionary.back_*": "How many English words it translates, and what share of them are members.",
}
READS = ()


def translations(pools: Sequence[Pool]) -> None:
    """The sense notes of all the pools are encoded in one batch."""
    found = [(pool, _of_members(pool.context)) for pool in pools]
    notes = [*dict.fromkeys(_note(x) for _, members in found for listed in members.values() for x in listed)]
    vectors = dict(zip(notes, pools[0].context.index.encoder.encode(notes), strict=True))
    for pool, members in found:
        context = pool.context
        for member, listed in members.items():
            others = [id for id in context.english.senses(member, context.pos) if id != context.id]
            rivals = context.search.vectors(others)
            cosines = {note: float(vectors[note] @ context.search.vector) for note in map(_note, listed)}
            leads = {note: x - float((rivals @ vectors[note]).max(initial=0)) for note, x in cosines.items()}
            places = dict.fromkeys(cosines, 0)
            for translation in listed:
                note, proposal = _note(translation), pool.word(NAME, translation.word)
                if cosines[note] > proposal.features.get("dictionary.note_cosine", -1):
                    proposal.translation = translation
                proposal.most("dictionary.note_cosine", cosines[note])
                proposal.least("dictionary.note_behind", max(cosines.values()) - cosines[note])
                proposal.least("dictionary.note_place", places[note]).add(
                    "dictionary.translates_share", 1 / len(listed)
                )
                proposal.most("cluster.note_over_namesakes", leads[note])
                places[note] += 1
            for word in dict.fromkeys(translation.word for translation in listed):
                proposal = pool.word(NAME, word).add("dictionary.translates")
                proposal.least("dictionary.translates_member", context.english_lemmas.index(member))
                proposal.least("dictionary.translates_senses", len(others))


def _of_members(context: QueryContext) -> dict[str, Sequence[Translation]]:
    members = context.english_lemmas[:6] if context.synset.english else []
    return {
        member: listed
        for member in members
        if (listed := context.references.translations(member, context.pos))
    }


def _note(translation: Translation) -> str:
    return f"{translation.english}: {translation.note}"


@each
def second_hand(context: QueryContext, pool: Pool) -> None:
    """A rare English word has no translations, but the words that it is glossed with have."""
    if not (context.synset.english and context.dictionary):
        return
    weights = {
        mention.lemma: 0.4 / (1 + place)
        for place, mention in enumerate(context.genus[:3] or context.mentions[:3])
    }
    for id, cosine in context.search.nearest(6):
        weights |= {member.lower(): cosine / 2 for member in context.english[id].members[:3]}
    if index := context.english_dictionary:
        for sense, cosine in member_senses(context, index, context.english_lemmas)[:3]:
            weights |= dict.fromkeys(paraphrases(sense)[:4], cosine)
    for term, weight in weights.items():
        listed = () if term in context.english_lemmas else context.references.translations(term, context.pos)
        for translation in listed[:5]:
            proposal = pool.word(NAME, translation.word).add(
                "dictionary.second_hand", weight / len(listed) ** 0.5
            )
            proposal.add("dictionary.second_hand_votes")


@each
def back_translations(context: QueryContext, pool: Pool) -> None:
    for word, proposal in pool.words.items() if context.synset.english and context.dictionary else ():
        english = {lemma_key(x.english) for x in context.references.translations_of(word, context.pos)}
        proposal.features["dictionary.back_count"] = len(english)
        if shared := english.intersection(context.english_lemmas):
            proposal.features["dictionary.back_share"] = len(shared) / len(english)
