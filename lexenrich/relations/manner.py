"""Manner: the adverb that turns a verb's hypernym into the verb, as to whisper is to speak quietly."""

import random
from functools import lru_cache

from lexenrich.evidence import (
    adverbs,
    cloze,
    clusters,
    contexts,
    definition,
    dictionary,
    findings,
    graph,
    lexical,
    links,
    margins,
    neighbours,
    paraphrase,
    sisters,
    vetting,
)
from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.pool import Proposal
from lexenrich.records import Relation, Synset, lemma_key
from lexenrich.relations.method import Case, CaseSet, Maker, Method
from lexenrich.screening import manners
from lexenrich.suggestions import Query
from lexenrich.wordnet import hiding
from lexenrich.wordnet.triples import Triple, extract_triples
from lexenrich.wordnet.view import View


def manner_case(view: View, triple: Triple, *, cut: bool = True) -> Case | None:
    """The definition cut to the hypernym. Any member of the adverb's synsets is right."""
    targets = frozenset(id for adverb in triple.adverbs for id in view.english.senses(adverb, "r"))
    words = frozenset(lemma_key(member) for id in targets for member in view[id].members)
    if not (words and view[triple.troponym].members and view[triple.hypernym].members):
        return None
    hidden = hiding.with_definition(view, triple.troponym, triple.verb, triple.adverbs) if cut else view
    return Case(hidden, Query(triple.troponym, Relation.MANNER, triple.hypernym), targets, words)


@lru_cache(maxsize=2)
def triples_by_verb(view: View) -> dict[str, Triple]:
    """Each troponym's triple; a strict one, if it has any."""
    return {
        triple.troponym: triple for triple in sorted(extract_triples(view.english)[0], key=lambda x: x.strict)
    }


def from_definition(strict: bool, cut: bool) -> Maker:
    """The triples that pass the thesis's filters are few, so the first stage learns from the others."""

    def make(view: View, synset: Synset, rng: random.Random) -> Case | None:
        triple = triples_by_verb(view).get(synset.id)
        return manner_case(view, triple, cut=cut) if triple and triple.strict == strict else None

    return make


def _contradicts_the_definition(context: QueryContext, proposal: Proposal) -> bool:
    """What is defined as "speak softly" is not done loudly."""
    view = context.english
    said = {
        id
        for x in context.readings.adverbs(context.english_synset.definition)
        for id in view.senses(x.lemma, "r")
    }
    opposites = {link.target for id in said for link in view[id].antonyms}
    return proposal.target in opposites - said


METHOD = Method(
    manners.ANSWERS,
    propose=(
        definition.adverbs,
        neighbours.manners,
        links.manners_of_kin,
        adverbs.propose,
        dictionary.adverbs,
        sisters.parts_of_phrases,
    ),
    prompt=(cloze.propose,),
    never=(vetting.has_no_words, _contradicts_the_definition),
    describe=(
        clusters.word_vectors,
        lexical.describe,
        graph.as_adverb,
        clusters.definitions,
        margins.in_the_pool,
    ),
    shortlist=40,
    rerank=(
        cloze.describe,
        cloze.spell_out,
        cloze.reverse,
        contexts.describe,
        paraphrase.describe,
        margins.in_the_shortlist,
        findings.describe,
    ),
    screen=manners.screen,
    cases=(
        CaseSet(from_definition(strict=False, cut=True), "v", 3000, 0, scarce=True),
        # A definition that stays whole teaches how far its own adverb can be trusted.
        CaseSet(from_definition(strict=False, cut=False), "v", 300, 0, scarce=True),
        CaseSet(from_definition(strict=True, cut=True), "v", 0, 800, scarce=True),
    ),
)
