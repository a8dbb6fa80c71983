"""Telling a new word from a slip of the keys, and from a word of another language."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice

import wordfreq

from lexenrich.languages.dictionary import listed_lemma
from lexenrich.languages.frequency import frequencies, per_million
from lexenrich.records import fold

_COMMON = 40_000  # the words that a slip is likely to be a slip for
_FAR_COMMONER = 30  # times


class Strays:
    def __init__(self, code: str, foreign: Sequence[str]) -> None:
        self._code = code
        self._common = dict.fromkeys(islice(frequencies(code), _COMMON))
        self._letters = {letter for letter in set("".join(self._common)) if fold(letter).isascii()}
        self._foreign = [wordfreq.get_frequency_dict(other, "small") for other in foreign]

    def __contains__(self, form: str) -> bool:
        return self.is_foreign(form) or self._has_other_accents(form) or self._is_slip(form)

    def is_foreign(self, form: str, ratio: float = _FAR_COMMONER) -> bool:
        """Whether another language uses it far more, as English does `the` beside Portuguese."""
        floor = max(per_million(self._code, form) * ratio, 2) / 1e6
        return any(shares.get(form, 0) > floor for shares in self._foreign)

    def _has_other_accents(self, form: str) -> bool:
        """Than its commonest spelling has: `acao`, or `idéia` in the spelling of before 2009."""
        return self._commonest_spelling.get(fold(form), form) != form

    def _is_slip(self, form: str) -> bool:
        if listed_lemma(self._code, form):
            return False
        floor = per_million(self._code, form) * _FAR_COMMONER
        meant = self._common.keys() & _one_key_away(form, self._letters)
        return any(per_million(self._code, word) > floor for word in meant)

    @cached_property
    def _commonest_spelling(self) -> dict[str, str]:
        return {fold(word): word for word in reversed(self._common)}


def _one_key_away(word: str, letters: Iterable[str]) -> Iterator[str]:
    """The word with a letter dropped, added or changed, or with two neighbours swapped."""
    for start, end in ((word[:at], word[at:]) for at in range(len(word) + 1)):
        yield start + end[1:]
        yield start + end[1:2] + end[:1] + end[2:]
        for letter in letters:
            yield start + letter + end
            yield start + letter + end[1:]
