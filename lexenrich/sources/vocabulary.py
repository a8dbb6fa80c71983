"""Frequent words of the language that are close in meaning, whether or not the wordnet has them."""

from lexenrich.index.vectors import best
from lexenrich.records import Relation
from lexenrich.sources.inquiry import Inquiry
from lexenrich.sources.pool import Pool

NAME = "vocabulary"


def propose(inquiry: Inquiry, pool: Pool) -> None:
    if inquiry.relation not in (Relation.SYNONYM, Relation.HYPONYM):
        return
    for rank, row in enumerate(best(inquiry.word_scan, 70)):
        lemma = inquiry.lemma_of(inquiry.vocabulary.words[row])
        if lemma and (inquiry.relation is Relation.SYNONYM or not inquiry.view.knows(lemma)):
            pool.word(NAME, lemma).least("vocabulary.rank", rank).add("vocabulary.forms")
