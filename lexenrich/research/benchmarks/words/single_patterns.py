"""The Portuguese paper's protocol: one pattern, the model's whole vocabulary, the query word dropped."""

from collections.abc import Iterable, Sequence

import numpy as np

from lexenrich.languages import Language, get_language
from lexenrich.languages.patterns import Pattern, fill
from lexenrich.metrics import Ranks, first_hit
from lexenrich.models.defaults import MASKED_MODELS
from lexenrich.models.masked import MaskedLM
from lexenrich.records import Relation
from lexenrich.research.benchmarks.options import Options
from lexenrich.research.benchmarks.words.entries import WordTest

DEPTH = 10


def model_and_language(options: Options, code: str, *, exact: bool = False) -> tuple[MaskedLM, Language]:
    """The model has its whole vocabulary, as the fill-mask pipeline has, and the language no word list."""
    model = MaskedLM(options.settings.model or MASKED_MODELS[code], options.settings.device, exact=exact)
    return model, get_language(code, lambda word, pos: False)


def word_patterns(patterns: Iterable[Pattern], relation: Relation, pos: str) -> list[Pattern]:
    """Those that a bare word can fill."""
    return [p for p in patterns if p.relation is relation and pos in p.pos and p.needs == ("word",)]


def pattern_ranks(model: MaskedLM, language: Language, pattern: Pattern, test: WordTest) -> Ranks:
    """Predictions are compared as they come: an inflected or capitalised answer is wrong."""
    groups = [fill(pattern, language, test.pos[0], entry.word) for entry in test.entries]
    tops = iter(model.top([prompt for group in groups for prompt in group], DEPTH + 1))
    ranks = []
    for entry, group in zip(test.entries, groups, strict=True):
        pieces = _pieces(model, [next(tops) for _ in group])
        ranks.append(first_hit(piece in entry.answers for piece in pieces if piece != entry.word))
    return ranks


def _pieces(model: MaskedLM, tops: Sequence[list[tuple[int, float]]]) -> list[str]:
    """A blank whose article agrees has a prompt for each form. A piece counts where it does best."""
    ranked = sorted((pair for top in tops for pair in top), key=lambda pair: -pair[1])
    tokens = np.array(list(dict.fromkeys(token for token, _ in ranked)), int)
    return [model.vocabulary[column] for column in model.columns[tokens]]
