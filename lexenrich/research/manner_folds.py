"""Manner triples are too few to hold any out for good, so they are scored in folds."""

import random
import zlib
from collections.abc import Collection, Sequence
from dataclasses import replace

import msgspec

from lexenrich import cache
from lexenrich.errors import InputError
from lexenrich.evidence.resources import Resources
from lexenrich.ranking.ranker import Ranker
from lexenrich.ranking.starting import StartingRanker
from lexenrich.records import Progress, Relation, quiet
from lexenrich.relations.manner import manner_case
from lexenrich.relations.method import Case
from lexenrich.research.outcomes import Outcome, ranked_cases
from lexenrich.training import boosting, fitting
from lexenrich.training.boosting import TrainingList
from lexenrich.training.cases import hidden_cases
from lexenrich.training.labels import labelled_cases
from lexenrich.training.refitting import FEWEST_FOR_A_RERANKER
from lexenrich.wordnet.splits import Split
from lexenrich.wordnet.triples import extract_triples

FOLDS = 5


def fold_of(case: Case) -> int:
    """Folds go by hypernym, so that no ranker has learnt how this hypernym's other troponyms are done."""
    verb = case.query.synset
    hypernym = case.view[case.query.hypernym or next(iter(case.view.hypernyms(verb)), verb)]
    return zlib.crc32(f"fold {hypernym.ili or hypernym.id}".encode()) % FOLDS


def manner_folds(
    ranker: Ranker,
    progress: Progress = quiet,
    *,
    references: tuple[str, ...] | None = None,
    count: int | None = None,
    seed: int = 0,
) -> list[Outcome]:
    """Ranks each strict triple, or `count` of them, with its definition cut, by its fold's ranker."""
    base = ranker.resources.base
    triples = (triple for triple in extract_triples(base.english)[0] if triple.strict)
    tested = [replace(case, references=references) for x in triples if (case := manner_case(base, x))]
    if len(tested) < FEWEST_FOR_A_RERANKER:
        raise InputError(f"{base.lexicon.specifier} has too few manner triples. Use a larger wordnet.")
    verbs = [{case.query.synset for case in tested if fold_of(case) == fold} for fold in range(FOLDS)]
    chosen = random.Random(seed).sample(tested, len(tested))[:count]
    outcomes = []
    for fold, fitted in enumerate(_fold_rankers(ranker.resources, verbs, progress)):
        own = [case for case in chosen if fold_of(case) == fold]
        outcomes += ranked_cases(ranker.using({Relation.MANNER: fitted}), own, progress)
    return outcomes


def _fold_rankers(
    resources: Resources, verbs: Sequence[Collection[str]], progress: Progress
) -> list[StartingRanker]:
    """Each case is gathered once: its shortlist is the one that its own fold's first stage gives."""
    base, manner = resources.base, Relation.MANNER
    first_cases = list(hidden_cases(base, manner, Split.FIRST_STAGE))
    later_cases = sorted(
        [*hidden_cases(base, manner, Split.RERANKER), *labelled_cases(base, manner)], key=fold_of
    )

    def learnable(fold: int, cases: Sequence[Case], lists: Sequence[TrainingList]) -> list[TrainingList]:
        # A tested verb may have a second hypernym, in another fold.
        pairs = zip(cases, lists, strict=True)
        return [x for case, x in pairs if fold_of(case) != fold and case.query.synset not in verbs[fold]]

    def fit() -> bytes:
        pools = fitting.training_lists(resources, first_cases, None, progress)
        stages = [fitting.fit_first_stage(learnable(fold, first_cases, pools)) for fold in range(FOLDS)]
        shortlists: list[TrainingList] = []
        for fold, stage in enumerate(stages):
            own = [case for case in later_cases if fold_of(case) == fold]
            shortlists += fitting.training_lists(resources, own, stage, progress)
        return msgspec.json.encode(
            [
                fitting.fit_reranker(x, learnable(fold, later_cases, shortlists))
                for fold, x in enumerate(stages)
            ]
        )

    code = cache.source_digest(__name__, fitting, boosting, "lexenrich.ranking")
    learnt = [(case.query, case.references, case.verdicts) for case in first_cases + later_cases]
    name = f"rankers/{cache.digest(code, resources.key, base.key, learnt)}-folds"
    return msgspec.json.decode(cache.get_or_build(name, fit), type=list[StartingRanker])
