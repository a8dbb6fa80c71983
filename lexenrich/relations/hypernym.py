"""Hypernyms: what a noun or a verb is a kind of."""

import random
from collections.abc import Callable
from functools import partial

from lexenrich.evidence import (
    cloze,
    clusters,
    contexts,
    definition,
    dictionary,
    families,
    findings,
    graph,
    lexical,
    links,
    margins,
    morphology,
    neighbours,
    sisters,
    thesaurus,
    today,
    vetting,
)
from lexenrich.records import Relation, Synset
from lexenrich.relations.method import Case, CaseSet, Method, everyday
from lexenrich.screening import parents
from lexenrich.suggestions import CandidateKey, Query
from lexenrich.wordnet import hiding
from lexenrich.wordnet.view import View


def _without_parents(view: View, id: str) -> tuple[View, tuple[str, ...]]:
    return hiding.with_hypernyms(view, id), view.hypernyms(id)


def _asked_back(
    hide: Callable[[View, str], View], view: View, synset: Synset, rng: random.Random
) -> Case | None:
    if not (synset.members and (parents := synset.linked("hypernym"))):
        return None
    return Case(
        hide(view, synset.id), Query(synset.id, Relation.HYPERNYM), frozenset(parents), exhaustive=True
    )


hidden_hypernym = partial(_asked_back, hiding.with_hypernyms)
newcomer = partial(_asked_back, hiding.as_newcomer)  # a word and its definition, to be placed


def kept_hypernym(view: View, synset: Synset, rng: random.Random) -> Case | None:
    """Nothing hidden: nearly all of today's parents are right."""
    verdicts = {CandidateKey.of(id): True for id in synset.linked("hypernym")}
    return (
        Case(view, Query(synset.id, Relation.HYPERNYM), verdicts=verdicts, weight=3)
        if synset.members and verdicts
        else None
    )


def misfiled(view: View, synset: Synset, rng: random.Random) -> Case | None:
    """Moved under another sense of its parent's word."""
    parents = synset.linked("hypernym")
    if not (synset.members and len(parents) == 1):
        return None
    senses = view.senses(view[parents[0]].name, synset.pos)
    if not (
        others := [
            id for id in senses if id not in (synset.id, *parents) and synset.id not in view.ancestors(id)
        ]
    ):
        return None
    wrong = rng.choice(others)
    moved, query = hiding.with_hypernyms(view, synset.id, [wrong]), Query(synset.id, Relation.HYPERNYM)
    return Case(moved, query, verdicts={CandidateKey.of(wrong): False})


METHOD = Method(
    set_aside=_without_parents,
    propose=(
        definition.genus,
        morphology.heads,
        neighbours.parents,
        links.parents_of_kin,
        dictionary.hypernyms,
        sisters.parts_of_phrases,
        sisters.sharing_a_word,
    ),
    prompt=(partial(cloze.propose, rival=Relation.HYPONYM),),
    never=(vetting.is_antonym,),
    describe=(
        lexical.describe,
        lexical.wording,
        graph.position,
        graph.as_parent,
        clusters.definitions,
        families.describe,
        thesaurus.describe,
        margins.in_the_pool,
    ),
    rerank=(
        cloze.describe,
        cloze.spell_out,
        partial(cloze.reverse, inverse=Relation.HYPONYM),
        contexts.describe,
        today.describe,
        margins.in_the_shortlist,
        findings.describe,
    ),
    screen=parents.screen,
    cases=(
        CaseSet(hidden_hypernym, "n", 3500, 300),
        CaseSet(hidden_hypernym, "v", 4200, 400),
        CaseSet(newcomer, "n", 2000, 150),
        CaseSet(newcomer, "v", 1200, 80),
        CaseSet(everyday(hidden_hypernym), "n", 1000, 100),
        CaseSet(kept_hypernym, "nv", 0, 200),
        CaseSet(misfiled, "nv", 0, 100),
    ),
)
