"""Points some hypernyms at another sense of the same word, and sees whether the doubt score finds them."""

import random
from collections.abc import Iterator
from itertools import islice

from sklearn.metrics import roc_auc_score

from lexenrich.errors import InputError
from lexenrich.ranking.doubt import doubts
from lexenrich.ranking.ranker import Ranker
from lexenrich.records import Relation, Synset
from lexenrich.research.benchmarks.options import Options, Row
from lexenrich.wordnet.catalogue import open_view
from lexenrich.wordnet.choice import choose
from lexenrich.wordnet.hiding import with_hypernyms
from lexenrich.wordnet.splits import Split, shuffled
from lexenrich.wordnet.view import View

EACH = 200


def run(options: Options) -> Iterator[Row]:
    """All are test concepts, which no ranker was fitted on, and all have a parent with other senses."""
    options.parts(())
    view = base = open_view(choose(options.wordnet).specifier)
    nouns = (s for s in shuffled(base, Split.TEST, "n", options.seed) if _wrong_parents(base, s))
    chosen = list(islice(nouns, 2 * (options.queries or EACH)))
    if len(chosen) < 2:
        raise InputError(f"{base.lexicon.specifier} has too few ambiguous hypernyms. Try a larger wordnet.")
    rng = random.Random(options.seed)
    for synset in chosen[::2]:
        if parents := _wrong_parents(view, synset):
            view = with_hypernyms(view, synset.id, [rng.choice(parents)])
    ids = [synset.id for synset in chosen]
    wrong = [view.hypernyms(id) != base.hypernyms(id) for id in ids]
    ranker = Ranker(base, options.settings)
    ranker.prepare(options.progress)
    scores = {
        "doubt": doubts(ranker, view, ids, Relation.HYPERNYM),
        "lexicographer files differ": [view[id].lexfile != view[view.hypernyms(id)[0]].lexfile for id in ids],
    }
    for name, values in scores.items():
        yield {
            "score": name,
            "wrong": sum(wrong),
            "right": wrong.count(False),
            "AUC": roc_auc_score(wrong, values),
        }


def _wrong_parents(view: View, synset: Synset) -> list[str]:
    parents = synset.linked("hypernym")
    if len(parents) != 1 or not (synset.members and view[parents[0]].members):
        return []
    return [
        id
        for id in view.senses(view[parents[0]].name, "n")
        if id not in (synset.id, *parents) and synset.id not in view.ancestors(id)
        if not view[id].linked("instance_hypernym")
    ]
