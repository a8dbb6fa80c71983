"""Which words of a member take a capital. The English members and the member's twins show the way."""

import re

from lexenrich.doubts.forms import Forms
from lexenrich.evidence.capitals import LIVING, WORD
from lexenrich.languages import Language
from lexenrich.records import Synset, fold

_LONGEST_ACRONYM = 6
_NUMERAL = re.compile("[IVX]+")


def is_name(synset: Synset) -> bool:
    """Whether the concept is one particular person, place or thing."""
    return bool(synset.linked("instance_hypernym"))


def is_common(synset: Synset) -> bool:
    """Whether its words are written in lower case, to judge by the English ones."""
    if synset.english and synset.pos != "n":  # English alone gives a capital to `Polish`
        return True
    return not is_name(synset) and any(map(str.islower, synset.english or synset.members))


def recased(forms: Forms, grammar: Language, synset: Synset, member: str) -> str:
    """The member with the capitals that it should have: `Golfo de áden` is `Golfo de Áden`."""
    cased = _by_rule(forms, grammar, synset, member)
    if cased == member or cased in synset.members:
        return cased
    # A twin that is right already knows more than the rules do: `contador Geiger`.
    twins = (other for other in synset.members if other.lower() == member.lower() != other)
    return next((x for x in twins if _by_rule(forms, grammar, synset, x) == x), cased)


def _is_taxon(forms: Forms, synset: Synset, member: str) -> bool:
    """A genus such as `Mangifera`, which the English wordnet has, or a species of one."""
    genus, *rest = member.split() or [""]
    if (
        synset.lexfile not in (*LIVING, "noun.food")
        or not genus.istitle()
        or member.lower() in synset.members
    ):
        return False
    is_ordinary = forms.is_listed(genus) and all(map(forms.is_listed, rest))
    if is_ordinary or len(rest) > 1 or not all(map(str.islower, rest)):
        return False
    english = forms.resources.base.english
    return any(genus in english[id].members for id in english.senses(genus, "n"))


def _by_rule(forms: Forms, grammar: Language, synset: Synset, member: str) -> str:
    twins = [x for x in synset.members if x == member or (len(x) == len(member) and fold(x) == fold(member))]
    lower = member.lower()
    if not synset.english:  # with no other side to go by, only a twin shows that a capital is stray
        stray = lower in twins and member == lower.capitalize() and not forms.listings(member)
        return lower if stray and len(member) > 2 and not is_name(synset) else member
    if member in synset.english or (member == lower and len(twins) == 1 and not is_name(synset)):
        return member
    if _is_taxon(forms, synset, member):
        return member
    if lower in twins and "-" in member and is_common(synset):
        return lower  # `dragão-de-komodo` has no capital, though Komodo has
    is_listed_name = member.istitle() and forms.listings(member) and not is_common(synset)
    if is_listed_name and not (lower in twins and forms.listings(lower)):
        return member
    cased = WORD.sub(lambda match: _recased_word(forms, grammar, synset, twins, match), member)
    name = _closing_name(forms, member) if cased != member else ""
    return cased[: len(cased) - len(name)] + name


def _closing_name(forms: Forms, member: str) -> str:
    """A listed name of ordinary words keeps its capitals, as in `condado do Reino Unido`."""
    parts = member.split(" ")
    endings = (" ".join(parts[at:]) for at in range(1, len(parts) - 1) if parts[at].istitle())
    return next((x for x in endings if forms.listings(x) and not forms.listings(x.lower())), "")


def _recased_word(
    forms: Forms, grammar: Language, synset: Synset, twins: list[str], match: re.Match[str]
) -> str:
    member, word, lower, first = match.string, match[0], match[0].lower(), not match.start()
    cases = [_cased_as(twin[slice(*match.span())], lower) for twin in twins]
    english = (other for term in synset.english for other in WORD.findall(term))
    in_english = next((other for other in english if fold(other) == fold(word)), "")
    if acronym := next((x for x in (*cases, word) if _is_acronym(x, in_english)), None):
        return acronym
    if not first and grammar.is_function_word(word):
        return lower
    # A word is given a capital only if it has one here or in a twin, or is a name in English.
    capital = lower.capitalize() if any(x[:1].isupper() for x in (word, *cases)) else lower
    ordinary, has_lower_twin = forms.listings(lower), member.lower() in twins
    if is_name(synset):
        if first and " " in member and ordinary:  # `rio Tejo` is as right as `Rio Tejo`
            return word
        return lower.capitalize() if in_english.istitle() and not ordinary else capital
    if not first:
        if in_english.istitle() and not ordinary:
            return capital
        if member[0].islower():  # whoever wrote `cavalo de Troia` meant it
            return word
        if not (has_lower_twin or all(map(str.islower, synset.english))):
            return capital if forms.listings(capital) else word
    if is_common(synset):
        taxon = first and synset.lexfile in LIVING and lower not in cases
        return word if not ordinary and (taxon or in_english.istitle() or forms.listings(capital)) else lower
    if ordinary and has_lower_twin:  # `canadense`, for all that `Canadian` has a capital
        return lower
    return word if first or ordinary else capital


def _cased_as(model: str, word: str) -> str:
    return "".join(b.upper() if a.isupper() else b for a, b in zip(model, word, strict=False))


def _is_acronym(word: str, in_english: str) -> bool:
    """`ONU`, `pH`, `McCoy` and the `B` of `hepatite B` count, and a word that is merely shouted does not."""
    if len(word) == 1:
        return word.isupper() and (word == in_english or bool(_NUMERAL.fullmatch(word)))
    if word.isupper():
        return word == in_english or len(word) <= _LONGEST_ACRONYM
    return word[1:] != word[1:].lower()
