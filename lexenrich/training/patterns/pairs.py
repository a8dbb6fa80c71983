"""Pairs of words that the wordnet already relates: what patterns are mined from, and measured on."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lexenrich.records import Relation, Synset, lemma_key
from lexenrich.relations.manner import manner_case, triples_by_verb
from lexenrich.suggestions import Query
from lexenrich.wordnet import hiding
from lexenrich.wordnet.changes import LINK_NAMES
from lexenrich.wordnet.splits import Split, shuffled
from lexenrich.wordnet.view import View


class KnownPair(NamedTuple):
    """A query about a synset's first member, and the words that answer it."""

    view: View
    query: Query
    word: str
    answers: frozenset[str]


def known_pairs(view: View, relation: Relation, pos: str, splits: Sequence[Split]) -> Iterator[KnownPair]:
    """In a fixed random order. Both sides are single common words, since one mask can say no more."""
    for split in splits:
        for synset in shuffled(view, split, pos):
            word = synset.name
            if synset.members and _plain(word) and (answers := _answers(view, synset, relation) - {word}):
                yield KnownPair(view, Query(synset.id, relation), word, frozenset(answers))


def hidden(pair: KnownPair) -> KnownPair:
    """With the view that the prompts must be filled from, where nothing gives the answer away."""
    view, query = pair.view, pair.query
    if query.relation is Relation.SYNONYM:
        return pair._replace(view=hiding.without_members(view, query.synset, view[query.synset].members[1:]))
    if query.relation is Relation.MANNER and (case := manner_case(view, triples_by_verb(view)[query.synset])):
        return pair._replace(view=case.view, query=case.query)
    return pair


def _answers(view: View, synset: Synset, relation: Relation) -> set[str]:
    if relation is Relation.SYNONYM:
        ids: Sequence[str] = [synset.id]
    elif relation is Relation.ANTONYM:
        ids = [link.target for link in synset.sense_links + synset.english_links if link.kind == "antonym"]
    elif relation is Relation.MANNER:
        triple = triples_by_verb(view).get(synset.id)
        adverbs = triple.adverbs if triple and view[triple.hypernym].members else ()
        ids = [id for adverb in adverbs for id in view.english.senses(adverb, "r")]
    else:
        ids = synset.linked(LINK_NAMES[relation])
    return {lemma_key(member) for id in ids if id in view for member in view[id].members if _plain(member)}


def _plain(word: str) -> bool:
    return word.isalpha() and word.islower()
