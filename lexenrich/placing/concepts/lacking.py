"""The dictionary's senses that could be concepts that the wordnet lacks."""

import re
from collections.abc import Iterator

from lexenrich.evidence.senses import TAGS
from lexenrich.index.senses import SenseIndex
from lexenrich.languages import Language, get_language
from lexenrich.records import POS_NAMES, Relation
from lexenrich.references import Dictionary, Sense
from lexenrich.wordnet.view import View

_SHORTEST = 4  # letters: the frequency of a shorter word is mostly that of some abbreviation
_SENSES = 3  # of each word
_LONGEST_GLOSS = 400  # characters
# Things of the past, such as a trebuchet, are still spoken of. A tag may be "now-chiefly-dialectal".
_NOT_CURRENT = re.compile(
    "|".join(sorted((TAGS["dated"] - {"historical"}) | TAGS["faulty"] | TAGS["shortened"] | {"dialect"})),
    re.IGNORECASE,
)
_POINTS_ELSEWHERE = re.compile(
    r"\b(form|spelling|synonym|plural|participle|"
    r"abbreviation|initialism|clipping|ellipsis|diminutive) of \S+$"
    r"|^(such an?|short for|ellipsis of|clipping of|see|o mesmo que)\b|\b(surname|given name)\b",
    re.IGNORECASE,
)


def lacking_senses(index: SenseIndex, view: View) -> Iterator[Sense]:
    """The first current senses of the nouns and verbs that the wordnet has in no form or spelling.

    A phrase is left out, since a frequency list cannot tell whether it is in use.
    """
    grammar = get_language(view.language, view.knows)
    solid = {key.replace(" ", "").replace("-", "") for key in view.words.senses}
    for pos in Relation.HYPERNYM.parts_of_speech:
        part = index.part(pos)
        for word in dict.fromkeys(index.at(place).word for place in range(part.start, part.stop)):
            if word not in solid and _is_new_word(index.dictionary, grammar, view, word, pos):
                senses = [x for x in index.senses(word, pos) if x.word == word and index.places[x.row] >= 0]
                yield from [x for x in senses if _is_concept(x)][:_SENSES]


def sense_number(dictionary: Dictionary, sense: Sense) -> int:
    """Which of its word's senses in its part of speech this is, from 1."""
    return dictionary.senses(sense.word, sense.pos).index(sense) + 1


def numbered_sense(dictionary: Dictionary, word: str, pos: str, number: int) -> Sense:
    return dictionary.senses(word, pos)[number - 1]


def _is_new_word(dictionary: Dictionary, grammar: Language, view: View, word: str, pos: str) -> bool:
    if len(word) < _SHORTEST or not (word.isalpha() and word.islower()) or grammar.is_function_word(word):
        return False
    if any(grammar.lemmas(word, other) for other in POS_NAMES):
        return False  # its frequency is that of the word that the wordnet has
    first = dictionary.senses(word)[0]
    if first.form_of or first.pos not in POS_NAMES:
        return False
    return not any(view.knows(variant, pos) for variant in grammar.variants(word, pos))


def _is_concept(sense: Sense) -> bool:
    """A gloss of a word or two gives a synonym, and so speaks for a missing member."""
    return (
        len(sense.gloss.split()) > 2
        and len(sense.gloss) <= _LONGEST_GLOSS
        and not any(map(_NOT_CURRENT.search, sense.tags))
        and not _POINTS_ELSEWHERE.search(sense.gloss.rstrip("."))
    )
