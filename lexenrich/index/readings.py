"""What the installed wordnet's definitions and lemmas say, read once however many queries come near them."""

from functools import lru_cache

from lexenrich.languages import get_language
from lexenrich.wordnet.view import View

_KEPT = 50_000


class Readings:
    """For a query's neighbours only. Its own text is read against its own view, where words may be hidden."""

    def __init__(self, side: View) -> None:
        language = get_language(side.language, side.knows)
        self.genus = lru_cache(_KEPT)(language.genus)
        self.negated = lru_cache(_KEPT)(language.negated)
        self.heads = lru_cache(_KEPT)(language.heads)
        self.adverbs = lru_cache(_KEPT)(language.manner_adverbs)
