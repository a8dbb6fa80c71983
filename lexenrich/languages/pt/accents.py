"""Putting written accents on Portuguese words, and taking them off."""

import re

from lexenrich.languages.affixes import swap_endings, swap_inside
from lexenrich.languages.dictionary import listed_lemma
from lexenrich.languages.frequency import per_million
from lexenrich.languages.grammar import pairs

_UNSTRESSED = str.maketrans("áéíóúâêô", "aeiouaeo")
_LAST_VOWEL = re.compile(r"(?:(?<=[aeo])u|([aeiou]))(?=[^aeiou]*(?:(?<=[qg])u)?$)")
_ACCENTS = pairs("a>á a>â a>ã e>é e>ê i>í o>ó o>ô u>ú c(?=[aou])>ç")
_NASAL_ENDINGS = pairs("cao>ção coes>ções oes>ões ca>çã")


def unstressed(word: str) -> str:
    """A stem as it stands before a stressed suffix: `rápida` in `rapidamente`. Tildes and cedillas stay."""
    return word.translate(_UNSTRESSED)


def stressed(stem: str, ending: str) -> str:
    """A word that is stressed just before its ending, in Brazilian spelling: `atôm` + `ico`."""
    match = _LAST_VOWEL.search(stem)
    if not match:
        return stem + ending
    at = match.start() if match[1] else match.start() - 1
    nasal = stem[at] in "aeo" and (stem + ending)[at + 1 : at + 2] in ("m", "n")
    accented = ("âêíôú" if nasal else "áéíóú")["aeiou".index(stem[at])]
    return stem[:at] + accented + stem[at + 1 :] + ending


def commonest_accenting(word: str) -> str:
    """The word itself, unless it is written more often with another accent, or with one that it lacks."""
    bare = unstressed(word)
    spellings = (word, *swap_endings(bare, _NASAL_ENDINGS, stem=1), *swap_inside(bare, _ACCENTS))
    return max(spellings, key=lambda spelling: per_million("pt", spelling))


def respelled(word: str) -> str:
    """A word with the accent that it lacks: `acao` is `ação`. A word in its own right stays as it is."""
    if not word.isascii() or listed_lemma("pt", word) == word:
        return word
    commonest = commonest_accenting(word)
    return commonest if listed_lemma("pt", commonest) else word
