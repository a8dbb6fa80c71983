"""Mined patterns against the written ones, for noun hypernyms, on pairs that had no say in the mining."""

from collections.abc import Iterator

from lexenrich.index.corpus import read_sentences
from lexenrich.ranking.ranker import Ranker
from lexenrich.records import Relation
from lexenrich.research.benchmarks.options import Options, Row
from lexenrich.training.patterns import MINING_PAIRS
from lexenrich.training.patterns.mining import mine
from lexenrich.wordnet.catalogue import open_view
from lexenrich.wordnet.choice import choose

_CORPORA = {"en": "semcor*", "pt": "mac_morpho*"}


def compare(options: Options) -> Iterator[Row]:
    """From the definitions, and from the language's corpus if --data holds it."""
    view = open_view(choose(options.wordnet).specifier)
    ranker, pairs = Ranker(view, options.settings), options.queries or MINING_PAIRS
    corpus = options.find(_CORPORA[ranker.resources.code])
    for text in [None, corpus] if corpus else [None]:
        sentences = read_sentences(text) if text else None
        mined = mine(ranker, view, Relation.HYPERNYM, "n", sentences, pairs=pairs, progress=options.progress)
        rows = [
            (f"best {kind} pattern", best.scores, [best.pattern])
            for kind, best in (("written", mined.best_written), ("mined", mined.best_mined))
            if best
        ]
        rows += [("written, fused", mined.written, []), ("with those kept", mined.together, [*mined.kept])]
        for name, scores, patterns in rows:
            if scores:
                yield {
                    "mined from": text.name if text else "definitions",
                    "patterns": name,
                    "pairs": scores.queries,
                    "P@1": scores.p_at[1],
                    "P@10": scores.p_at[10],
                    "MRR": scores.mrr,
                    "standard error of the gain": mined.gain[1] if scores is mined.together else None,
                    "text": " ".join(pattern.text for pattern in patterns),
                }
