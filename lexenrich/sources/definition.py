"""Candidates that the synset's definition names, and synsets whose definitions name it."""

from collections.abc import Iterator

from lexenrich.languages import Mention
from lexenrich.records import Relation
from lexenrich.sources.inquiry import Inquiry
from lexenrich.sources.pool import Pool, Proposal

NAME = "definition"


def propose(inquiry: Inquiry, pool: Pool) -> None:
    match inquiry.relation:
        case Relation.HYPERNYM:
            _genus(inquiry, pool)
        case Relation.HYPONYM:
            _defined_as_kinds(inquiry, pool)
        case Relation.SYNONYM:
            _paraphrases(inquiry, pool)
        case Relation.ANTONYM:
            _denials(inquiry, pool)
        case Relation.MANNER:
            _adverbs(inquiry, pool)


def _named(inquiry: Inquiry, pool: Pool, mention: Mention, limit: int = 16) -> list[Proposal]:
    proposals = pool.senses(NAME, mention.lemma, limit=limit)
    if inquiry.subject.definition == inquiry.synset.gloss:
        for proposal in proposals:
            proposal.span = proposal.span or (mention.start, mention.end)
    return proposals


def _genus(inquiry: Inquiry, pool: Pool) -> None:
    for rank, mention in enumerate(inquiry.genus[:5]):
        proposals = _named(inquiry, pool, mention, 24 if rank == 0 else 12)
        for sense, proposal in enumerate(proposals):
            proposal.least("definition.genus", rank).add("definition.genus_terms")
            proposal.features.setdefault("definition.genus_sense", sense)
            proposal.features.setdefault("definition.genus_senses", len(proposals))
            proposal.features.setdefault("definition.genus_words", len(mention.lemma.split()))
    for position, mention in enumerate(inquiry.mentions[:10]):
        for sense, proposal in enumerate(_named(inquiry, pool, mention, 8 if position < 3 else 3)):
            proposal.least("definition.mention", position).least("definition.mention_sense", sense)
            proposal.least("definition.offset", mention.start)
            proposal.most("definition.mention_words", len(mention.lemma.split()))
    for child in inquiry.closest(inquiry.subject.linked("hyponym"), 6):
        for mention in inquiry.readings.genus(inquiry.side[child].definition, inquiry.pos)[:1]:
            for proposal in pool.senses(NAME, mention.lemma, limit=4):
                proposal.add("definition.genus_of_hyponyms")


def _naming(inquiry: Inquiry, count: int) -> Iterator[tuple[str, str]]:
    """The nearest synsets whose text holds one of the query's members, each with that member."""
    for term in inquiry.terms[:4]:
        for id, _ in inquiry.among(inquiry.index.using(term), count):
            yield id, term


def _defined_as_kinds(inquiry: Inquiry, pool: Pool) -> None:
    for id, term in _naming(inquiry, 25):
        if term in inquiry.side[id].definition.lower():
            pool.synset(NAME, id)
    for position, mention in enumerate(inquiry.mentions[1:8]):
        for proposal in _named(inquiry, pool, mention, 2):
            proposal.least("definition.mention", position)


def _paraphrases(inquiry: Inquiry, pool: Pool) -> None:
    definition = inquiry.synset.definition
    if not definition:
        return
    genus = [mention.lemma for mention in inquiry.language.genus(definition, inquiry.pos)]
    for position, mention in enumerate(inquiry.language.mentions(definition, inquiry.pos)[:10]):
        proposal = pool.word(NAME, mention.lemma).least("definition.mention", position)
        proposal.most("definition.share", (mention.end - mention.start) / len(definition))
        proposal.span = mention.start, mention.end
        if mention.lemma in genus:
            proposal.least("definition.genus", genus.index(mention.lemma))
    if inquiry.pos == "r":
        for mention in inquiry.language.manner_adverbs(definition):
            pool.word(NAME, mention.lemma).add("definition.adverb")
    for id, term in _naming(inquiry, 8):
        if term in (other := inquiry.side[id].definition.lower()):
            for proposal in pool.members(NAME, id, 5):
                proposal.most("definition.defined_by", len(term) / len(other))


def _denials(inquiry: Inquiry, pool: Pool) -> None:
    for rank, mention in enumerate(inquiry.denied[:4]):
        for sense, proposal in enumerate(_named(inquiry, pool, mention)):
            proposal.least("definition.denied", rank).least("definition.denied_sense", sense)
    for id, term in _naming(inquiry, 12):
        if any(m.lemma == term for m in inquiry.readings.negated(inquiry.side[id].definition, inquiry.pos)):
            pool.synset(NAME, id).add("definition.denies")


def _adverbs(inquiry: Inquiry, pool: Pool) -> None:
    for rank, mention in enumerate(inquiry.side_language.manner_adverbs(inquiry.subject.definition)[:4]):
        for proposal in _named(inquiry, pool, mention):
            proposal.least("definition.adverb", rank)
