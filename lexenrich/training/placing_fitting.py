"""Rebuilds what placing ships with. No test concept is ever a newcomer here, or a labelled one's parent."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import batched, chain, islice

import numpy as np
from sklearn.linear_model import Ridge

from lexenrich.evidence.pool import Step
from lexenrich.evidence.resources import Resources
from lexenrich.files import atomic_write
from lexenrich.index import crossing
from lexenrich.index.synsets import text_of
from lexenrich.placing import fitted
from lexenrich.placing.choosing import gather
from lexenrich.placing.concepts.features import describe_placed, describe_senses
from lexenrich.placing.heads import propose_heads
from lexenrich.placing.homes import propose_homes
from lexenrich.ranking.ranker import Ranker
from lexenrich.ranking.starting import PRIOR
from lexenrich.ranking.trees import Trees
from lexenrich.training import placing_cases
from lexenrich.training.boosting import TrainingList, choice_or_none, fit_trees
from lexenrich.training.concept_fitting import fit_verdicts, labelled_concepts
from lexenrich.training.fitting import FIRST_STAGE_OPTIONS
from lexenrich.training.placing_cases import PlacingCase
from lexenrich.wordnet.catalogue import open_view
from lexenrich.wordnet.choice import available
from lexenrich.wordnet.splits import Split, shuffled

_BATCH = 32
_SATELLITES = 2500
_ROUNDS = 200
_OPTIONS = FIRST_STAGE_OPTIONS | {"num_leaves": 10, "min_sum_hessian_in_leaf": 2}


def rebuild_placing(english: Ranker, portuguese: Ranker) -> None:
    """For oewn:2024 and omw-pt:2.0, indexed, with the references. Each part builds on those before it,
    and the last on the hypernym ranker too."""
    resources = english.resources
    ship_crossing(portuguese.resources)
    fitted.ship("heads", fit_choice(head_lists(resources, Split.ALL_BUT_TEST, _SATELLITES)))
    fitted.ship("homes", fit_choice(home_lists(resources, portuguese.resources, Split.ALL_BUT_TEST)))
    ship_concepts(english)


def ship_concepts(english: Ranker) -> None:
    resources = english.resources
    placed, accepted = labelled_concepts(english)
    unranked = describe_senses(resources, [each.sense for each in placed])
    fitted.ship("concept-promise", fit_verdicts(unranked, accepted))
    fitted.ship("concept-acceptance", fit_verdicts(describe_placed(resources, placed), accepted))


def ship_crossing(portuguese: Resources) -> None:
    synsets = shuffled(portuguese.base.english, Split.ALL_BUT_TEST, "nva")
    texts = [text_of(synset) for synset in islice(synsets, 4000)]
    encoders = portuguese.word_index.encoder, portuguese.index.encoder
    ridge = Ridge(alpha=0.1).fit(*(encoder.encode(texts).astype(float) for encoder in encoders))
    with atomic_write(crossing.MAP_FILE) as output:
        np.save(output, np.vstack([ridge.coef_.T, ridge.intercept_]).astype(np.float16))
    crossing.shipped_map.cache_clear()


def head_lists(english: Resources, split: Split, count: int) -> list[TrainingList]:
    """Every fourth is made to do without the wording, as a newcomer in another language must."""
    lists = list(_lists(english, islice(placing_cases.satellites(english.base, split), count), propose_heads))
    for each in lists[::4] if split is not Split.TEST else ():
        each.matrix[:, ["wording" in name for name in each.names]] = np.nan
    return lists


def home_lists(english: Resources, portuguese: Resources, split: Split) -> list[TrainingList]:
    view, dictionary = english.base, english.sense_indexes[english.code]
    cases = chain(
        islice(placing_cases.glossed_words(view, dictionary, split), 1600),
        islice(placing_cases.known_words(view, dictionary, split), 400),
        islice(placing_cases.copied_definitions(view, split), 60),
    )
    translated = placing_cases.translated_concepts(portuguese.base, open_view(available("starter-pt")), split)
    return [*_lists(english, cases, propose_homes), *_lists(portuguese, translated, propose_homes)]


def fit_choice(lists: Sequence[TrainingList]) -> Trees:
    return fit_trees(lists, _ROUNDS, choice_or_none, **_OPTIONS)


def _lists(resources: Resources, cases: Iterable[PlacingCase], step: Step) -> Iterator[TrainingList]:
    for batch in batched(cases, _BATCH, strict=False):
        for case, pool in zip(batch, gather(resources, [(x.view, x.id) for x in batch], step), strict=True):
            right = [id in case.answers for id in pool.synsets]
            found = TrainingList.of([proposal.features for proposal in pool], right, [PRIOR] * len(right))
            yield found._replace(weight=case.weight)
