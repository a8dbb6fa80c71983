"""Rebuilds the shipped starting rankers: `python -m lexenrich.ranking.rebuild [RELATION]...`."""

import sys
from collections.abc import Sequence

from lexenrich.ranking import starting
from lexenrich.ranking.fitting import fit_starting
from lexenrich.ranking.ranker import Ranker
from lexenrich.ranking.recipes import WITH_ENGLISH
from lexenrich.records import Relation
from lexenrich.wordnet.catalogue import open_view

WORDNETS = {"en": "oewn:2024", "pt": "omw-pt:2.0"}


def rebuild(relations: Sequence[Relation]) -> None:
    for code, wordnet in WORDNETS.items():
        ranker = Ranker(open_view(wordnet))
        ranker.build_index()
        for relation in relations:
            # Where all of the cheap evidence is on the English side, the English sieve serves.
            shared = code != "en" and relation not in WITH_ENGLISH
            sieve = starting.load_shipped("en", relation).sieve if shared else None
            fitted = fit_starting(ranker.resources, relation, sieve=sieve)
            if fitted is None:
                sys.exit(f"{wordnet} has too few {relation} links.")
            starting.ship(fitted, code, relation)
            print(code, relation, fitted.version)


if __name__ == "__main__":
    rebuild([Relation(name) for name in sys.argv[1:]] or list(Relation))
