"""Newcomers whose head or home is known, since they were made by hiding something of a wordnet."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from lexenrich.curation.naming import unplaced
from lexenrich.index.senses import SenseIndex
from lexenrich.index.words import zipf
from lexenrich.placing.heads import heads_of
from lexenrich.records import Synset
from lexenrich.wordnet import hiding
from lexenrich.wordnet.splits import Split, shuffled
from lexenrich.wordnet.view import View

# Half of the words that are hidden have a synonym. Of those that a curator places, a third are taken to.
_WEIGHT_OF_A_HOME = 0.5


class PlacingCase(NamedTuple):
    view: View
    id: str  # the newcomer's
    answers: tuple[str, ...]  # none, where it has no home
    weight: float = 1.0


def satellites(view: View, split: Split) -> Iterator[PlacingCase]:
    """Each is taken out of the wordnet, and comes back as its first word and its definition."""
    for synset in shuffled(view, split, "a"):
        if synset.satellite and synset.members and (heads := heads_of(view, synset.id)):
            yield _gone(view, synset, synset.members[0], synset.definition)._replace(answers=heads)


def glossed_words(view: View, dictionary: SenseIndex, split: Split) -> Iterator[PlacingCase]:
    """A word is taken out, and comes back with the dictionary's gloss. A synset left empty goes too."""
    for synset, word, gloss in _unambiguous(view, dictionary, split, seed=0):
        alone = len(synset.members) == 1
        yield _gone(view, synset, word, gloss) if alone else _lost_member(view, synset, word, gloss)


def known_words(view: View, dictionary: SenseIndex, split: Split) -> Iterator[PlacingCase]:
    """A word that the wordnet has: in turn with a sense that it has, and with one that was taken out."""
    ambiguous = (
        x for x in shuffled(view, split, "nva", seed=2) if x.members and len(view.senses(x.name, x.pos)) > 1
    )
    for (synset, word, gloss), other in zip(
        _unambiguous(view, dictionary, split, 1), ambiguous, strict=False
    ):
        yield _newcomer(view, word, gloss, synset.pos, synset.id)
        yield _gone(view, other, other.name, other.definition)


def copied_definitions(view: View, split: Split) -> Iterator[PlacingCase]:
    for synset in shuffled(view, split, "nva", seed=3):
        if len(synset.members) > 1:
            yield _lost_member(view, synset, synset.members[-1], synset.definition)


def translated_concepts(view: View, defined: View, split: Split) -> Iterator[PlacingCase]:
    """The concepts that `defined` has a word and a definition for, in a wordnet that borrows from English."""
    for own in shuffled(defined, split, "nva"):
        if own.members and own.definition and (synset := view.find(own.ili or "")):
            yield _gone(view, synset, own.name, own.definition)
            yield _lost_member(view, synset, own.name, own.definition)
            if own.name in synset.members:
                yield _newcomer(view, own.name, own.definition, synset.pos, synset.id)


def _unambiguous(
    view: View, dictionary: SenseIndex, split: Split, seed: int
) -> Iterator[tuple[Synset, str, str]]:
    """Words with one sense in the wordnet and one in the dictionary, whose gloss must be that synset's."""
    for synset in shuffled(view, split, "nva", seed):
        words = (
            (word, senses[0].gloss)
            for word in reversed(synset.members)
            if word.islower() and zipf(word, view.language) and len(view.senses(word, synset.pos)) == 1
            if len(senses := dictionary.senses(word, synset.pos)) == 1 and not senses[0].alt_of
        )
        yield from ((synset, word, gloss) for word, gloss in islice(words, 1))


def _gone(view: View, synset: Synset, word: str, definition: str) -> PlacingCase:
    return _newcomer(hiding.without_synsets(view, [synset.id]), word, definition, synset.pos)


def _lost_member(view: View, synset: Synset, word: str, definition: str) -> PlacingCase:
    hidden = hiding.without_members(view, synset.id, {word}.intersection(synset.members))
    return _newcomer(hidden, word, definition, synset.pos, synset.id)


def _newcomer(view: View, word: str, definition: str, pos: str, home: str = "") -> PlacingCase:
    synset = unplaced(word, definition, pos)
    seen = view.with_synsets(synset)
    return (
        PlacingCase(seen, synset.id, (home,), _WEIGHT_OF_A_HOME) if home else PlacingCase(seen, synset.id, ())
    )
