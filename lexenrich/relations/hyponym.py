"""Hyponyms: the kinds of a noun or a verb, whether the wordnet has them elsewhere or not at all."""

import random
from collections.abc import Callable
from functools import partial

from lexenrich.evidence import (
    cloze,
    clusters,
    compounds,
    contexts,
    definition,
    dictionary,
    findings,
    graph,
    kinds,
    lexical,
    links,
    margins,
    morphology,
    near_words,
    neighbours,
    senses,
    sisters,
    substitution,
    thesaurus,
    usage,
    vetting,
)
from lexenrich.evidence.context import AnswerKind
from lexenrich.index.words import zipf
from lexenrich.records import Relation, Synset, lemma_key
from lexenrich.relations.method import Case, CaseSet, Method, everyday, untouched
from lexenrich.suggestions import Query
from lexenrich.wordnet import hiding
from lexenrich.wordnet.view import View


def raised_hyponym(view: View, synset: Synset, rng: random.Random) -> Case | None:
    """One of its hyponyms moved up to its own parent, so that the hyponym is no orphan."""
    return _moved_hyponym(view, synset, rng, synset.linked("hypernym")[:1])


def strayed_hyponym(view: View, synset: Synset, rng: random.Random) -> Case | None:
    """One of its hyponyms moved several steps up, as `poodle` straight under `animal`."""
    higher = view.path(synset.id)[1:4]
    return _moved_hyponym(view, synset, rng, (rng.choice(higher),) if higher else ())


def misfiled_hyponym(view: View, synset: Synset, rng: random.Random) -> Case | None:
    """One of its hyponyms moved under another sense of the same word."""
    senses = [id for member in synset.members[:1] for id in view.senses(member, synset.pos)]
    others = [id for id in senses if id != synset.id and synset.id not in view.ancestors(id)]
    return _moved_hyponym(view, synset, rng, tuple(others[:1]))


def _moved_hyponym(view: View, synset: Synset, rng: random.Random, to: tuple[str, ...]) -> Case | None:
    children = [id for id in synset.linked("hyponym") if len(view.hypernyms(id)) == 1 and view[id].members]
    if not (synset.members and children and to):
        return None
    child = rng.choice(children)
    return Case(
        hiding.with_hypernyms(view, child, to), Query(synset.id, Relation.HYPONYM), frozenset([child])
    )


def lost_hyponym(view: View, synset: Synset, rng: random.Random) -> Case | None:
    """One of its hyponyms taken out altogether, which leaves a word in use that the wordnet lacks."""

    def missed(word: str) -> bool:
        return word.isalpha() and len(view.senses(word)) == 1 and zipf(word, view.language) > 2.2

    return _lost_leaf(view, synset, rng, missed)


def lost_compound(view: View, synset: Synset, rng: random.Random) -> Case | None:
    """Likewise, a hyponym that is named after it: `mountain bike` for `bike`."""

    def missed(word: str) -> bool:
        parts = word.split()
        known = all(zipf(part, view.language) > 3 for part in parts)
        return len(parts) == 2 and synset.name in parts and known and len(view.senses(word)) == 1

    return _lost_leaf(view, synset, rng, missed)


def _lost_leaf(view: View, synset: Synset, rng: random.Random, missed: Callable[[str], bool]) -> Case | None:
    leaves = [view[id] for id in synset.linked("hyponym") if not view.hyponyms(id)]
    leaves = [leaf for leaf in leaves if any(map(missed, leaf.members))]
    if not (synset.members and leaves):
        return None
    leaf = rng.choice(leaves)
    words = frozenset(map(lemma_key, leaf.members))
    return Case(hiding.without_synsets(view, [leaf.id]), Query(synset.id, Relation.HYPONYM), words=words)


def complete(view: View, synset: Synset, rng: random.Random) -> Case | None:
    """Nothing hidden. Most leaves are passed over, or having no hyponyms would give these cases away."""
    kept = synset.linked("hyponym") or rng.random() >= 0.8
    return untouched(Relation.HYPONYM)(view, synset, rng) if kept else None


METHOD = Method(
    AnswerKind(words=True),
    propose=(
        definition.defined_as_kinds,
        morphology.compounds,
        neighbours.themselves,
        links.children_of_kin,
        near_words.propose,
        dictionary.hyponyms,
        sisters.sharing_a_word,
    ),
    prompt=(partial(cloze.propose, rival=Relation.HYPERNYM), compounds.propose),
    never=(vetting.is_no_lemma, vetting.is_antonym, vetting.has_no_words, vetting.is_above_or_below),
    describe=(
        clusters.word_vectors,
        lexical.describe,
        lexical.wording,
        definition.as_child,
        graph.kinship,
        graph.position,
        graph.distance,
        graph.as_child,
        clusters.definitions,
        clusters.rival_senses,
        clusters.between_parents,
        clusters.nearest_senses,
        senses.describe,
        thesaurus.describe,
        vetting.suspicions,
        margins.in_the_pool,
    ),
    rerank=(
        cloze.describe,
        cloze.spell_out,
        partial(cloze.reverse, inverse=Relation.HYPERNYM),
        substitution.in_the_dictionary,
        contexts.describe,
        kinds.describe,
        usage.describe,
        margins.in_the_shortlist,
        findings.describe,
    ),
    cases=(
        CaseSet(raised_hyponym, "nv", 2000, 700),
        CaseSet(misfiled_hyponym, "nv", 300, 20),
        CaseSet(lost_hyponym, "nv", 1200, 120),
        CaseSet(complete, "nv", 800, 0),
        CaseSet(strayed_hyponym, "nv", 400, 20),
        CaseSet(everyday(raised_hyponym), "nv", 400, 60),
        CaseSet(everyday(complete), "nv", 1000, 0),
        CaseSet(lost_compound, "n", 0, 100),  # only the masked LM proposes these
    ),
)
