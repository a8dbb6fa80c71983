"""Rules that find what is amiss in how a member is written. The trees say how far to trust each."""

import re
from enum import Enum
from itertools import takewhile
from typing import NamedTuple

from rapidfuzz.distance import OSA

from lexenrich.doubts.casing import is_common, recased
from lexenrich.doubts.forms import Forms
from lexenrich.evidence.capitals import WORD
from lexenrich.index.words import zipf
from lexenrich.languages import Language, get_language
from lexenrich.languages.dictionary import listed_lemma
from lexenrich.records import Synset, fold, lemma_key
from lexenrich.wordnet.view import View

_ASIDE = re.compile(r"\s+[(\[].*?[)\]](?!\S)|^[(\[].*?[)\]]\s+|\([^\W\d]+\)$|\{.*\}|[!?;:,*]+$")
_RARE = 2.5  # the `zipf` below which an unlisted word may be a slip
_SHORTEST_SLIP = 5  # letters: shorter strings are nearly all one letter from some word


class Fault(Enum):
    """Each value says what the member does wrong."""

    ASIDE = "holds a note or a mark that is no part of the word"
    ENGLISH = "looks like English left untranslated"
    ACCENT = "has a wrong or missing accent"
    MISSPELLING = "looks misspelt"
    PLURAL = "is a plural"
    INFLECTION = "is an inflected form"
    SPACING = "has the wrong spaces or hyphens"
    CAPITAL = "has a stray capital"
    LOWER_CASE = "lacks a capital"


class Mend(NamedTuple):
    member: str
    correction: str  # the member itself, if it has no fault or no correction is known
    faults: tuple[Fault, ...]

    @property
    def is_of_case(self) -> bool:
        """Whether letter case is its only fault."""
        return self.faults in ((Fault.CAPITAL,), (Fault.LOWER_CASE,))


def mend_members(forms: Forms, view: View, id: str) -> list[Mend]:
    synset = view[id]
    return list(map(_Mender(forms, get_language(view.language, view.knows), synset).mend, synset.members))


def bare(word: str) -> str:
    """The word without its spaces, hyphens and full stops."""
    return word.replace(" ", "").replace("-", "").replace(".", "")


class _Mender:
    def __init__(self, forms: Forms, grammar: Language, synset: Synset) -> None:
        self._forms, self._grammar, self._synset = forms, grammar, synset
        self._keys = [lemma_key(member) for member in synset.members]
        self._folded = {key: fold(key) for key in self._keys}

    def mend(self, member: str) -> Mend:
        """Faults add up: `Matérias Primas` is a plural, lacks a hyphen and has stray capitals."""
        word, faults = member, []
        for fault, rule in (
            (Fault.ASIDE, self._without_aside),
            (Fault.ACCENT, self._reaccented),
            (Fault.MISSPELLING, self._respelt),
            (Fault.PLURAL, self._singular),
            (Fault.INFLECTION, self._uninflected),
            (Fault.SPACING, self._respaced),
        ):
            if (mended := rule(word)) != word:
                word = mended
                faults.append(fault)
            if fault is Fault.ACCENT and self._is_english(word):
                return Mend(member, self._translated(word) or member, (*faults, Fault.ENGLISH))
        if (cased := recased(self._forms, self._grammar, self._synset, word)) != word:
            stray = any(a.isupper() and b.islower() for a, b in zip(word, cased, strict=False))
            faults.append(Fault.CAPITAL if stray else Fault.LOWER_CASE)
        return Mend(member, cased, tuple(faults))

    def _without_aside(self, word: str) -> str:
        """The mark that ends a name, such as `Yahoo!`, is part of it."""
        plain = _ASIDE.sub("", word).strip()
        exclaims = word in (f"{plain}!", f"{plain}?") and word[0].isupper()
        if word in self._synset.english or (exclaims and not is_common(self._synset)):
            return word
        return plain or word

    def _is_english(self, word: str) -> bool:
        key, forms = lemma_key(word), self._forms
        if not any(key == term.lower() and term[0].islower() for term in self._synset.english):
            return False
        return not forms.is_listed(key) and any(
            zipf(part, "en") > forms.zipf(part) + 0.7
            and listed_lemma("en", part)
            and not forms.is_listed(part)
            for part in WORD.findall(key)
        )

    def _translated(self, word: str) -> str:
        """A member that says it already, or else the dictionary's translation, or a cognate in use."""
        key, synset, forms = lemma_key(word), self._synset, self._forms
        listed = [x.word for x in forms.references.translations(key, synset.pos) if x.word.lower() != key]
        cognates = (
            x for guess in self._grammar.cognates(key, synset.pos)[:8] for x in forms.accentings(guess)
        )
        fellows = [
            x for x in synset.members if x.islower() and x not in synset.english and forms.is_listed(x)
        ]
        found = [*(x for x in listed if x in fellows), *fellows, *listed] or cognates
        return next((recased(forms, self._grammar, synset, x) for x in found if x != key), "")

    def _reaccented(self, word: str) -> str:
        """`ônibus` and `ónibus` are both right, and so are `avó` and `avô`."""
        forms, key = self._forms, lemma_key(word)
        folded = self._folded.get(key) or fold(key)
        twins = [other for other, theirs in self._folded.items() if theirs == folded and other != key]
        if not twins and (not self._synset.english or word in self._synset.english) and forms.code == "en":
            return word
        if not twins and forms.is_listed(key) and key.isalpha():
            return word
        theirs = [part for twin in twins for part in WORD.findall(twin)]

        def reaccent(match: re.Match[str]) -> str:
            part = match[0].lower()
            rivals = [other for other in theirs if other != part and fold(other) == fold(part)]
            if not (forms.is_listed(part) or word in self._synset.english):
                rivals += [x for x in forms.accentings(part) if forms.zipf(x) > forms.zipf(part) + 0.3]
            if word[0].isupper() and not is_common(self._synset):
                best = self._name_among([part, *rivals])
            elif forms.listings(part):  # `secretaria` is a word, but beside `secretária` it lost an accent
                best = max([part, *rivals], key=forms.zipf) if part.isascii() else part
            else:
                best = max(
                    [part, *rivals], key=lambda x: (forms.is_listed(x), not x.isascii(), forms.zipf(x))
                )
            return match[0] if best == part or self._is_variant(part, best) else _as_cased(match[0], best)

        return WORD.sub(reaccent, word)

    def _name_among(self, spellings: list[str]) -> str:
        """Word lists hold many names as English writes them, so an accent is believed, unless no list has
        it and the dictionary's translation of this very name lacks it."""
        forms = self._forms
        accented = max(spellings, key=lambda x: (not x.isascii(), forms.is_listed(x)))
        if len(spellings) == 1 or forms.is_listed(accented):
            return accented
        translations = (x for term in self._synset.english for x in forms.references.translations(term))
        given = {part for x in translations for part in WORD.findall(x.word.lower())}
        return max([accented, *spellings], key=given.__contains__)

    def _is_variant(self, word: str, other: str) -> bool:
        """Whether the two are regional spellings of one word."""
        variants = self._grammar.variants
        return other in variants(word, self._synset.pos) or word in variants(other, self._synset.pos)

    def _respelt(self, word: str) -> str:
        forms, synset = self._forms, self._synset
        variant_of_a_name = forms.code == "en" and not word.islower()  # `Hayti` is there on purpose
        if word in synset.english or variant_of_a_name or any(map(str.isdigit, word)):
            return word

        def respell(match: re.Match[str]) -> str:
            part = match[0].lower()
            if len(part) < _SHORTEST_SLIP or forms.zipf(part) >= _RARE or forms.is_listed(part):
                return match[0]
            if any(part in text.lower() for text in (*synset.english, synset.definition)):
                return match[0]
            if any(part == bare(key) != key for key in self._keys):  # `lockring` is `lock ring`
                return match[0]
            near = [x for key in self._keys for x in WORD.findall(key) if _is_slip_for(part, x)]
            if not near and is_common(synset) and word.islower():
                near = [x for x, _ in forms.resources.word_index.spelt_like(part, 4) if _is_slip_for(part, x)]
                near = [x for x in near if forms.zipf(x) > forms.zipf(part) + 1 and x[-1] == part[-1]]
                near = [x for x in near if " " in word or self._grammar.guess_lemma(x, synset.pos) == x]
            if near:  # a fellow is likelier, though it is further off: `realine` is `realign`
                near = [x for x in self._keys if _is_slip_for(part, x, 2)] or near
            best = max(filter(forms.is_listed, near), key=forms.zipf, default="")
            return _as_cased(match[0], best) if best and not self._is_variant(part, best) else match[0]

        respelt = WORD.sub(respell, word)
        # A listed phrase such as `danse du ventre` is foreign, and so is one with two words to respell.
        changed = sum(a != b for a, b in zip(word.split(), respelt.split(), strict=False))
        is_foreign = changed > 1 or (changed and forms.is_listed(word))
        return word if is_foreign else respelt

    def _singular(self, word: str) -> str:
        synset, grammar, key = self._synset, self._grammar, lemma_key(word)
        if synset.pos not in "na" or word in synset.english:
            return word
        bases = [x for x in grammar.lemmas(key, synset.pos) if x != key and self._is_plural_of(key, x)]
        if twin := next((base for base in bases if base in self._keys), None):
            return self._member(twin)
        if not synset.english or synset.linked("instance_hypernym") or _has_plural(synset.english):
            return word
        # The words that agree with the head come before any preposition: `vias rápidas de acesso`.
        parts = word.split()
        singulars = [*map(self._listed_singular, takewhile(lambda x: not grammar.is_function_word(x), parts))]
        if not (singulars and all(singulars)):
            return word
        return " ".join([*map(_as_cased, parts, singulars, strict=False), *parts[len(singulars) :]])

    def _listed_singular(self, word: str) -> str:
        key, code = word.lower(), self._forms.code
        bases = () if self._is_headword(key) else (listed_lemma(code, key), key.removesuffix("s"))
        return next((x for x in bases if x and listed_lemma(code, x) and self._is_plural_of(key, x)), "")

    def _is_plural_of(self, key: str, base: str) -> bool:
        pairs = [(a, b) for a, b in zip(key.split(), base.split(), strict=False) if a != b]
        return bool(pairs) and all(self._grammar.inflect(b, "n", "plural") == a for a, b in pairs)

    def _is_headword(self, key: str) -> bool:
        """As `óculos` and `férias` are, for all that they look like plurals."""
        return listed_lemma(self._forms.code, key) == key

    def _uninflected(self, word: str) -> str:
        """A feminine adjective, or a verb that is no infinitive."""
        synset, key = self._synset, lemma_key(word)
        if self._forms.code == "en" and synset.pos == "a":  # `older` has senses of its own
            return word
        if synset.pos not in "av" or " " in key or key.endswith("-se") or self._is_headword(key):
            return word
        bases = [base for base in self._grammar.lemmas(key, synset.pos) if base != key]
        if twin := next((base for base in bases if base in self._keys), None):
            return self._member(twin)
        listed = listed_lemma(self._forms.code, key)
        return listed if synset.english and listed and listed in bases else word

    def _respaced(self, word: str) -> str:
        """A listed spelling is right, and a run-together one is not. English has all of them on purpose."""
        key, forms = lemma_key(word), self._forms
        letters = bare(key)
        twins = [other for other in self._keys if other != key and bare(other) == letters]
        if (
            forms.code == "en"
            or word in self._synset.english
            or (letters == key and not twins)
            or forms.is_listed(word)
        ):
            return word
        if self._synset.english and is_common(self._synset) and forms.listings(key.replace(" ", "-")):
            return word.replace(" ", "-")
        if not twins:
            return word
        if listed := [twin for twin in map(self._member, twins) if forms.is_listed(twin)]:
            return listed[0]
        return self._member(twins[0]) if key == letters and not forms.zipf(key) else word

    def _member(self, key: str) -> str:
        members = self._synset.members
        return key if key in members else members[self._keys.index(key)]


def _is_slip_for(word: str, other: str, slips: int = 1) -> bool:
    return OSA.distance(word, other, score_cutoff=slips) <= slips and fold(word) != fold(other)


def _has_plural(english: tuple[str, ...]) -> bool:
    words = (word for term in english for word in term.lower().split())
    return any(word.endswith("s") and listed_lemma("en", word) not in (word, None) for word in words)


def _as_cased(model: str, word: str) -> str:
    if model.isupper() and len(model) > 1:
        return word.upper()
    return word[:1].upper() + word[1:] if model[:1].isupper() else word
