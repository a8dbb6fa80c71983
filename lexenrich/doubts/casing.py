"""Which words of a member take a capital."""

import re

from lexenrich.doubts.forms import Forms
from lexenrich.languages import Language
from lexenrich.records import Synset, fold

WORD = re.compile(r"[^\W\d_]+")
_LONGEST_ACRONYM = 6
_LIVING = ("noun.animal", "noun.plant")  # where an unlisted word with a capital is Latin
_NUMERAL = re.compile("[IVX]+")


def is_name(synset: Synset) -> bool:
    """Whether the concept is one particular person, place or thing."""
    return bool(synset.linked("instance_hypernym"))


def is_common(synset: Synset) -> bool:
    """Whether its words are written in lower case, to judge by the English ones."""
    english = synset.english or synset.members
    if synset.english and synset.pos != "n":  # English alone gives a capital to `Polish`
        return True
    return not is_name(synset) and any(map(str.islower, english))


def recased(forms: Forms, grammar: Language, synset: Synset, member: str) -> str:
    """The member with the capitals that it should have: `Golfo de áden` is `Golfo de Áden`."""
    twins = [other for other in synset.members if fold(other) == fold(member)]
    if not synset.english:  # with no other side to go by, only a twin shows that a capital is stray
        lower = member.lower()
        stray = lower in twins and member == lower.capitalize() and not forms.listings(member)
        return lower if stray and not is_name(synset) else member
    if member in synset.english or (member.islower() and len(twins) == 1 and not is_name(synset)):
        return member
    if member.lower() in twins and not is_name(synset) and "-" in member and is_common(synset):
        return member.lower()  # `dragão-de-komodo` has no capital, though Komodo has
    if (
        not is_common(synset)
        and member != member.lower()
        and not member.isupper()
        and _is_listed_name(forms, member, twins)
    ):
        return member
    english = {fold(word): word for term in synset.english[::-1] for word in WORD.findall(term)}

    def recase(match: re.Match[str]) -> str:
        word, lower, first = match[0], match[0].lower(), not match.start()
        cases = [_cased_as(twin[slice(*match.span())], lower) for twin in twins if len(twin) == len(member)]
        in_english = english.get(fold(word), "")
        if acronym := next((x for x in (*cases, word) if _is_acronym(x, in_english)), None):
            return acronym
        capital = next((x for x in (word, *cases) if x[0].isupper()), lower)
        capital = capital.capitalize() if capital.isupper() else capital
        if not first and grammar.is_function_word(word):
            return lower
        if is_name(synset):
            if first and " " in member and forms.listings(lower):  # `rio Tejo` is as right as `Rio Tejo`
                return word
            return (
                capital.capitalize()
                if in_english.istitle() and capital.islower() and not forms.listings(lower)
                else capital
            )
        if not first and in_english.istitle() and not forms.listings(lower):
            return capital
        if not first and member[0].islower():  # whoever wrote `cavalo de Troia` meant it
            return word
        if not (first or _all_lower(synset) or member.lower() in twins):
            return capital if forms.listings(capital) else word
        if is_common(synset):
            taxon = first and synset.lexfile in _LIVING and lower not in cases
            proper = taxon or in_english.istitle() or forms.listings(capital)
            return word if proper and not forms.listings(lower) else lower
        if lower in cases and forms.listings(lower) and member.lower() in twins:  # `canadense`
            return lower
        return word if first or forms.listings(lower) else capital

    return WORD.sub(recase, member)


def _is_listed_name(forms: Forms, member: str, twins: list[str]) -> bool:
    return bool(forms.listings(member)) and not (member.lower() in twins and forms.listings(member.lower()))


def _all_lower(synset: Synset) -> bool:
    return all(map(str.islower, synset.english))


def _cased_as(model: str, word: str) -> str:
    return "".join(b.upper() if a.isupper() else b for a, b in zip(model, word, strict=False))


def _is_acronym(word: str, in_english: str) -> bool:
    """`ONU`, `pH`, `McCoy` and the `B` of `hepatite B` count, and a word that is merely shouted does not."""
    if len(word) == 1:
        return word.isupper() and (word == in_english or bool(_NUMERAL.fullmatch(word)))
    if word.isupper():
        return word == in_english or len(word) <= _LONGEST_ACRONYM
    return not word[1:].islower()
