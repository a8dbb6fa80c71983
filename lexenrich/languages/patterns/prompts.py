"""Filling a pattern with words, so that articles agree and users' text stays text."""

import re
from itertools import takewhile
from typing import NamedTuple

from lexenrich.languages.patterns.template import FORMS, Pattern, Slot, pieces
from lexenrich.languages.protocol import Language
from lexenrich.languages.tokens import clauses
from lexenrich.records import Relation

DEFINITION_WORDS = 25
EXAMPLE_WORDS = 40


class Prompt(NamedTuple):
    """The text on each side of the blank. It holds no mask token, so a word cannot forge one."""

    before: str
    after: str
    answer: str = ""  # the candidate as it would stand in the blank; empty in an open prompt

    def __str__(self) -> str:
        return f"{self.before}{self.answer or '____'}{self.after}"


def fill(
    pattern: Pattern,
    language: Language,
    pos: str,
    word: str,
    *,
    answer: str | None = None,
    definition: str = "",
    example: str = "",
    hypernym: str = "",
    english: str = "",
    adverb: str = "",
) -> list[Prompt]:
    """One prompt for each form of the mask's determiner, or none if a value that it needs is missing.

    `{A word} is {a mask}.` gives "A dog is a ____." and "A dog is an ____."; with the answer
    `animal`, only the second.
    """
    parts = pieces(pattern.text)
    needs = pattern.needs
    values = {"word": word, "hypernym": hypernym, "english": english, "adverb": adverb}
    if "definition" in needs:
        values["definition"] = first_clause(definition)
    if "example" in needs:
        values["example"] = " ".join(example.split()[:EXAMPLE_WORDS]).strip('"“”. ')
    if pos not in pattern.pos or not all(values[name].strip() for name in needs):
        return []

    same = ""
    if any(isinstance(part, Slot) and part.name == "example" and part.form for part in parts):
        sentence = values["example"]
        found = _locate(language, pos, word, sentence)
        if not found:
            return []
        start, end, same = found
        values |= {"before": sentence[:start], "inside": sentence[start:end], "after": sentence[end:]}

    def render(part: str | Slot) -> str:
        if isinstance(part, str):
            return part
        if part.name == "example" and part.form:
            text = values["inside" if part.form == "word" else part.form]
        else:
            lemma = " ".join(values[part.name].split())
            text = language.inflect(lemma, pos, part.form) if part.form else lemma
            if part.determiner:
                text = f"{language.agree(part.determiner, lemma, pos)[0]} {text}"
        return _capitalised(text, part.capital)

    left = list(takewhile(lambda part: isinstance(part, str) or part.name != "mask", parts))
    mask, *right = parts[len(left) :]
    assert isinstance(mask, Slot)
    before, after = "".join(map(render, left)), "".join(map(render, right))

    mask_pos = "r" if pattern.relation is Relation.MANNER else pos
    form = same if mask.form == "same" else mask.form
    shown = language.inflect(answer, mask_pos, form) if answer and form else answer or ""
    if not mask.determiner:
        return [Prompt(before, after, _capitalised(shown, mask.capital))]
    return [
        Prompt(f"{before}{_capitalised(determiner, mask.capital)} ", after, shown)
        for determiner in language.agree(mask.determiner, answer or None, mask_pos)
    ]


def first_clause(definition: str) -> str:
    """What a prompt quotes of a definition: no bracketed asides, later clauses or full stop."""
    words = next(clauses(definition), (0, ""))[1].split()[:DEFINITION_WORDS]
    return " ".join(words).replace(" ,", ",").strip(".,: ")


def _capitalised(text: str, capital: bool) -> str:
    return text[:1].upper() + text[1:] if capital else text


def _locate(language: Language, pos: str, word: str, sentence: str) -> tuple[int, int, str] | None:
    """Where a sentence uses a word, and in which form."""
    for form in ("", *FORMS) if word else ():
        written = language.inflect(word, pos, form) if form else word
        if match := re.search(rf"(?<![\w-]){re.escape(written)}(?![\w-])", sentence, re.IGNORECASE):
            return match.start(), match.end(), form
    return None
