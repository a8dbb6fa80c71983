"""The words and set phrases that a wordnet lacks. Finding them takes word lists, and no model."""

from collections.abc import Sequence
from pathlib import Path

from lexenrich.index.corpus import read_sentences
from lexenrich.review.missing.forms import Forms, MissingWord
from lexenrich.review.missing.frequent import missing_from_language
from lexenrich.review.missing.texts import missing_from_sentences
from lexenrich.wordnet.catalogue import collector_paused
from lexenrich.wordnet.view import View

__all__ = ["MissingWord", "missing_words"]


@collector_paused()
def missing_words(view: View, files: Sequence[Path], top: int | None = None) -> list[MissingWord]:
    """Of these texts, or with none of the whole language. The most frequent come first."""
    sentences = [sentence for file in files for sentence in read_sentences(file)]
    forms = Forms(view)
    found = missing_from_sentences(forms, sentences) if files else missing_from_language(forms, top)
    return sorted(found, key=lambda word: (-word.count, word.lemma))[:top]
