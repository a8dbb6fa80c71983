"""Synsets in the order that readers meet them."""

import heapq
from collections.abc import Iterator
from itertools import chain

from lexenrich.languages import get_language
from lexenrich.records import lemma_key
from lexenrich.wordnet.view import View


def commonest_first(view: View, pos: str | None = None) -> Iterator[str]:
    """Every synset id, once. The first come at once, however large the wordnet."""
    seen = set()
    for id in chain(_by_word_rank(view, pos), view.ids(pos)):
        if id not in seen:
            seen.add(id)
            yield id


def _by_word_rank(view: View, pos: str | None) -> Iterator[str]:
    """A word lends its rank to its main sense; the tenth sense of `time` waits behind many rarer words."""
    import wordfreq

    language = get_language(view.language, view.knows)
    waiting: list[tuple[int, str]] = []
    for rank, word in enumerate(wordfreq.iter_wordlist(view.language, "small"), 1):
        # "in", "a" and "are" are not frequent as inch, vitamin and unit of area.
        if len(word) > 2 and word.isalpha() and not language.is_function_word(word):
            senses = view.senses(word)
            # "made" and "things" owe their counts to "make" and "thing".
            borrowed = senses and any(lemma != word for kind in "nv" for lemma in language.lemmas(word, kind))
            for id in senses:
                if pos in (None, view.pos(id)):
                    heapq.heappush(
                        waiting, (rank * (30 if borrowed else 1) * _rarity(view, word, id, senses), id)
                    )
        while waiting and waiting[0][0] <= rank:
            yield heapq.heappop(waiting)[1]
    yield from (id for _, id in sorted(waiting))


def _rarity(view: View, word: str, id: str, senses: tuple[str, ...]) -> int:
    """How many times rarer than the word itself this sense is taken to be."""
    synset = view[id]
    peers = [other for other in senses if view.pos(other) == synset.pos]
    sense = (peers.index(id) + 1) ** 2 * round(len(senses) / len(peers)) ** 2
    return sense * (1 if synset.name == word else 4 if lemma_key(synset.name) != word else 50)
