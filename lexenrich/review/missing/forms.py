"""What one written form is: a word of the wordnet, a lemma that it lacks, or nothing that it would want."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple, cast

from lexenrich import references
from lexenrich.languages import get_language
from lexenrich.languages.affixes import swap_endings
from lexenrich.languages.dictionary import listed_lemma
from lexenrich.languages.frequency import per_million
from lexenrich.languages.vocabulary import Vocabulary
from lexenrich.records import POS_NAMES
from lexenrich.references import Sense
from lexenrich.review.missing.prose import PROSE, Prose
from lexenrich.review.missing.strays import Strays
from lexenrich.wordnet.view import View

_WORD = re.compile(r"[^\W\d_]{2,}(?:-[^\W\d_]+)*|[^\W\d_](?:-[^\W\d_]+)+")
_NO_WORD = re.compile(r"[lx]*(?:ix|iv|v?i{0,3})|[b-df-hj-np-tv-xz]+|.*(.)\1\1.*")  # a numeral, or a noise
_SHORTEST = 3  # letters
_OUT_OF_USE = re.compile(
    "obsolete|archaic|misspelling|misconstruction|nonstandard|dialect|pronunciation-spelling"
)


class MissingWord(NamedTuple):
    lemma: str
    pos: str
    count: int  # type: ignore[assignment]  # in the texts; with none, in a billion words of the language
    sentences: tuple[str, ...] = ()
    meaning: str = ""  # a dictionary's first sense, to read and never to copy


class Reading(NamedTuple):
    lemma: str
    pos: str


class Forms:
    """Forms are given in lower case. Each is worked out once."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.language = get_language(view.language, view.knows)
        self.vocabulary = cast(Vocabulary, self.language)  # its grammar, and its inflections of unknown words
        self.code = self.language.code
        self.references = references.installed(self.code)
        self.dictionary = self.references.dictionary(self.code)
        self.prose = PROSE.get(self.code, Prose())
        self.strays = Strays(self.code, self.prose.foreign)
        self._by_dictionary = get_language(self.code, lambda lemma, pos: bool(self.live_senses(lemma, pos)))
        self.known_lemmas = cache(self._known_lemmas)
        self.readings = cache(self._readings)
        self.chief_reading = cache(self._chief_reading)
        self.hidden_noun = cache(self._hidden_noun)
        self.is_lacking = cache(self._is_lacking)

    def is_function_word(self, form: str) -> bool:
        return self.language.is_function_word(form) or form in self.prose.unwanted

    def live_senses(self, lemma: str, pos: str | None = None) -> list[Sense]:
        """The dictionary's senses that are in use, and that are no name, inflection or old spelling."""
        return [
            sense
            for sense in self._senses(lemma)
            if sense.pos in (pos or "nvar") and sense.pos in POS_NAMES and not sense.form_of
            if not any(map(_OUT_OF_USE.search, sense.tags))
        ]

    def meaning(self, lemma: str, pos: str) -> str:
        return next((sense.gloss for sense in self.live_senses(lemma, pos) if sense.gloss), "")

    def is_listed(self, lemma: str) -> bool:
        """Whether a dictionary, the thesaurus or the lemmatiser's word list has it in lower case."""
        if self.live_senses(lemma) or listed_lemma(self.code, lemma) == lemma:
            return True
        return any(lemma in group for group in self.references.thesaurus.groups(lemma))

    def may_be_a_name(self, form: str) -> bool:
        """Whether it is listed with a capital too, as `john` and `silva` are."""
        if listed_lemma(self.code, form.capitalize()) == form.capitalize():
            return True
        return any(sense.pos == "name" for sense in (self.dictionary.senses(form) if self.dictionary else ()))

    def _is_lacking(self, form: str) -> bool:
        """Whether it has the shape of a content word, and the wordnet has nothing that it is a form of."""
        if len(form) < _SHORTEST or not _WORD.fullmatch(form) or _NO_WORD.fullmatch(form):
            return False
        if self.is_function_word(form) or self.known_lemmas(form) or self._is_playful(form):
            return False
        respelt = (form.replace("-", " "), form.replace("-", "")) if "-" in form else ()
        return not any(map(self.known_lemmas, respelt))

    def guesses(self, form: str, is_used: Callable[[str], bool] = lambda form: False) -> list[Reading]:
        """For a form that no list has: by its ending, and by the other forms that the same text uses."""
        if "-" in form or len(form) <= _SHORTEST or self._senses(form) or self.may_be_a_name(form):
            return []
        if form in self.strays or ((listed := listed_lemma(self.code, form)) and not self.is_lacking(listed)):
            return []
        own = per_million(self.code, form)
        inflected = [
            reading
            for reading in self.as_inflection(form, "nva")
            if is_used(reading.lemma) or per_million(self.code, reading.lemma) * 10 > own > 0
        ]
        inflected.sort(key=lambda each: (not is_used(each.lemma), -per_million(self.code, each.lemma)))
        return self._if_lacking(inflected or self._by_shape(form) or self._by_ending(form))

    def as_inflection(self, form: str, parts_of_speech: str) -> list[Reading]:
        """The lemmas that its ending allows, with those of an unusual shape last."""
        found = (Reading(base, pos) for pos in parts_of_speech for base in self.vocabulary.bases(form, pos))
        return sorted(found, key=lambda each: bool(re.search(self.prose.unlikely_lemma, each.lemma)))

    def _hidden_noun(self, form: str) -> Reading | None:
        """A noun that the wordnet lacks and that is spelt as a form of one of its verbs, as `venda` is."""
        known = self.known_lemmas(form)
        if not known or self.is_function_word(form) or any(x.pos != "v" or x.lemma == form for x in known):
            return None
        nouns = self._by_dictionary.lemmas(form, "n") or [self.language.guess_lemma(form, "n") or ""]
        noun, verb = nouns[-1], known[0].lemma
        derived = [self.language.inflect(verb, "v", each) for each in ("gerund", "participle")]
        if len(noun) <= _SHORTEST or self.view.knows(noun) or any(noun[:-1] == each[:-1] for each in derived):
            return None
        return Reading(noun, "n") if self.live_senses(noun, "n") or listed_lemma(self.code, noun) else None

    def chief_pos(self, form: str) -> str:
        return reading.pos if (reading := self.chief_reading(form)) else ""

    def is_gradable(self, adjective: str) -> bool:
        """Whether it describes, as `red` and `difficult` do, rather than classifies, as `nuclear` does."""
        senses = [self.view[id] for id in self.view.senses(adjective, "a")]
        return bool(senses) and not any(synset.lexfile == "adj.pert" for synset in senses)

    def _chief_reading(self, form: str) -> Reading | None:
        """What it most likely is inside a noun phrase, whether or not the wordnet has it."""
        if not (known := self.known_lemmas(form)):
            unknown = self.readings(form) or (self.guesses(form) if self.is_lacking(form) else ())
            return next(iter(unknown), None)

        def weight(reading: Reading) -> float:
            return len(self.view.senses(*reading)) * {"n": 1, "a": 1.5, "v": 0.3, "r": 1}[reading.pos]

        lemma, pos = max(known, key=weight)
        if pos == "v" and Reading(form, "n") in known and form != lemma:
            return Reading(form, "n")
        return Reading(self.language.guess_lemma(form, pos) or lemma, pos)

    def _known_lemmas(self, form: str) -> tuple[Reading, ...]:
        return tuple(Reading(lemma, pos) for pos in POS_NAMES for lemma in self.language.lemmas(form, pos))

    def _readings(self, form: str) -> list[Reading]:
        """The listed lemmas that the wordnet lacks and that a form may stand for, likeliest first."""
        if not self.is_lacking(form):
            return []
        senses = self._senses(form)
        if senses and (senses[0].pos in ("function", "other") or self._is_lesser_form(senses[0])):
            return []
        if found := list(dict.fromkeys(self._from_dictionary(form))):
            return self._if_lacking(found)
        found = self._if_lacking(self._from_lists(form))
        return [] if found and form in self.strays else found  # the slowest test comes last

    def _from_dictionary(self, form: str) -> Iterator[Reading]:
        for sense in self._senses(form):
            if sense.form_of and self.live_senses(sense.form_of[0], sense.pos):
                yield Reading(sense.form_of[0], sense.pos)
            elif sense in self.live_senses(form):
                yield Reading(form, sense.pos)
        for pos in POS_NAMES if self.dictionary else ():
            yield from (Reading(lemma, pos) for lemma in self._by_dictionary.lemmas(form, pos))

    def _from_lists(self, form: str) -> list[Reading]:
        if self._senses(form) or "-" in form:
            return []
        listed = listed_lemma(self.code, form)
        if listed and not (listed.islower() and self.is_lacking(listed)):
            return []
        if shaped := [reading for reading in self._by_shape(form) if self.is_listed(reading.lemma)]:
            return [self._commoner(form, reading, listed) for reading in shaped] if listed else shaped
        if listed == form:
            return self._by_ending(form)
        if not listed or per_million(self.code, listed) * 50 < per_million(self.code, form):
            return []  # the lemmatiser knows rare verbs, and gives them the forms of commoner words
        return [Reading(listed, pos) for pos in "nva" if listed in self.vocabulary.bases(form, pos)]

    def _commoner(self, form: str, shaped: Reading, listed: str) -> Reading:
        """By shape alone, "crossed" could as well be a form of the rare "crosse" as of the listed "cross"."""
        is_rarer = per_million(self.code, shaped.lemma) < per_million(self.code, listed)
        fits = is_rarer and shaped.lemma != form and listed in self.vocabulary.bases(form, shaped.pos)
        return Reading(listed, shaped.pos) if fits else shaped

    def _by_shape(self, form: str) -> list[Reading]:
        found = [Reading(lemma, pos) for pos in "rnav" if (lemma := self.language.guess_lemma(form, pos))]
        return sorted(found, key=lambda reading: self._telling_pos(reading.lemma) != reading.pos)

    def _by_ending(self, lemma: str) -> list[Reading]:
        """With no telling ending it is most likely a noun, unless its neighbours say otherwise."""
        telling = self._telling_pos(lemma)
        if not self.vocabulary.grammar.adjective_follows:
            return [Reading(lemma, pos) for pos in telling or "nv"]
        either = "an" if telling == "a" else telling or "na"  # such an adjective is a noun as well
        return [Reading(lemma, pos) for pos in either]

    def _telling_pos(self, lemma: str) -> str:
        return next((pos for ending, pos in self.prose.endings if lemma[_SHORTEST:].endswith(ending)), "")

    def _if_lacking(self, readings: list[Reading]) -> list[Reading]:
        """A form that may belong to a word of the wordnet is taken to."""
        return readings if all(self.is_lacking(reading.lemma) for reading in readings) else []

    def _senses(self, form: str) -> Sequence[Sense]:
        return (
            [sense for sense in self.dictionary.senses(form) if sense.word == form] if self.dictionary else ()
        )

    def _is_lesser_form(self, sense: Sense) -> bool:
        """An inflection of a word that the wordnet has, or a spelling that is much rarer than its own."""
        own = per_million(self.code, sense.word)
        commoner = [word for word in sense.alt_of if per_million(self.code, word.lower()) > own * 10]
        return any(self.known_lemmas(word.lower()) for word in (*sense.form_of, *commoner))

    def _is_playful(self, form: str) -> bool:
        """`comin` or `bonitinho`, which unlike `camisinha` are far rarer than their plain forms."""
        floor = per_million(self.code, form) * 15
        plain = swap_endings(form, self.prose.playful)
        return any(self.known_lemmas(word) and per_million(self.code, word) > floor for word in plain)
