"""Finds known pairs in text, and turns the words around them into patterns."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from functools import cache
from typing import NamedTuple

from lexenrich.languages import Language
from lexenrich.records import Relation

_TOKEN = re.compile(r"\w+(?:['’-]\w+)*|[^\w\s]")
_USABLE = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*|[,:;]")
_ARTICLES = {"en": {"a": "a", "an": "a"}, "pt": {"um": "um", "uma": "um", "o": "o", "a": "o"}}
_FORMS = {"n": ("plural",), "v": ("gerund", "third", "past"), "a": ("plural", "feminine"), "r": ()}
_GAP = 5
_LONGEST = 200  # tokens of a sentence that are read
_FEWEST_PAIRS = 3


class Found(NamedTuple):
    text: str
    pairs: int  # the distinct known pairs that it joined
    share: float  # of all its occurrences between two words of the right kind


class _Word(NamedTuple):
    lemma: str
    form: str


def harvest(
    sentences: Iterable[str],
    answers: Mapping[str, Set[str]],
    language: Language,
    relation: Relation,
    pos: str,
) -> list[Found]:
    """Best first: a good pattern joins many known pairs, and little else."""
    wanted = "r" if relation is Relation.MANNER else pos
    read = cache(lambda token, pos: _read(language, token, pos))
    joined: dict[tuple[str, ...], set[tuple[str, str]]] = defaultdict(set)
    seen: Counter[tuple[str, ...]] = Counter()
    for sentence in sentences:
        tokens = _TOKEN.findall(sentence.lower())[:_LONGEST]
        for at, token in enumerate(tokens):
            if (word := read(token, pos)) and word.lemma in answers:
                for other in range(max(0, at - _GAP - 1), min(len(tokens), at + _GAP + 2)):
                    if other != at and (mask := read(tokens[other], wanted)) and mask.lemma != word.lemma:
                        slots = {at: _slot("word", word.form), other: _slot("mask", mask.form)}
                        right = mask.lemma in answers[word.lemma]
                        for frame in _frames(tokens, slots, language):
                            seen[frame] += 1
                            if right:
                                joined[frame].add((word.lemma, mask.lemma))
    found: dict[str, Found] = {}
    for frame, pairs in sorted(joined.items(), key=lambda item: -len(item[1])):
        if len(pairs) >= _FEWEST_PAIRS and len({mask for _, mask in pairs}) >= _FEWEST_PAIRS:
            text = _written(frame, _ARTICLES.get(language.code, {}) if pos == "n" else {})
            found.setdefault(text, Found(text, len(pairs), len(pairs) / seen[frame]))
    return sorted(found.values(), key=lambda each: (-_promise(each), each.text))


def _promise(found: Found) -> float:
    """A high share of a few pairs may be luck, so it is shrunk."""
    return found.share * math.log(found.pairs) * found.pairs / (found.pairs + 5)


def _read(language: Language, token: str, pos: str) -> _Word | None:
    """Only a form that a pattern can ask for."""
    if len(token) < 3 or language.is_function_word(token):
        return None
    for lemma in language.lemmas(token, pos):
        for form in ("", *_FORMS[pos]):
            if token == (language.inflect(lemma, pos, form) if form else lemma):
                return _Word(lemma, form)
    return None


def _slot(name: str, form: str) -> str:
    return f"{{{name}:{form}}}" if form else f"{{{name}}}"


def _frames(tokens: Sequence[str], slots: dict[int, str], language: Language) -> Iterator[tuple[str, ...]]:
    """The stretch from one word to the other, and the same with the function word that leads into it."""
    first, last = sorted(slots)
    between = tokens[first + 1 : last]
    if between and all(map(_USABLE.fullmatch, between)):
        yield (frame := (slots[first], *between, slots[last]))
        if first and tokens[first - 1].isalpha() and language.is_function_word(tokens[first - 1]):
            yield tokens[first - 1], *frame


def _written(frame: Sequence[str], articles: Mapping[str, str]) -> str:
    """An article moves into its slot, where it will agree with whatever fills it."""
    parts: list[str] = []
    for part in frame:
        if part in ("{word}", "{mask}") and parts and parts[-1] in articles:
            part = f"{{{articles[parts.pop()]} {part[1:]}"
        parts.append(part)
    text = re.sub(r" (?=[,:;])", "", " ".join(parts))
    return re.sub(r"[^\W\d_]", lambda letter: letter[0].upper(), text, count=1) + "."
