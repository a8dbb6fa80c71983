"""Synonyms: further members of a synset, or the first words of an empty concept."""

import random
from functools import partial

from lexenrich.evidence import (
    bilingual,
    capitals,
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
    morphology,
    near_words,
    neighbours,
    pronominal,
    senses,
    sisters,
    substitution,
    thesaurus,
    translation,
    usage,
    vetting,
)
from lexenrich.evidence.context import AnswerKind
from lexenrich.records import Relation, Synset, lemma_key
from lexenrich.relations.method import Case, CaseSet, Method, everyday, untouched, without_references
from lexenrich.screening import members
from lexenrich.suggestions import Query
from lexenrich.wordnet import hiding
from lexenrich.wordnet.view import View


def hidden_member(view: View, synset: Synset, rng: random.Random) -> Case | None:
    if len(synset.members) < 2 or not _common(synset):
        return None
    member = rng.choice(synset.members)
    hidden = hiding.without_members(view, synset.id, [member])
    return Case(hidden, Query(synset.id, Relation.SYNONYM), words=frozenset([lemma_key(member)]))


def emptied(view: View, synset: Synset, rng: random.Random) -> Case | None:
    """All of its words hidden, leaving the English ones. Proper names are left out."""
    if not (synset.members and synset.english) or synset.linked("instance_hypernym"):
        return None
    if synset.english[0] != synset.english[0].lower():
        return None
    hidden = hiding.without_members(view, synset.id, synset.members)
    return Case(hidden, Query(synset.id, Relation.SYNONYM), words=frozenset(map(lemma_key, synset.members)))


def _common(synset: Synset) -> bool:
    return all(member == member.lower() for member in synset.members)


METHOD = Method(
    AnswerKind(synsets=False, words=True),
    propose=(
        definition.paraphrases,
        morphology.variants,
        morphology.rephrasings,
        morphology.look_alikes,
        translation.words,
        neighbours.members,
        links.words_of_kin,
        near_words.propose,
        dictionary.synonyms,
        bilingual.translations,
        bilingual.second_hand,
        sisters.cognates,
        sisters.members,
        thesaurus.synonyms,
        pronominal.propose,
        definition.named_by_kin,
    ),
    prompt=(partial(cloze.propose, rival=Relation.ANTONYM),),
    never=(vetting.is_no_lemma, vetting.is_antonym),
    describe=(
        clusters.word_vectors,
        lexical.describe,
        graph.kinship,
        clusters.nearest_senses,
        senses.describe,
        bilingual.back_translations,
        sisters.spelling,
        thesaurus.describe,
        vetting.suspicions,
        pronominal.describe,
        margins.in_the_pool,
    ),
    shortlist=30,
    rerank=(
        cloze.describe,
        cloze.spell_out,
        partial(cloze.reverse, inverse=Relation.SYNONYM),
        substitution.in_the_example,
        substitution.in_the_dictionary,
        contexts.describe,
        usage.describe,
        margins.in_the_shortlist,
        findings.describe,
        capitals.restore,
    ),
    screen=members.screen,
    cases=(
        CaseSet(hidden_member, "nvar", 4400, 900),
        CaseSet(everyday(hidden_member), "nvar", 1200, 150),
        CaseSet(untouched(Relation.SYNONYM), "nvar", 300, 0),
        CaseSet(everyday(untouched(Relation.SYNONYM)), "nvar", 300, 0),
        CaseSet(without_references(hidden_member), "nvar", 4000, 300),
    ),
    cases_with_english=(
        CaseSet(emptied, "nvar", 1200, 100),
        CaseSet(hidden_member, "nvar", 400, 40),
        CaseSet(untouched(Relation.SYNONYM), "nvar", 200, 0),
        CaseSet(without_references(emptied), "nvar", 3000, 100),
    ),
)
