"""Telling an English word that the list lacks from a word piece, a name or another part of speech."""

import re

from lexenrich.languages.en.inflection import bases, is_participle, listed_forms
from lexenrich.languages.en.morphology import derivations
from lexenrich.languages.en.words import FUNCTION_WORDS, GRAMMAR
from lexenrich.languages.frequency import per_million
from lexenrich.languages.grammar import words
from lexenrich.languages.vocabulary import Vocabulary

_PIECES = words(
    """ing ness tion ion ism ist ity ment able ible ous ful less est ers ies ize ise ish ive ate pre non sub
    dis mis anti semi inter ology ling con com des res ent ance ence ted ons les ary ally der ter"""
)
_ADJECTIVE = re.compile(r".{3,}(?:ous|ful|less|[ai]ble|ive|ic|al|ish|like|ary|ory|[ae]nt|oid|proof|some|ar)")
_NOUN = re.compile(r".{3,}(?:tion|sion|ness|ity|ment|ism|ist|ship|hood|ology|[ae]nce|er|ware)")
_VERB = re.compile(r".{3,}(?:i[sz]e|ify)")
_BASE_BONUS = 3  # a plural can be commoner than its singular, though not by as much as "species" is
_RARE_IF_SHORT = 2.0  # in a million words: most short strings are some rare word, and likelier a word piece


def guess_word(vocabulary: Vocabulary, word: str, pos: str) -> str | None:
    """The lemma of one lower-case word."""
    if word in FUNCTION_WORDS or len(word) < 2:
        return None
    if lemmas := vocabulary.word_lemmas(word, pos):
        # "things" and "saw" are lemmas, but far more often forms of "thing" and "see".
        weights = {
            lemma: per_million("en", lemma) * (1 if lemma == word else _BASE_BONUS) for lemma in lemmas
        }
        return max(lemmas, key=weights.__getitem__) if pos in "nv" else lemmas[0]
    if word in _PIECES or len(word) < 3:
        return None
    first, hyphen, last = word.rpartition("-")
    if hyphen:
        head = guess_word(vocabulary, last, pos)
        return (
            f"{first}-{head}" if head and all(per_million("en", part) for part in first.split("-")) else None
        )
    spellings = sorted((*bases(word, pos), word), key=lambda lemma: not listed_forms(lemma, pos))
    return next((lemma for lemma in spellings if _is_lemma(lemma, pos)), None)


def _is_lemma(word: str, pos: str) -> bool:
    frequency = per_million("en", word)
    listed = any(listed_forms(word, other) for other in "nva")
    if word in FUNCTION_WORDS or (frequency < _RARE_IF_SHORT if len(word) < 5 else not (frequency or listed)):
        return False
    adverb = word.endswith("ly") and any(_is_lemma(base, "a") for base in derivations(word, "r", "a"))
    if pos == "r":
        return adverb or word in GRAMMAR.plain_adverbs or word.endswith(("wards", "wise"))
    if pos == "a":
        shaped = _ADJECTIVE.fullmatch(word) and not word.endswith("ment")
        # A noun such as "animal" has the shape too, but no adverb.
        if shaped and listed_forms(word, "n") and not listed_forms(word, "a"):
            return any(per_million("en", spelling) for spelling in derivations(word, "a", "r"))
        return not adverb and bool(shaped or listed_forms(word, "a") or is_participle(word))
    if pos == "v":
        return bool(listed_forms(word, "v") or _VERB.fullmatch(word))
    if is_participle(word) and not word.endswith("ing"):
        return False
    return bool(listed_forms(word, "n") or (_NOUN.fullmatch(word) and not bases(word, "a")))
