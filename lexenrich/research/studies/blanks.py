"""The thesis's templates with each slot masked in turn, and what counts as a right answer (section 5.3)."""

import random
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from lexenrich.languages import get_language
from lexenrich.languages.patterns import Pattern, Prompt, fill, load_patterns
from lexenrich.records import Relation, lemma_key
from lexenrich.research.studies.triples import Triples
from lexenrich.wordnet.triples import Triple
from lexenrich.wordnet.view import View

SLOTS = {Relation.HYPONYM: "hyponym", Relation.HYPERNYM: "hypernym", Relation.MANNER: "adverb"}
LY = "adverb + ##ly"

# The bundled analogies all begin with disguise and hide, where the thesis takes another pair of the data.
_FIRST_PAIR = re.compile(r"\b(?:disguis|hid)(?:e|ing)\b")


@dataclass(frozen=True)
class Item:
    """A pair or a triple, with the words that are accepted in each slot."""

    hyponym: str
    hypernym: str
    adverbs: tuple[str, ...]
    accepted: Mapping[str, frozenset[str]]


@dataclass(frozen=True)
class Blank:
    prompt: Prompt
    accepted: frozenset[str]
    echoes: frozenset[str]  # the other verb of the pair, which the prompt shows
    intruders: frozenset[str]  # the verbs of an analogy's first pair

    def verdict(self, word: str) -> str:
        word = word.lower()
        if word in self.echoes:
            return "right, but an echo" if word in self.accepted else "echo"
        return "right" if word in self.accepted else "from the first pair" if word in self.intruders else ""


def templates() -> dict[str, dict[str, Pattern]]:
    """By their numbers in the thesis, from 5.1a to 5.2e, the bundled pattern that masks each slot."""
    found: dict[str, dict[str, Pattern]] = {}
    for relation, slot in SLOTS.items():
        for pattern in load_patterns("en"):
            name = pattern.source.partition("Narkevich (2021), template ")[2]
            if name and pattern.relation is relation:
                found.setdefault(name, {})[slot] = pattern
                if relation is Relation.MANNER:
                    found[name][LY] = pattern
    return dict(sorted(found.items()))


def is_analogy(pattern: Pattern) -> bool:
    return bool(_FIRST_PAIR.search(pattern.text))


def partners(items: Sequence[Item], seed: int) -> list[Item | None]:
    """For each item, another with no verb in common, to open its analogy."""
    others = random.Random(seed).sample(items, len(items))

    def partner(at: int, verbs: set[str]) -> Item | None:
        turn = (others[(at + step) % len(others)] for step in range(len(others)))
        return next((other for other in turn if verbs.isdisjoint((other.hyponym, other.hypernym))), None)

    return [partner(at, {item.hyponym, item.hypernym}) for at, item in enumerate(items)]


class Examiner:
    """Sets blanks on one English wordnet."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._language = get_language("en", view.knows)

    def of_words(self, hyponym: str, hypernym: str, adverbs: tuple[str, ...] = ()) -> Item:
        """A bare word names no sense, so any member of any of its synsets is right, in any part of speech."""
        words = ([word, *self._members(self._view.senses(word))] for word in (hyponym, hypernym))
        return self._item(hyponym, hypernym, adverbs, *words)

    def of_triple(self, triples: Triples, triple: Triple) -> Item:
        words = (self._members([id]) for id in (triple.troponym, triple.hypernym))
        return self._item(triples.troponym(triple), triple.verb, triple.adverbs, *words)

    def blank(self, item: Item, slot: str, pattern: Pattern, partner: Item | None = None) -> Blank:
        intruders: frozenset[str] = frozenset()
        if is_analogy(pattern):
            first = (partner.hyponym, partner.hypernym) if partner else ("disguise", "hide")
            pattern, intruders = self._opened_by(pattern, *first), self._forms(first)
        shown = item.hypernym if slot == "hyponym" else item.hyponym
        adverb = " and ".join(item.adverbs)
        [prompt] = fill(pattern, self._language, "v", shown, hypernym=item.hypernym, adverb=adverb)
        return Blank(prompt, item.accepted[slot], self._forms([shown]), intruders)

    def _item(
        self, hyponym: str, hypernym: str, adverbs: tuple[str, ...], below: list[str], above: list[str]
    ) -> Item:
        senses = (id for adverb in adverbs for id in self._view.senses(adverb, "r"))
        manners = frozenset([*adverbs, *self._members(senses)])
        accepted = {
            "hyponym": self._forms(below),
            "hypernym": self._forms(above),
            "adverb": manners,
            LY: manners,
        }
        return Item(hyponym, hypernym, adverbs, accepted)

    def _members(self, ids: Iterable[str]) -> list[str]:
        return [lemma_key(member) for id in ids for member in self._view[id].members]

    def _forms(self, verbs: Iterable[str]) -> frozenset[str]:
        return frozenset(form for verb in verbs for form in (verb, self._gerund(verb)))

    def _gerund(self, verb: str) -> str:
        return self._language.inflect(verb, "v", "gerund")

    def _opened_by(self, pattern: Pattern, hyponym: str, hypernym: str) -> Pattern:
        def swap(match: re.Match[str]) -> str:
            verb = hypernym if match[0].startswith("hid") else hyponym
            verb = self._gerund(verb) if match[0].endswith("ing") else verb
            return verb.replace("{", "{{").replace("}", "}}")

        return replace(pattern, text=_FIRST_PAIR.sub(swap, pattern.text))
