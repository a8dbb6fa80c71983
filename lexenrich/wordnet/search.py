"""From what a curator types to synsets. Search ignores accents, and puts the exact spelling first."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice

from lexenrich.languages import get_language
from lexenrich.records import POS_NAMES, Synset, fold, lemma_key
from lexenrich.wordnet.view import View

# A first letter starts tens of thousands of lemmas, and a keystroke cannot weigh them all.
_COMPLETIONS = 2000
_FAR = 6  # steps between two senses, beyond which the commonest says more than the nearest
# Plurals that the language's rules know only by their accent, which one who types `caes` leaves out.
_ACCENTED_ENDINGS = {"pt": ("ões", "ães", "éis", "óis")}


def search(
    view: View, text: str, limit: int = 50, pos: str | None = None, *, forms: bool = True
) -> list[Synset]:
    """The synset with this id or ILI, then the senses of the whole word, then those of words it begins.

    The first search for inflected `forms` loads the language's tables, which takes most of a second.
    """
    if not lemma_key(text):
        return []
    named = view.find(text) or view.find(f"{view.lexicon.id}-{text.strip()}")
    ids = chain(
        [named.id] if named else [],
        chain.from_iterable(_readings(view, text, forms)),
        *(_completions(side, text) for side in _sides(view)),
    )
    found: dict[str, None] = {}
    for id in ids:
        if pos in (None, view.pos(id)):
            found[id] = None
        if len(found) >= limit:
            break
    return [view[id] for id in islice(found, limit)]


def word_senses(view: View, word: str) -> list[Synset]:
    """The senses of a whole word: as spelt, else with accents ignored, else inflected, else in English."""
    ids = next(filter(None, _readings(view, word)), [])
    return [view[id] for id in dict.fromkeys(ids)]


def ordered_senses(view: View, word: str, pos: str | None = None) -> list[str]:
    """The synsets that hold a word, the likeliest to be meant first."""
    ids = view.senses(word, pos)
    if view.lexicon.borrows_links and view.english is not view:
        return _by_english(view.english, ids)
    # The parts of speech take turns, led by the one with the most senses: an umbrella is first a noun.
    peers = {kind: view.senses(word, kind) for kind in {view.pos(id) for id in ids}}
    return sorted(ids, key=lambda id: (peers[view.pos(id)].index(id), -len(peers[view.pos(id)])))


def nearest_senses(view: View, word: str, synset: Synset) -> list[Synset]:
    """What else a word means, with the sense nearest to this synset first."""

    def above(start: Synset) -> dict[str, int]:
        """An adjective has nothing above it but the head of its cluster."""
        return {**view.ancestors(start.id), **dict.fromkeys(start.linked("similar"), 1), start.id: 0}

    def distance(other: Synset) -> float:
        if other.pos != synset.pos:
            return math.inf
        return min([_FAR, *(steps + own[id] for id, steps in above(other).items() if id in own)])

    own = above(synset)
    return sorted((view[id] for id in ordered_senses(view, word) if id != synset.id), key=distance)


def _by_english(english: View, ids: Sequence[str]) -> list[str]:
    """A wordnet that borrows its links has no order of senses either, but its English words have.

    First comes the main sense of a common English word that translates many of them: "run", for "correr".
    """
    translates = Counter(word for id in ids for word in english[id].members)

    def prominence(id: str) -> float:
        senses = {word: english.senses(word, english.pos(id)) for word in english[id].members}
        weights = (
            translates[w] * math.log1p(len(s)) / (s.index(id) + 1) ** 2 for w, s in senses.items() if id in s
        )
        return max(weights, default=0)

    return sorted(ids, key=prominence, reverse=True)


def _sides(view: View) -> list[View]:
    return [view] if view.english is view else [view, view.english]


def _readings(view: View, word: str, forms: bool = True) -> Iterator[list[str]]:
    """The synset ids under each way of reading a word, the most literal first."""
    for side in _sides(view):
        yield ordered_senses(side, word)
        yield [id for key in _spellings(side, word) for id in ordered_senses(side, key)]
        yield _inflected(side, word) if forms else []


def _inflected(view: View, form: str) -> list[str]:
    def senses(lemma: str, pos: str) -> list[str]:
        # Only one who types no accents needs them ignored: `avós` is not a form of `avo`.
        keys = [lemma, *_spellings(view, lemma)] if form.isascii() else [lemma]
        return [id for key in keys for id in ordered_senses(view, key, pos)]

    language = get_language(view.language, lambda lemma, pos: bool(senses(lemma, pos)))
    key = lemma_key(form)
    forms = [
        key,
        *(key[:-3] + end for end in _ACCENTED_ENDINGS.get(view.language, ()) if key[-3:] == fold(end)),
    ]
    lemmas = [(lemma, pos) for form in forms for pos in POS_NAMES for lemma in language.lemmas(form, pos)]
    return [id for lemma, pos in lemmas for id in senses(lemma, pos)]


def _spellings(view: View, word: str) -> list[str]:
    return _keys_from(view, fold(word) + "\t")


def _completions(view: View, text: str) -> Iterator[str]:
    """A word with many senses is a common one, and so the likelier to be meant."""
    typed, senses = lemma_key(text), view.words.senses
    keys = _keys_from(view, fold(text))
    keys.sort(
        key=lambda key: (not key.startswith(typed), " " in key, -senses.get(key, "").count("\t"), len(key))
    )
    for key in keys:
        yield from ordered_senses(view, key)


def _keys_from(view: View, prefix: str) -> list[str]:
    """The lemma keys whose line in the search list (folded form, tab, key) starts so."""
    keys = []
    for lines in view.words.folded, _added_lines(view):
        start = bisect_left(lines, prefix)
        end = min(bisect_left(lines, prefix + "\U0010ffff"), start + _COMPLETIONS)
        keys += [line.partition("\t")[2] for line in lines[start:end]]
    return keys


@lru_cache(maxsize=4)
def _added_lines(view: View) -> list[str]:
    """The search list of the words that edits brought in."""
    return sorted(f"{fold(key)}\t{key}" for key in view.changed_lemmas() if key not in view.words.senses)
