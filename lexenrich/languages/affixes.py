"""Spelling by rule. What these make may be no word: callers check it against a word list."""

import re
from collections.abc import Iterable, Sequence

Swaps = Sequence[tuple[str, str]]


def swap_endings(word: str, swaps: Swaps, stem: int = 2) -> list[str]:
    """`word` with each ending that it has replaced, if at least `stem` letters stand before it."""
    return [
        word[: len(word) - len(old)] + new
        for old, new in swaps
        if word.endswith(old) and len(word) - len(old) >= stem
    ]


def swap_beginnings(word: str, swaps: Swaps, stem: int = 3) -> list[str]:
    return [
        new + word[len(old) :] for old, new in swaps if word.startswith(old) and len(word) - len(old) >= stem
    ]


def swap_inside(word: str, swaps: Swaps) -> list[str]:
    """`word` with one occurrence at a time of each regular expression replaced."""
    return [
        word[: match.start()] + new + word[match.end() :]
        for old, new in swaps
        for match in re.finditer(old, word)
    ]


def swap_words(lemma: str, swaps: Swaps) -> list[str]:
    """A compound with one of its words replaced: `turn on` gives `turn off`."""
    parts = re.split("([ -])", lemma)
    return [
        "".join([*parts[:index], new, *parts[index + 1 :]])
        for index, part in enumerate(parts if len(parts) > 1 else ())
        for old, new in swaps
        if part == old
    ]


def flipped(swaps: Swaps) -> Swaps:
    return tuple((new, old) for old, new in swaps)


def both_ways(swaps: Swaps) -> Swaps:
    return (*swaps, *flipped(swaps))


def rejoined(lemma: str) -> list[str]:
    """A compound written open, hyphenated and closed."""
    parts = re.split("[ -]", lemma)
    first_two = ["-".join(parts[:2]) + " " + parts[2]] if len(parts) == 3 else []  # "zero-coupon bond"
    return [joint.join(parts) for joint in ("", "-", " ")] + first_two


def others(lemma: str, spellings: Iterable[str]) -> list[str]:
    """The spellings in order, each once, but for the lemma's own."""
    return [spelling for spelling in dict.fromkeys(spellings) if spelling and spelling != lemma]
