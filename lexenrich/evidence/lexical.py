"""Frequency, sense counts and spelling, and how the candidate's wording meets the query's."""

from rapidfuzz.distance import Indel, Postfix, Prefix

from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.pool import Pool, each
from lexenrich.index.postings import stems, tokens
from lexenrich.index.words import zipf
from lexenrich.languages.dictionary import listed_lemma
from lexenrich.records import Synset, fold

WRITES = {
    "lexical.borrows": "Whether the synset has English words joined to it.",
    "lexical.consults.*": "Whether that kind of reference is installed.",
    "lexical.pos": "The synset's part of speech.",
    "lexical.own_*": "The synset's number of members, and its first word's frequency, senses and shape.",
    "lexical.definition_length": "The length of the synset's definition.",
    "lexical.frequency*": "How common the word is, alone and beside the synset's.",
    "lexical.*senses*": "How many senses the word has, alone and beside the synset's.",
    "lexical.sense_rank": "Which sense of its word it is.",
    "lexical.members": "How many members it has.",
    "lexical.words": "How many words it is made of.",
    "lexical.length*": "The length of the word, or of its definition beside the synset's.",
    "lexical.capital": "Whether it starts with a capital.",
    "lexical.hyphen": "Whether it has a hyphen.",
    "lexical.regular_adverb": "Whether it has the regular adverb ending.",
    "lexical.name*": "How much of one's words the other's definition or members repeat.",
    "lexical.*spelling": "How alike the two are spelt, or their definitions.",
    "lexical.share*": "How much it shares with a member: its start, its end, its words or all of it.",
    "lexical.words_*": "How many words the two definitions share, and differ by.",
    "lexical.antonym": "Whether it is the antonym of a member in some sense.",
    "lexical.opposite_in_members": "Whether it holds the opposite of a word of the synset.",
    "lexical.in_dictionary": "Whether a list of lemmas has it.",
    "lexical.looks_right": "Whether it is shaped like a lemma of this part of speech.",
    "lexical.attested": "How often the wordnet's own texts use the phrase.",
    "definition.one_denies": "Which of the two definitions deny something.",
    "definition.opposite_words": "How many words of its definition are opposites of the synset's.",
    "graph.synonyms_elsewhere": "How many of its members share some synset with a member.",
    "neighbours.overlap": "How much wording the two synsets share.",
    "translation.*spelling": "How alike it and the English members are spelt.",
    "translation.english_frequency": "How much commoner the spelling is in English.",
    "translation.same_length": "Whether it has as many words as an English member.",
}
READS = ()


_alike = Indel.normalized_similarity


@each
def describe(context: QueryContext, pool: Pool) -> None:
    synset = context.english_synset
    name = next(iter(context.english_lemmas), "")
    senses = context.english.senses(name, context.pos)
    about_query = {
        "lexical.pos": "nvar".find(context.pos),
        "lexical.own_members": len(context.synset.members),
        "lexical.own_terms": len(context.english_lemmas),
        "lexical.own_frequency": zipf(name, context.english.language),
        "lexical.own_senses": len(senses),
        "lexical.own_sense_rank": senses.index(context.id) if context.id in senses else 0,
        "lexical.own_words": len(name.split()),
        "lexical.own_capital": synset.name[:1].isupper(),
        "lexical.borrows": bool(context.synset.english),
        **{f"lexical.consults.{kind}": 1 for kind in context.references.kinds},
        "lexical.definition_length": len(synset.definition.split()),
    }
    for proposal in pool:
        proposal.features.update(about_query)
    _synsets(context, pool)
    _words(context, pool)
    for proposal in pool:
        features = proposal.features
        features["lexical.frequency_difference"] = (
            features["lexical.frequency"] - features["lexical.own_frequency"]
        )
        features["lexical.senses_ratio"] = (features["lexical.senses"] + 1) / (
            features["lexical.own_senses"] + 1
        )


def _synsets(context: QueryContext, pool: Pool) -> None:
    english = context.english
    for id, proposal in pool.synsets.items():
        features, other = proposal.features, english[id]
        terms = [member.lower() for member in other.members[:6]] or [""]
        name = proposal.lemma.lower() if proposal.lemma.lower() in terms else terms[0]
        senses = english.senses(name, other.pos)
        features["lexical.frequency"] = zipf(name, english.language)
        features["lexical.senses"] = len(senses)
        features["lexical.sense_rank"] = senses.index(id) if id in senses else -1
        features["lexical.members"] = len(other.members)
        features["lexical.words"] = len(name.split())
        features["lexical.capital"] = other.name[:1].isupper()
        if other.pos == "r":
            features["lexical.regular_adverb"] = name.endswith(("ly", "mente"))


@each
def wording(context: QueryContext, pool: Pool) -> None:
    synset = context.english_synset
    said = set(stems(synset.definition))
    named = {stem for term in context.english_lemmas for stem in stems(term)}
    for id, proposal in pool.synsets.items():
        features, other = proposal.features, context.english[id]
        terms = [member.lower() for member in other.members[:6]] or [""]
        if id in context.index.rows:
            features["neighbours.overlap"] = float(context.search.overlap[context.index.rows[id]])
        parts = [set(stems(term)) for term in terms]
        features["lexical.named_in_definition"] = max(len(p & said) / max(len(p), 1) for p in parts)
        features["lexical.named_in_members"] = max(len(p & named) / max(len(p), 1) for p in parts)
        features["lexical.names_query"] = len(named.intersection(stems(other.definition))) / max(
            len(named), 1
        )
        features["lexical.spelling"] = max(
            (_alike(a, b) for a in terms for b in context.english_lemmas[:6]), default=0
        )
        features["lexical.definition_spelling"] = _alike(synset.definition[:80], other.definition[:80])
        features["lexical.length_difference"] = len(other.definition.split()) - len(synset.definition.split())


@each
def as_opposite(context: QueryContext, pool: Pool) -> None:
    for id, proposal in pool.synsets.items():
        if proposal.source_lemma not in context.synset.members:
            proposal.source_lemma = context.synset.name
        _as_opposite(context, context.english[id], proposal.features)


def _as_opposite(context: QueryContext, other: Synset, features: dict[str, float]) -> None:
    own, others = set(tokens(context.english_synset.definition)), set(tokens(other.definition))
    features["lexical.words_apart"] = len(own ^ others)
    features["lexical.words_shared"] = len(own & others) / max(len(own | others), 1)
    features["lexical.shares_member"] = any(
        member.lower() in context.english_lemmas for member in other.members
    )
    features["graph.synonyms_elsewhere"] = sum(
        member.lower() in context.co_members for member in other.members
    )
    denies = bool(context.readings.negated(other.definition, context.pos))
    features["definition.one_denies"] = denies + 2 * bool(context.denied)
    features["definition.opposite_words"] = len(context.opposite_words & (others - own))
    features["lexical.opposite_in_members"] = any(
        part in context.opposite_words for member in other.members[:4] for part in tokens(member)
    )


def _words(context: QueryContext, pool: Pool) -> None:
    view, code = context.view, context.view.language
    own = context.lemmas[:8]
    parts = {part for word in own for part in word.split()}
    english = [term for term in context.english_lemmas[:6] if context.synset.english]
    opposed = {x.target_lemma.lower() for word in own for id in view.senses(word) for x in view[id].antonyms}
    for word, proposal in pool.words.items():
        features, split = proposal.features, word.split()
        features["lexical.frequency"] = zipf(word, code)
        features["lexical.senses"] = len(view.senses(word, context.pos))
        features["lexical.any_senses"] = len(view.senses(word))
        features["lexical.words"] = len(split)
        features["lexical.length"] = len(word)
        features["lexical.capital"] = proposal.lemma != word
        features["lexical.hyphen"] = "-" in word
        features["lexical.antonym"] = word in opposed
        if not features["lexical.senses"] and len(split) == 1:
            features["lexical.in_dictionary"] = listed_lemma(code, word) == word
            features["lexical.looks_right"] = context.guess_lemma(word, context.pos) == word
        if len(split) > 1 and not features["lexical.any_senses"]:
            features["lexical.attested"] = context.attestations(word)
        if own:
            features["lexical.spelling"] = max(_alike(word, member) for member in own)
            features["lexical.shared_start"] = max(Prefix.similarity(word, member) for member in own)
            features["lexical.shared_end"] = max(Postfix.similarity(word, m) for m in own)
            features["lexical.shared_words"] = len(parts.intersection(split)) / len(split)
        if english:
            spellings = [_alike(fold(word), term) for term in english]
            features["translation.spelling"] = max(spellings)
            features["translation.first_spelling"] = spellings[0]
            features["translation.english_frequency"] = zipf(word, "en") - features["lexical.frequency"]
            features["translation.same_length"] = any(len(term.split()) == len(split) for term in english)
