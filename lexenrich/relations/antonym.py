"""Antonyms: a member of another synset that is the opposite of one of this synset's."""

import random
from functools import partial

from lexenrich.evidence import (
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
    neighbours,
    sisters,
    thesaurus,
    translation,
    vetting,
)
from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.pool import Proposal
from lexenrich.records import Relation, Synset
from lexenrich.relations.method import Case, CaseSet, Method, everyday, untouched
from lexenrich.screening import opposites
from lexenrich.suggestions import Query
from lexenrich.wordnet import hiding
from lexenrich.wordnet.splits import Split, tenth
from lexenrich.wordnet.view import View


def hidden_antonyms(view: View, synset: Synset, rng: random.Random) -> Case | None:
    return _antonyms(view, synset, english=True)


def borrowed_antonyms(view: View, synset: Synset, rng: random.Random) -> Case | None:
    """The English members keep their antonyms, as they do in real use."""
    return _antonyms(view, synset, english=False) if synset.english else None


def _antonyms(view: View, synset: Synset, english: bool) -> Case | None:
    both = synset.sense_links + synset.english_links
    targets = frozenset(x.target for x in both if x.kind == "antonym" and view[x.target].members)
    # The link is the same from both ends, so it is learnt only if neither end is held out.
    own = min(tenth(synset), Split.FIRST_STAGE.value[0])
    if not (synset.members and targets) or (own > 1 and any(tenth(view[id]) < own for id in targets)):
        return None
    hidden = hiding.without_antonyms(view, synset.id, english=english)
    return Case(hidden, Query(synset.id, Relation.ANTONYM), targets)


def indirect_antonyms(view: View, synset: Synset, rng: random.Random) -> Case | None:
    """Nothing hidden, and the opposite cluster counts as right.

    Satellites and adjectives that have an antonym are never given another, so without these cases
    nothing would tell the ranker to put `tiny` before `large` for `huge`.
    """
    side = view.english
    direct = {link.target for link in side[synset.id].antonyms}
    opposed = links.indirect_antonyms(side, side[synset.id])
    held_out = any(tenth(view[id]) < 2 for id in (*opposed[:1], *synset.linked("similar")[:1]))
    targets = frozenset(id for id in opposed if id not in direct and view[id].members)
    if held_out or not (synset.members and targets) or (direct and side is not view):
        return None
    return Case(view, Query(synset.id, Relation.ANTONYM), targets)


def _is_similar(context: QueryContext, proposal: Proposal) -> bool:
    return proposal.target in context.synset.linked("similar")


def complete(view: View, synset: Synset, rng: random.Random) -> Case | None:
    """Nothing hidden. Where the English words have an antonym, the synset's own really is missing."""
    lacks_one = view.lexicon.pivot and view.english[synset.id].antonyms
    return None if lacks_one else untouched(Relation.ANTONYM)(view, synset, rng)


METHOD = Method(
    propose=(
        definition.denied,
        definition.denying,
        morphology.negations,
        morphology.swaps,
        translation.antonyms,
        neighbours.themselves,
        neighbours.opposites,
        links.opposites_by_derivation,
        links.opposites_of_kin,
        dictionary.antonyms,
        sisters.negations,
        sisters.sharing_a_word,
    ),
    prompt=(partial(cloze.propose, rival=Relation.SYNONYM),),
    never=(vetting.has_no_words, vetting.is_above_or_below, _is_similar),
    describe=(
        lexical.describe,
        lexical.wording,
        lexical.as_opposite,
        graph.position,
        graph.distance,
        graph.as_opposite,
        clusters.definitions,
        clusters.rival_senses,
        clusters.between_poles,
        thesaurus.describe,
        margins.in_the_pool,
    ),
    rerank=(
        cloze.describe,
        partial(cloze.reverse, inverse=Relation.ANTONYM),
        contexts.describe,
        margins.in_the_shortlist,
        findings.describe,
    ),
    screen=opposites.screen,
    cases=(
        CaseSet(hidden_antonyms, "nvar", 3000, 350),
        CaseSet(complete, "nva", 600, 0),
        CaseSet(complete, "ar", 700, 0),
        CaseSet(indirect_antonyms, "a", 300, 40),
        CaseSet(everyday(complete), "nv", 1200, 0),
    ),
    cases_with_english=(
        CaseSet(hidden_antonyms, "nvar", 1000, 120),
        CaseSet(borrowed_antonyms, "nvar", 400, 40),
        CaseSet(complete, "nva", 300, 0),
        CaseSet(complete, "ar", 250, 0),
        CaseSet(indirect_antonyms, "a", 120, 15),
        CaseSet(everyday(complete), "nv", 500, 0),
    ),
)
