"""The closed classes of words by which a language's definitions are read."""

from collections.abc import Mapping
from dataclasses import dataclass


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def pairs(text: str) -> tuple[tuple[str, str], ...]:
    """A table written as `y>ies >s`."""
    return tuple((old, new) for old, _, new in (item.partition(">") for item in text.split()))


@dataclass(frozen=True)
class Grammar:
    function_words: frozenset[str]
    determiners: frozenset[str]
    prepositions: frozenset[str]
    conjunctions: frozenset[str]  # the comma too
    subordinators: frozenset[str]  # what follows is no longer about the main verb
    clause_openers: frozenset[str]  # those of them that always bring a verb of their own
    particles: frozenset[str]
    hedges: frozenset[str]  # adverbs of degree, frequency and focus, which name no manner
    auxiliaries: frozenset[str]  # function words that can still be a verb's genus
    causatives: frozenset[str]  # "cause to fall" is about falling
    infinitive_markers: frozenset[str]
    changes: Mapping[str, str]  # "become dry" is a kind of "change"
    denials: frozenset[str]  # "not wet"; an underscore joins the two words of "no_longer"
    privatives: frozenset[str]  # "lacking hair"
    denial_fillers: frozenset[str]  # "not *capable of being* moved"
    adverb_ending: str
    plain_adverbs: frozenset[str]  # manner adverbs without that ending
    manner_nouns: frozenset[str]  # "in a quiet *manner*"
    adjective_follows: bool  # whether the adjective comes after that noun
    comitative: str  # "*with* care"
    qualities: Mapping[str, str]  # the adverb for each such noun
