"""Manner triples are too few to hold any out for good, so they are scored in folds."""

import functools
import zlib
from collections.abc import Iterator

import msgspec

from lexenrich import cache
from lexenrich.errors import InputError
from lexenrich.ranking import fitting
from lexenrich.ranking.cases import Case, Split
from lexenrich.ranking.ranker import Ranker
from lexenrich.ranking.recipes import training_cases
from lexenrich.ranking.starting import FEATURES_VERSION, StartingRanker
from lexenrich.records import Progress, Relation, quiet
from lexenrich.suggestions import Suggestions

FOLDS = 5
Scored = list[tuple[Case, Suggestions]]


def fold_of(case: Case) -> int:
    """By hypernym, so that no ranker has learnt how this hypernym's other troponyms are done."""
    hypernym = case.view[case.query.hypernym or case.query.synset]
    return zlib.crc32(f"fold {hypernym.ili or hypernym.id}".encode()) % FOLDS


def manner_folds(ranker: Ranker, progress: Progress = quiet) -> Scored:
    """Each of Algorithm 1's triples, its definition cut, ranked by a ranker fitted on the other folds."""
    return [pair for _, scored in fitted_folds(ranker, progress) for pair in scored]


def fitted_folds(ranker: Ranker, progress: Progress = quiet) -> Iterator[tuple[StartingRanker, Scored]]:
    resources, manner = ranker.resources, Relation.MANNER
    loose, strict = (list(training_cases(resources.base, manner, s)) for s in (Split.SIEVE, Split.JUDGE))
    if min(len(loose), len(strict)) < fitting.FEWEST_CASES:
        raise InputError(
            f"{resources.base.lexicon.specifier} has too few manner triples. Use a larger wordnet."
        )
    pools = functools.cache(lambda: fitting.listings(resources, loose, None, progress))
    usual = ranker.starting(manner)

    def fit(fold: int, verbs: set[str]) -> bytes:
        def usable(case: Case) -> bool:  # a troponym may have a second hypernym, in another fold
            return fold_of(case) != fold and case.query.synset not in verbs

        sieve = fitting.fit_sieve([pool for case, pool in zip(loose, pools(), strict=True) if usable(case)])
        learnt = fitting.listings(resources, list(filter(usable, strict)), sieve, progress)
        return msgspec.json.encode(fitting.fit_judge(sieve, learnt, manner))

    try:
        for fold in range(FOLDS):
            tested = [case for case in strict if fold_of(case) == fold and case.view is not resources.base]
            name = f"rankers/{cache.digest(FEATURES_VERSION, resources.key, resources.base.key)}-fold-{fold}"
            stored = cache.get_or_build(
                name, functools.partial(fit, fold, {case.query.synset for case in tested})
            )
            fitted = ranker.rankers[manner] = msgspec.json.decode(stored, type=StartingRanker)
            found = ranker.rank_many([case.request for case in tested])
            yield fitted, list(zip(tested, found, strict=True))
    finally:
        ranker.rankers[manner] = usual
