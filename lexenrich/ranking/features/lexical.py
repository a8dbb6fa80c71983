"""Frequency, sense counts and spelling, and how the candidate's wording meets the query's."""

from rapidfuzz.distance import Indel, Postfix, Prefix

from lexenrich.index.postings import stems, tokens
from lexenrich.index.vocabulary import zipf
from lexenrich.languages.dictionary import listed_lemma
from lexenrich.records import Relation, Synset, fold, lemma_key
from lexenrich.sources.inquiry import Inquiry
from lexenrich.sources.pool import Pool, Proposal

_alike = Indel.normalized_similarity


def describe(inquiry: Inquiry, pool: Pool) -> None:
    subject = inquiry.subject
    name = next(iter(inquiry.terms), "")
    about_query = {
        "lexical.pos": "nvar".find(inquiry.pos),
        "lexical.own_members": len(inquiry.synset.members),
        "lexical.own_terms": len(inquiry.terms),
        "lexical.own_frequency": zipf(name, inquiry.side.language),
        "lexical.own_senses": len(inquiry.side.senses(name, inquiry.pos)),
        "lexical.own_words": len(name.split()),
        "lexical.own_capital": subject.name[:1].isupper(),
        "lexical.definition_length": len(subject.definition.split()),
    }
    for proposal in pool:
        proposal.features.update(about_query)
    _synsets(inquiry, pool)
    _words(inquiry, pool)
    for proposal in pool:
        features = proposal.features
        features["lexical.frequency_difference"] = (
            features["lexical.frequency"] - features["lexical.own_frequency"]
        )
        features["lexical.senses_ratio"] = (features["lexical.senses"] + 1) / (
            features["lexical.own_senses"] + 1
        )


def _synsets(inquiry: Inquiry, pool: Pool) -> None:
    side, subject = inquiry.side, inquiry.subject
    said = set(stems(subject.definition))
    named = {stem for term in inquiry.terms for stem in stems(term)}
    for id, proposal in pool.synsets.items():
        features, other = proposal.features, side[id]
        terms = [member.lower() for member in other.members[:6]] or [""]
        name = proposal.lemma.lower() if proposal.lemma.lower() in terms else terms[0]
        senses = side.senses(name, other.pos)
        features["lexical.frequency"] = zipf(name, side.language)
        features["lexical.senses"] = len(senses)
        features["lexical.sense_rank"] = senses.index(id) if id in senses else -1
        features["lexical.members"] = len(other.members)
        features["lexical.words"] = len(name.split())
        features["lexical.capital"] = other.name[:1].isupper()
        if inquiry.relation is Relation.MANNER:
            features["lexical.regular_adverb"] = name.endswith(("ly", "mente"))
            continue
        if id in inquiry.index.rows:
            features["neighbours.overlap"] = float(inquiry.overlap[inquiry.index.rows[id]])
        parts = [set(stems(term)) for term in terms]
        features["lexical.named_in_definition"] = max(len(p & said) / max(len(p), 1) for p in parts)
        features["lexical.named_in_members"] = max(len(p & named) / max(len(p), 1) for p in parts)
        features["lexical.names_query"] = len(named.intersection(stems(other.definition))) / max(
            len(named), 1
        )
        features["lexical.spelling"] = max(
            (_alike(a, b) for a in terms for b in inquiry.terms[:6]), default=0
        )
        features["lexical.definition_spelling"] = _alike(subject.definition[:80], other.definition[:80])
        features["lexical.length_difference"] = len(other.definition.split()) - len(
            subject.definition.split()
        )
        if inquiry.relation is Relation.HYPONYM:
            _as_child(inquiry, other, proposal)
        elif inquiry.relation is Relation.ANTONYM:
            _as_opposite(inquiry, other, features)


def _as_child(inquiry: Inquiry, child: Synset, proposal: Proposal) -> None:
    """Does its definition, or its name, point at the query or at the parent that it has now?"""
    side, readings = inquiry.side, inquiry.readings
    genus = [mention.lemma for mention in readings.genus(child.definition, inquiry.pos)]
    heads = {head for member in child.members[:4] for head in readings.heads(member.lower(), inquiry.pos)}
    parents = [lemma_key(member) for id in child.linked("hypernym") for member in side[id].members]
    for whose, terms in ("query", inquiry.terms), ("parent", parents):
        ranks = [rank for rank, term in enumerate(genus) if term in terms]
        if ranks:
            proposal.least(f"definition.genus_is_{whose}", ranks[0])
            proposal.most(f"definition.senses_of_{whose}", len(side.senses(genus[ranks[0]], inquiry.pos)))
        proposal.most(f"morphology.head_is_{whose}", not heads.isdisjoint(terms))
    proposal.most("lexical.parent_shares_member", not set(parents).isdisjoint(inquiry.terms))
    if inquiry.terms and (place := child.definition.lower().find(inquiry.terms[0])) >= 0:
        proposal.least("definition.words_before_query", child.definition.count(" ", 0, place))
    proposal.most("morphology.same_head", not heads.isdisjoint(inquiry.heads))
    if genus:
        others = (side[id].definition for id in inquiry.subject.linked("hyponym")[:12])
        openings = [genus[0] in tokens(definition)[:8] for definition in others]
        proposal.most("definition.genus_of_hyponyms", sum(openings) / max(len(openings), 1))
        proposal.most(
            "definition.same_genus", any(mention.lemma == genus[0] for mention in inquiry.genus[:2])
        )


def _as_opposite(inquiry: Inquiry, other: Synset, features: dict[str, float]) -> None:
    own, others = set(tokens(inquiry.subject.definition)), set(tokens(other.definition))
    features["lexical.words_apart"] = len(own ^ others)
    features["lexical.words_shared"] = len(own & others) / max(len(own | others), 1)
    features["lexical.shares_member"] = any(member.lower() in inquiry.terms for member in other.members)
    features["graph.synonyms_elsewhere"] = sum(
        member.lower() in inquiry.co_members for member in other.members
    )
    denies = bool(inquiry.readings.negated(other.definition, inquiry.pos))
    features["definition.one_denies"] = denies + 2 * bool(inquiry.denied)
    features["definition.opposite_words"] = len(inquiry.opposite_words & (others - own))
    features["lexical.opposite_in_members"] = any(
        part in inquiry.opposite_words for member in other.members[:4] for part in tokens(member)
    )


def _words(inquiry: Inquiry, pool: Pool) -> None:
    view, code = inquiry.view, inquiry.view.language
    own = inquiry.words[:8]
    parts = {part for word in own for part in word.split()}
    english = [term for term in inquiry.terms[:6] if inquiry.synset.english]
    opposed = {x.target_lemma.lower() for word in own for id in view.senses(word) for x in view[id].antonyms}
    for word, proposal in pool.words.items():
        features, split = proposal.features, word.split()
        features["lexical.frequency"] = zipf(word, code)
        features["lexical.senses"] = len(view.senses(word, inquiry.pos))
        features["lexical.any_senses"] = len(view.senses(word))
        features["lexical.words"] = len(split)
        features["lexical.length"] = len(word)
        features["lexical.capital"] = proposal.lemma != word
        features["lexical.hyphen"] = "-" in word
        features["lexical.antonym"] = word in opposed
        if not features["lexical.senses"] and len(split) == 1:
            features["lexical.in_dictionary"] = listed_lemma(code, word) == word
            features["lexical.looks_right"] = inquiry.language.guess_lemma(word, inquiry.pos) == word
        if len(split) > 1 and not features["lexical.any_senses"]:
            features["lexical.attested"] = inquiry.attestations(word)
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
