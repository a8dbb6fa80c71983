"""Candidates that the synset's definition names, and synsets whose definitions name it."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.links import derived
from lexenrich.evidence.pool import Pool, Proposal, each
from lexenrich.index.postings import tokens
from lexenrich.languages import Mention
from lexenrich.records import Synset, lemma_key

NAME = "definition"
WRITES = {
    "definition.genus": "How early it comes among the terms that the definition says this is a kind of.",
    "definition.genus_is_*": "Whether its own definition calls it a kind of this synset, or of its parent.",
    "definition.genus_of_hyponyms": "How many of the synset's hyponyms have the same genus.",
    "definition.genus_*": "Which sense of the genus term it is, of how many, and the term's length.",
    "definition.same_genus": "Whether the two definitions have the same genus.",
    "definition.senses_of_*": "How ambiguous the genus term is.",
    "definition.mention*": "How early the definition names it, and in which sense.",
    "definition.offset": "Where in the definition it is named.",
    "definition.words_before_query": "Where its own definition names the synset.",
    "definition.used_by_kin": "The share of the linked synsets whose definitions use the word.",
    "morphology.head_of_hyponyms": "The share of the synset's hyponyms that are named after it.",
    "definition.phrase": "How often the synset's texts use this phrase, which holds a member's word.",
    "definition.share": "How much of the definition is just this word.",
    "definition.defined_by": "How much of its own definition is just a member.",
    "definition.deni*": "Whether either definition denies the other, as in 'not wet'.",
    "definition.adverb": "How early it comes among the definition's manner adverbs.",
    "morphology.head_is_*": "Whether it is a compound named after this synset, or after its parent.",
    "morphology.same_head": "Whether both are compounds with the same head.",
    "lexical.parent_shares_member": "Whether its parent is another sense of a member.",
}
READS = ()


def _named(context: QueryContext, pool: Pool, mention: Mention, limit: int = 16) -> list[Proposal]:
    proposals = pool.senses(NAME, mention.lemma, limit=limit)
    if context.english_synset.definition == context.synset.gloss:
        for proposal in proposals:
            proposal.span = proposal.span or (mention.start, mention.end)
    return proposals


@each
def genus(context: QueryContext, pool: Pool) -> None:
    for rank, mention in enumerate(context.genus[:5]):
        proposals = _named(context, pool, mention, 24 if rank == 0 else 12)
        for sense, proposal in enumerate(proposals):
            proposal.least("definition.genus", rank).add("definition.genus_terms")
            proposal.features.setdefault("definition.genus_sense", sense)
            proposal.features.setdefault("definition.genus_senses", len(proposals))
            proposal.features.setdefault("definition.genus_words", len(mention.lemma.split()))
    for position, mention in enumerate(context.mentions[:10]):
        for sense, proposal in enumerate(_named(context, pool, mention, 8 if position < 3 else 3)):
            proposal.least("definition.mention", position).least("definition.mention_sense", sense)
            proposal.least("definition.offset", mention.start)
            proposal.most("definition.mention_words", len(mention.lemma.split()))
    for child in context.search.closest(context.english_synset.linked("hyponym"), 6):
        for mention in context.readings.genus(context.english[child].definition, context.pos)[:1]:
            for proposal in pool.senses(NAME, mention.lemma, limit=4):
                proposal.add("definition.genus_of_hyponyms")


def _naming(context: QueryContext, count: int) -> Iterator[tuple[str, str]]:
    """The nearest synsets whose text holds one of the query's members, each with that member."""
    for term in context.english_lemmas[:4]:
        for id, _ in context.search.among(context.index.using(term), count):
            yield id, term


@each
def defined_as_kinds(context: QueryContext, pool: Pool) -> None:
    for id, term in _naming(context, 25):
        if term in context.english[id].definition.lower():
            pool.synset(NAME, id)
    for position, mention in enumerate(context.mentions[1:8]):
        for proposal in _named(context, pool, mention, 2):
            proposal.least("definition.mention", position)


@each
def paraphrases(context: QueryContext, pool: Pool) -> None:
    definition = context.synset.definition
    if not definition:
        return
    genus = [mention.lemma for mention in context.grammar.genus(definition, context.pos)]
    for position, mention in enumerate(context.grammar.mentions(definition, context.pos)[:10]):
        proposal = pool.word(NAME, mention.lemma).least("definition.mention", position)
        proposal.most("definition.share", (mention.end - mention.start) / len(definition))
        proposal.span = mention.start, mention.end
        if mention.lemma in genus:
            proposal.least("definition.genus", genus.index(mention.lemma))
    for phrase in _phrases_with_a_member(context):
        pool.word(NAME, phrase).add("definition.phrase")
    if context.pos == "r":
        for mention in context.grammar.manner_adverbs(definition):
            pool.word(NAME, mention.lemma).add("definition.adverb")
    for id, term in _naming(context, 8):
        if term in (other := context.english[id].definition.lower()):
            for proposal in pool.members(NAME, id, 5):
                proposal.most("definition.defined_by", len(term) / len(other))


@each
def named_by_kin(context: QueryContext, pool: Pool) -> None:
    """The hyponyms of `car` are defined as automobiles, or named so, whether or not it has that member."""
    view, grammar, synset = context.view, context.grammar, context.synset
    children = [view[id] for id in context.search.closest(view.hyponyms(context.id), 10)]
    for child in children:
        for mention in grammar.genus(child.definition, context.pos)[:1]:
            pool.word(NAME, mention.lemma).vote("definition.genus_of_hyponyms", child.id, 1 / len(children))
        for head in {
            head: None for x in child.members[:3] for head in grammar.heads(x.lower(), context.pos)[:1]
        }:
            pool.word(NAME, head).vote("morphology.head_of_hyponyms", child.id, 1 / len(children))
    kin = [
        *derived(synset),
        *(id for kind, ids in synset.links.items() if kind != "hypernym" for id in ids[:6]),
    ]
    texts = [tokens(view[id].definition) for id in dict.fromkeys(kin[:24])]
    used = Counter(x for text in texts for x in {*text, *map(" ".join, pairwise(text))})
    for word in used.keys() & pool.words.keys():
        pool.words[word].add("definition.used_by_kin", used[word] / len(texts))


def _phrases_with_a_member(context: QueryContext) -> Iterator[str]:
    """`religious service`, where the definition or an example of `service` says that."""
    own, grammar = {word for lemma in context.lemmas for word in lemma.split()}, context.grammar
    for text in (context.synset.definition, *context.synset.examples) if context.pos == "n" else ():
        for pair in pairwise(tokens(text)):
            if not own.isdisjoint(pair) and not any(map(grammar.is_function_word, pair)):
                yield " ".join((pair[0], context.lemma_of(pair[1]) or pair[1]))


@each
def denied(context: QueryContext, pool: Pool) -> None:
    for rank, mention in enumerate(context.denied[:4]):
        for sense, proposal in enumerate(_named(context, pool, mention)):
            proposal.least("definition.denied", rank).least("definition.denied_sense", sense)


@each
def denying(context: QueryContext, pool: Pool) -> None:
    for id, term in _naming(context, 12):
        if any(
            m.lemma == term for m in context.readings.negated(context.english[id].definition, context.pos)
        ):
            pool.synset(NAME, id).add("definition.denies")


@each
def adverbs(context: QueryContext, pool: Pool) -> None:
    for rank, mention in enumerate(
        context.english_grammar.manner_adverbs(context.english_synset.definition)[:4]
    ):
        for proposal in _named(context, pool, mention):
            proposal.least("definition.adverb", rank)


@each
def as_child(context: QueryContext, pool: Pool) -> None:
    for id, proposal in pool.synsets.items():
        _as_child(context, context.english[id], proposal)


def _as_child(context: QueryContext, child: Synset, proposal: Proposal) -> None:
    """Does its definition, or its name, point at the query or at the parent that it has now?"""
    english, readings = context.english, context.readings
    genus = [mention.lemma for mention in readings.genus(child.definition, context.pos)]
    heads = {head for member in child.members[:4] for head in readings.heads(member.lower(), context.pos)}
    parents = [lemma_key(member) for id in child.linked("hypernym") for member in english[id].members]
    for whose, terms in ("query", context.english_lemmas), ("parent", parents):
        ranks = [rank for rank, term in enumerate(genus) if term in terms]
        if ranks:
            proposal.least(f"definition.genus_is_{whose}", ranks[0])
            proposal.most(f"definition.senses_of_{whose}", len(english.senses(genus[ranks[0]], context.pos)))
        proposal.most(f"morphology.head_is_{whose}", not heads.isdisjoint(terms))
    proposal.most("lexical.parent_shares_member", not set(parents).isdisjoint(context.english_lemmas))
    if context.english_lemmas and (place := child.definition.lower().find(context.english_lemmas[0])) >= 0:
        proposal.least("definition.words_before_query", child.definition.count(" ", 0, place))
    proposal.most("morphology.same_head", not heads.isdisjoint(context.heads))
    if genus:
        others = (english[id].definition for id in context.english_synset.linked("hyponym")[:12])
        openings = [genus[0] in tokens(definition)[:8] for definition in others]
        proposal.most("definition.genus_of_hyponyms", sum(openings) / max(len(openings), 1))
        proposal.most(
            "definition.same_genus", any(mention.lemma == genus[0] for mention in context.genus[:2])
        )
