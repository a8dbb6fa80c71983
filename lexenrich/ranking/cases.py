"""Queries with known answers, made by hiding what the wordnet already holds."""

import random
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum

from lexenrich.index.vocabulary import FAMILIAR, zipf
from lexenrich.ranking.pipeline import Request
from lexenrich.records import Relation, Synset, lemma_key
from lexenrich.sources import links
from lexenrich.sources.triples import Triple
from lexenrich.suggestions import Query
from lexenrich.wordnet import hiding
from lexenrich.wordnet.view import View


class Split(Enum):
    """Tenths of the concepts. They go by ILI, so a test concept is one in every wordnet."""

    TEST = (0,)
    VALIDATION = (1,)
    JUDGE = (2, 3)
    SIEVE = (4, 5, 6, 7, 8, 9)


def tenth(synset: Synset) -> int:
    return zlib.crc32((synset.ili or synset.id).encode()) % 10


@dataclass(frozen=True)
class Case:
    """With neither `targets` nor `words`, nothing is hidden and no candidate is right."""

    view: View
    query: Query
    targets: frozenset[str] = frozenset()
    words: frozenset[str] = frozenset()

    @property
    def request(self) -> Request:
        return Request(self.view, self.query)

    def is_right(self, target: str | None, lemma: str) -> bool:
        if self.query.relation is Relation.MANNER:
            return target in self.targets or lemma_key(lemma) in self.words
        return target in self.targets if target else lemma_key(lemma) in self.words


Maker = Callable[[View, Synset, random.Random], Case | None]
"""Makes a case about a synset, or None if the synset does not lend itself to it."""


def shuffled(view: View, split: Split, pos: str = "nvar", seed: int = 0) -> Iterator[Synset]:
    ids = [id for id in view.ids() if view.pos(id) in pos]
    random.Random(seed).shuffle(ids)
    return (synset for id in ids if tenth(synset := view[id]) in split.value)


def sample(view: View, make: Maker, split: Split, pos: str = "nvar", seed: int = 0) -> Iterator[Case]:
    """Random cases, at most one a synset, and the same ones for the same seed."""
    for synset in shuffled(view, split, pos, seed):
        if case := make(view, synset, random.Random(f"{seed} {synset.id}")):
            yield case


def hidden_hypernym(view: View, synset: Synset, rng: random.Random) -> Case | None:
    if not (synset.members and (parents := synset.linked("hypernym"))):
        return None
    return Case(
        hiding.with_hypernyms(view, synset.id), Query(synset.id, Relation.HYPERNYM), frozenset(parents)
    )


def newcomer(view: View, synset: Synset, rng: random.Random) -> Case | None:
    """A word and its definition, to be placed."""
    if not (synset.members and (parents := synset.linked("hypernym"))):
        return None
    return Case(hiding.as_newcomer(view, synset.id), Query(synset.id, Relation.HYPERNYM), frozenset(parents))


def raised_hyponym(view: View, synset: Synset, rng: random.Random) -> Case | None:
    """One of its hyponyms moved up to its own parent, so that the hyponym is no orphan."""
    return _moved_hyponym(view, synset, rng, synset.linked("hypernym")[:1])


def strayed_hyponym(view: View, synset: Synset, rng: random.Random) -> Case | None:
    """One of its hyponyms moved several steps up, as `poodle` straight under `animal`."""
    higher = view.path(synset.id)[1:4]
    return _moved_hyponym(view, synset, rng, (rng.choice(higher),) if higher else ())


def misfiled_hyponym(view: View, synset: Synset, rng: random.Random) -> Case | None:
    """One of its hyponyms moved under another sense of the same word."""
    senses = [id for member in synset.members[:1] for id in view.senses(member, synset.pos)]
    others = [id for id in senses if id != synset.id and synset.id not in view.ancestors(id)]
    return _moved_hyponym(view, synset, rng, tuple(others[:1]))


def _moved_hyponym(view: View, synset: Synset, rng: random.Random, to: tuple[str, ...]) -> Case | None:
    children = [id for id in synset.linked("hyponym") if len(view.hypernyms(id)) == 1 and view[id].members]
    if not (synset.members and children and to):
        return None
    child = rng.choice(children)
    return Case(
        hiding.with_hypernyms(view, child, to), Query(synset.id, Relation.HYPONYM), frozenset([child])
    )


def lost_hyponym(view: View, synset: Synset, rng: random.Random) -> Case | None:
    """One of its hyponyms taken out altogether, which leaves a word in use that the wordnet lacks."""

    def missed(word: str) -> bool:
        return word.isalpha() and len(view.senses(word)) == 1 and zipf(word, view.language) > 2.2

    return _lost_leaf(view, synset, rng, missed)


def lost_compound(view: View, synset: Synset, rng: random.Random) -> Case | None:
    """Likewise, a hyponym that is named after it: `mountain bike` for `bike`."""

    def missed(word: str) -> bool:
        parts = word.split()
        known = all(zipf(part, view.language) > 3 for part in parts)
        return len(parts) == 2 and synset.name in parts and known and len(view.senses(word)) == 1

    return _lost_leaf(view, synset, rng, missed)


def _lost_leaf(view: View, synset: Synset, rng: random.Random, missed: Callable[[str], bool]) -> Case | None:
    leaves = [view[id] for id in synset.linked("hyponym") if not view.hyponyms(id)]
    leaves = [leaf for leaf in leaves if any(map(missed, leaf.members))]
    if not (synset.members and leaves):
        return None
    leaf = rng.choice(leaves)
    words = frozenset(map(lemma_key, leaf.members))
    return Case(hiding.without_synsets(view, [leaf.id]), Query(synset.id, Relation.HYPONYM), words=words)


def hidden_antonyms(view: View, synset: Synset, rng: random.Random) -> Case | None:
    return _antonyms(view, synset, english=True)


def borrowed_antonyms(view: View, synset: Synset, rng: random.Random) -> Case | None:
    """The English members keep their antonyms, as they do in real use."""
    return _antonyms(view, synset, english=False) if synset.english else None


def _antonyms(view: View, synset: Synset, english: bool) -> Case | None:
    both = synset.sense_links + synset.english_links
    targets = frozenset(x.target for x in both if x.kind == "antonym" and view[x.target].members)
    # The link is the same from both ends, so it is learnt only if neither end is held out.
    own = min(tenth(synset), Split.SIEVE.value[0])
    if not (synset.members and targets) or (own > 1 and any(tenth(view[id]) < own for id in targets)):
        return None
    hidden = hiding.without_antonyms(view, synset.id, english=english)
    return Case(hidden, Query(synset.id, Relation.ANTONYM), targets)


def indirect_antonyms(view: View, synset: Synset, rng: random.Random) -> Case | None:
    """Nothing hidden, and the opposite cluster counts as right.

    Satellites and adjectives that have an antonym are never given another, so without these cases
    nothing would tell the ranker to put `tiny` before `large` for `huge`.
    """
    side = view.english
    direct = {link.target for link in side[synset.id].antonyms}
    opposed = links.indirect_antonyms(side, side[synset.id])
    held_out = any(tenth(view[id]) < 2 for id in (*opposed[:1], *synset.linked("similar")[:1]))
    targets = frozenset(id for id in opposed if id not in direct and view[id].members)
    if held_out or not (synset.members and targets) or (direct and side is not view):
        return None
    return Case(view, Query(synset.id, Relation.ANTONYM), targets)


def hidden_member(view: View, synset: Synset, rng: random.Random) -> Case | None:
    if len(synset.members) < 2 or not _common(synset):
        return None
    member = rng.choice(synset.members)
    hidden = hiding.without_members(view, synset.id, [member])
    return Case(hidden, Query(synset.id, Relation.SYNONYM), words=frozenset([lemma_key(member)]))


def emptied(view: View, synset: Synset, rng: random.Random) -> Case | None:
    """All of its words hidden, leaving the English ones. Proper names are left out."""
    if not (synset.members and synset.english) or synset.linked("instance_hypernym"):
        return None
    if synset.english[0] != synset.english[0].lower():
        return None
    hidden = hiding.without_members(view, synset.id, synset.members)
    return Case(hidden, Query(synset.id, Relation.SYNONYM), words=frozenset(map(lemma_key, synset.members)))


def untouched(relation: Relation) -> Maker:
    """Nothing hidden: what a curator mostly opens."""

    def make(view: View, synset: Synset, rng: random.Random) -> Case | None:
        if not synset.members or synset.pos not in relation.parts_of_speech:
            return None
        if relation is Relation.ANTONYM and view.lexicon.pivot and view.english[synset.id].antonyms:
            return None  # its own antonym really is missing
        if relation is Relation.HYPONYM and not synset.linked("hyponym") and rng.random() < 0.8:
            return None  # or "it has no hyponyms" would give these cases away
        return Case(view, Query(synset.id, relation))

    return make


def everyday(make: Maker) -> Maker:
    """Most synsets are obscure, and those that curators open are not."""

    def make_everyday(view: View, synset: Synset, rng: random.Random) -> Case | None:
        common = any(
            member.isalpha() and zipf(member, view.language) > FAMILIAR for member in synset.members[:1]
        )
        return make(view, synset, rng) if common else None

    return make_everyday


def manner_case(view: View, triple: Triple, *, cut: bool = True) -> Case | None:
    """The definition cut to the hypernym. Any member of the adverb's synsets is right."""
    targets = frozenset(id for adverb in triple.adverbs for id in view.english.senses(adverb, "r"))
    words = frozenset(lemma_key(member) for id in targets for member in view[id].members)
    if not (words and view[triple.troponym].members and view[triple.hypernym].members):
        return None
    hidden = hiding.with_definition(view, triple.troponym, triple.verb, triple.adverbs) if cut else view
    return Case(hidden, Query(triple.troponym, Relation.MANNER, triple.hypernym), targets, words)


def _common(synset: Synset) -> bool:
    return all(member == member.lower() for member in synset.members)
