"""Frequent words of the language that are close in meaning, whether or not the wordnet has them."""

from lexenrich.index.vectors import best
from lexenrich.records import Relation
from lexenrich.sources.inquiry import Inquiry
from lexenrich.sources.pool import Pool

NAME = "vocabulary"


def propose(inquiry: Inquiry, pool: Pool) -> None:
    if not inquiry.scans_words:
        return
    lacking = inquiry.relation is Relation.HYPONYM  # a word that has a synset is offered as that synset
    for rank, row in enumerate(
        best(inquiry.word_scan, 300 if lacking else 70 if inquiry.synset.english else 130)
    ):
        form = inquiry.vocabulary.words[row]
        lemma = None if lacking and inquiry.view.knows(form) else inquiry.lemma_of(form)
        if lemma and not (lacking and inquiry.view.knows(lemma)):
            pool.word(NAME, lemma).least("vocabulary.rank", rank).add("vocabulary.forms")
