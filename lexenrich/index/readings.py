"""What the installed wordnet's definitions and lemmas say, read once however many queries come near them."""

from functools import lru_cache, partial
from itertools import islice

from lexenrich.index.words import frequent_words
from lexenrich.languages import Language, get_language
from lexenrich.wordnet.view import View

_KEPT = 20_000


class Readings:
    """For a query's neighbours only. Its own text is read against its own view, where words may be hidden."""

    def __init__(self, side: View) -> None:
        language = get_language(side.language, side.knows)
        self.genus = lru_cache(_KEPT)(language.genus)
        self.negated = lru_cache(_KEPT)(language.negated)
        self.heads = lru_cache(_KEPT)(language.heads)
        self.adverbs = lru_cache(_KEPT)(language.manner_adverbs)
        self.ordinary_words = lru_cache(partial(_ordinary_words, language))


def _ordinary_words(language: Language, pos: str) -> list[str]:
    """A dozen lemmas of middling frequency, on no one subject."""
    words = islice(frequent_words(language.code), 1500, None, 7)
    return list(islice((word for word in words if language.guess_lemma(word, pos) == word), 12))
