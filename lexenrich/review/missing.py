"""The words and set phrases that a wordnet lacks."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from lexenrich.languages import get_language
from lexenrich.languages.tokens import tokenize
from lexenrich.text import read_text
from lexenrich.wordnet.view import View


class MissingWord(NamedTuple):
    lemma: str
    pos: str
    count: int  # type: ignore[assignment]
    sentences: tuple[str, ...] = ()
    meaning: str = ""  # a dictionary's first sense, to read and never to copy


def missing_words(view: View, files: Sequence[Path], top: int | None = None) -> list[MissingWord]:
    language = get_language(view.language, view.knows)
    lines = [line for file in files for line in read_text(file).splitlines()]
    forms = [(token.word, line) for line in lines for token in tokenize(line)]
    unknown = Counter(form for form, _ in forms if not any(language.lemmas(form, pos) for pos in "nvar"))
    seen = dict(forms)
    found = [(language.guess_lemma(form, "n"), n, seen[form]) for form, n in unknown.most_common()]
    return [MissingWord(lemma, "n", n, (line,)) for lemma, n, line in found if lemma][:top]
