"""Telling a new word from a slip of the keys, and from a word of another language."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import islice

import wordfreq
from rapidfuzz.distance import OSA

from lexenrich.languages.dictionary import listed_lemma
from lexenrich.languages.frequency import frequencies, per_million
from lexenrich.records import fold

_COMMON = 40_000  # the words that a slip is likely to be a slip for
_FAR_COMMONER = 30  # times


class Strays:
    def __init__(self, code: str, foreign: Sequence[str]) -> None:
        self._code = code
        self._foreign = [wordfreq.get_frequency_dict(other, "small") for other in foreign]

    def __contains__(self, form: str) -> bool:
        return self.is_foreign(form) or self._has_other_accents(form) or self._is_slip(form)

    def is_foreign(self, form: str, ratio: float = _FAR_COMMONER) -> bool:
        """Whether another language uses it far more, as English does `the` beside Portuguese."""
        floor = max(per_million(self._code, form) * ratio, 2) / 1e6
        return any(shares.get(form, 0) > floor for shares in self._foreign)

    def _has_other_accents(self, form: str) -> bool:
        """Than its commonest spelling has: `acao`, or `idéia` in the spelling of before 2009."""
        return any(fold(word) == fold(form) for word in self._commoner(form, 1))

    def _is_slip(self, form: str) -> bool:
        if listed_lemma(self._code, form):
            return False
        return any(OSA.distance(form, word) == 1 for word in self._commoner(form, _FAR_COMMONER))

    def _commoner(self, form: str, ratio: float) -> set[str]:
        """The words of nearly the same spelling that are at least so many times as common."""
        floor = per_million(self._code, form) * ratio
        near = (word for key in _shortenings(form) for word in self._by_shortening.get(key, ()))
        return {word for word in near if per_million(self._code, word) > floor}

    @cached_property
    def _by_shortening(self) -> dict[str, list[str]]:
        """Two words that differ in one letter have a shortening in common."""
        words = defaultdict(list)
        for word in islice(frequencies(self._code), _COMMON):
            for key in _shortenings(word):
                words[key].append(word)
        return words


def _shortenings(word: str) -> set[str]:
    bare = fold(word)
    return {bare[:at] + bare[at + 1 :] for at in range(len(bare) + 1)}
