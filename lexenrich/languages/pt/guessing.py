"""Telling a Portuguese word that the list lacks from a word piece or another part of speech."""

import re
from functools import partial

from lexenrich.languages.dictionary import listed_lemma
from lexenrich.languages.frequency import per_million
from lexenrich.languages.grammar import words
from lexenrich.languages.pt import nominals, verbs
from lexenrich.languages.pt.accents import respelled
from lexenrich.languages.pt.morphology import adverb
from lexenrich.languages.pt.words import FUNCTION_WORDS, GRAMMAR
from lexenrich.languages.vocabulary import Vocabulary

_PIECES = words(
    "ção ções são dade idade mento ismo ista ado ada ido ida oso osa vel des ico ica inho eiro ante"
)
_NOUN = re.compile(r".{2,}(?:ção|são|dade|mento|ismo|agem|[êâ]ncia|eza|tude|logia|ista|dor|[aeo]ria|ite|ose)")
_ADJECTIVE = re.compile(
    r".{2,}(?:oso|vel|ivo|ico|[aeií]nte|al|il|[lr]ar|ista|ense|ário|ório|ano|ino|dor|oide|eo)"
)
_ONLY_ADJECTIVE = re.compile(r".{3,}(?:oso|[áí]vel|íssimo)")
_PLAIN_ADVERBS = GRAMMAR.plain_adverbs | words(
    "sempre nunca jamais cedo tarde longe perto agora hoje ontem amanhã antes depois aqui ali talvez quase"
)
_RARE_IF_SHORT = 2.0  # in a million words: most short strings are some rare word, and likelier a word piece

_frequency = partial(per_million, "pt")


def guess_word(vocabulary: Vocabulary, word: str, pos: str) -> str | None:
    """The infinitive, singular or masculine of one lower-case word, with its accents."""
    if word in FUNCTION_WORDS or len(word) < 2 or word in _PIECES:
        return None
    if not vocabulary.word_lemmas(word, pos):
        word = word if pos == "v" and listed_lemma("pt", word) else respelled(word)
    if word in FUNCTION_WORDS:
        return None
    # A base comes first even if the list has the form too, since wordnets hold stray plurals and feminines.
    bases = [base for base in vocabulary.bases(word, pos) if base not in FUNCTION_WORDS]
    if pos == "v":
        spellings = [word, *bases] if verbs.is_infinitive(word) else bases
    else:
        spellings = [*(base for base in bases if _inflects(base, word)), word]
    if lemma := next((lemma for lemma in spellings if vocabulary.known(lemma, pos)), None):
        return lemma
    if len(word) < 3 or (len(word) < 5 and _frequency(word) < _RARE_IF_SHORT and not verbs.conjugates(word)):
        return None
    if pos == "v":
        return next((lemma for lemma in spellings if _is_verb(lemma, word)), None)
    test = {"n": _is_noun, "a": _is_adjective, "r": _is_adverb}[pos]
    lemma = next((lemma for lemma in spellings if test(lemma)), None)
    # Nouns and adjectives inflect alike, so one that the list has as the other needs a telling suffix.
    if lemma and pos == "n" and vocabulary.word_lemmas(lemma, "a"):
        return lemma if _NOUN.fullmatch(lemma) else None
    if lemma and pos == "a" and vocabulary.known(lemma, "n"):
        return lemma if _ADJECTIVE.fullmatch(lemma) or _has_adverb(lemma) else None
    return lemma


def _has_adverb(word: str) -> bool:
    return len(word) > 3 and _frequency(adverb(word)) > 0.05  # rarer ones are mostly slips for -mento


def _inflects(base: str, form: str) -> bool:
    """Not so for `óculos` and `lápis`, which are far commoner than what they seem the plural of."""
    return _frequency(base) * 20 >= _frequency(form)


def _is_verb(lemma: str, form: str) -> bool:
    bare = lemma.removesuffix("-se")
    return verbs.conjugates(bare) and _inflects(bare, form)


def _is_adverb(word: str) -> bool:
    if word in _PLAIN_ADVERBS:
        return True
    stem = word.removesuffix("mente")
    attested = _frequency(word) or listed_lemma("pt", word)
    return stem != word and len(stem) > 2 and bool(attested) and not _frequency(f"{word}s")


def _is_noun(word: str) -> bool:
    if "-" in word:
        return all(listed_lemma("pt", part) for part in word.split("-")) and not word.endswith("-se")
    listed = listed_lemma("pt", word)
    if _NOUN.fullmatch(word) and not (listed and listed != word and verbs.conjugates(listed)):
        return bool(listed or _frequency(word))
    if not listed or verbs.conjugates(word) or _is_adverb(word) or _ONLY_ADJECTIVE.fullmatch(word):
        return False
    if word.endswith("ndo") and verbs.conjugates(word.removesuffix("ndo") + "r"):
        return False
    if listed != word and verbs.conjugates(listed):  # "falou" has no plural, and "fala" has
        own, verb = _frequency(word), _frequency(listed)
        return own > 20 * verb or (_frequency(nominals.plural(word)) * 30 > own > verb / 3)
    if listed != word and word.endswith("s"):
        return False
    if _has_adverb(listed) and not word.endswith("ica"):  # "música" and "política" are nouns too
        return False
    plural = nominals.plural(word)
    return bool(listed_lemma("pt", plural) or _frequency(plural))


def _is_adjective(word: str) -> bool:
    word = word.rpartition("-")[2]
    listed, feminine = listed_lemma("pt", word), nominals.feminine(word)
    if verbs.conjugates(word) or _is_adverb(word) or not (listed or _frequency(word)):
        return False
    if word.endswith("a") and not word.endswith(("ista", "cola", "cida")):
        return False
    if _has_adverb(word):
        return True
    if listed and verbs.conjugates(listed) and word == verbs.conjugate(listed, "participle"):
        return True
    if feminine != word:
        paired = listed_lemma("pt", feminine) == word and not word.endswith("ão")
        return paired or bool(_ADJECTIVE.fullmatch(word) and _frequency(feminine))
    return bool(listed == word and _ADJECTIVE.fullmatch(word))
