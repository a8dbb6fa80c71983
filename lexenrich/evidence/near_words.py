"""Frequent words of the language that are close in meaning, whether or not the wordnet has them."""

from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.pool import Pool, each
from lexenrich.index.vectors import best

NAME = "vocabulary"
WRITES = {
    "vocabulary.rank": "Its place among the frequent words nearest in meaning.",
    "vocabulary.forms": "How many of its forms are among those words.",
}
READS = ()


@each
def propose(context: QueryContext, pool: Pool) -> None:
    if not context.search.scans_words:
        return
    lacking = context.answers.synsets  # a word that has a synset is offered as that synset
    for rank, row in enumerate(
        best(context.search.word_scan, 200 if lacking else 70 if context.synset.english else 110)
    ):
        form = context.word_index.words[row]
        lemma = None if lacking and context.view.knows(form) else context.lemma_of(form)
        if lemma and not (lacking and context.view.knows(lemma)):
            pool.word(NAME, lemma).least("vocabulary.rank", rank).add("vocabulary.forms")
