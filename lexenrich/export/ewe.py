"""An automaton script for EWE, the editor of Open English WordNet."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator

import yaml

from lexenrich.export.net import Net, Obstacles
from lexenrich.wordnet.inventory import Inventory
from lexenrich.wordnet.revision import Fact

Step = dict[str, dict[str, object]]

# EWE derives these from their inverses, so writing both would state a link twice.
_DERIVED = re.compile(r"(instance_)?hyponym|holo.*|has_.*|is_.*|manner_of|sense_source")
_MIRRORED = ("antonym", "similar", "also", "derivation")
_NAMED = re.compile(
    r"(instance_)?hypernym|meronym|mero_.*|entails|causes|attribute|feminine|masculine|domain_.*|exemplifies"
    r"|antonym|similar|also|derivation|pertainym|participle|agent|material|event|instrument|location"
    r"|by_means_of|undergoer|property|result|state|uses|destination|body_part|vehicle"
)


def obstacles(net: Net, inventory: Inventory) -> Obstacles:
    for fact, decision in net.changes():
        if net.base.language != "en":
            yield decision, "EWE edits English wordnets only"
        elif fact.kind == "in_manner":
            yield decision, "EWE has no manner relation"
        elif fact.kind == "gap":
            yield decision, "EWE cannot mark a gap"
        elif fact.kind == "synset" and not net.view[fact.source].lexfile:
            yield decision, "EWE needs a lexicographer file for a new synset, and its parent has none"
        elif fact.target and fact.source not in net.base and fact.target not in net.base:
            yield decision, "EWE can name only the latest new synset, so it cannot link two of them"
        elif fact.target and fact in net.removed:
            for link in _bystanders(net, fact):
                if not _NAMED.fullmatch(link.kind):
                    yield decision, f"EWE would also delete the pair's `{link.kind}` link, for good"


def write(net: Net, inventory: Inventory) -> Iterator[str]:
    yield "# Exported by lexenrich\n"
    for step in _Script(net, inventory).steps():
        ((action, fields),) = step.items()
        yield f"- {action}:\n"
        yield from (f"    {name}: {_quoted(value)}" for name, value in fields.items())
    yield "- validate\n"


def _quoted(value: object) -> str:
    """Always in quotes: readers of YAML disagree on whether a bare `1e3` or `no` is text."""
    return yaml.safe_dump(
        value, default_style='"', default_flow_style=True, allow_unicode=True, width=sys.maxsize
    )


def _once(facts: list[Fact]) -> list[Fact]:
    """One direction of each link."""
    kept: dict[Fact, None] = {}
    for fact in facts:
        mirror = Fact(fact.kind, fact.target, fact.target_lemma, fact.source, fact.lemma)
        if not _DERIVED.fullmatch(fact.kind) and not (fact.kind in _MIRRORED and mirror in kept):
            kept[fact] = None
    return list(kept)


def _bystanders(net: Net, removed: Fact) -> list[Fact]:
    """The links that must stay between the same two ends, all of which EWE's delete would take."""
    ends = (removed.source, removed.lemma), (removed.target, removed.target_lemma)
    found = []
    for (source, lemma), (target, target_lemma) in ends, ends[::-1]:
        synset = net.base[source]
        kinds = [link.kind for link in synset.sense_links] if lemma else synset.links
        found += [Fact(kind, source, lemma, target, target_lemma) for kind in kinds]
    return _once([fact for fact in found if fact.holds(net.base) and fact.holds(net.view)])


class _Script:
    def __init__(self, net: Net, inventory: Inventory) -> None:
        self._net, self._inventory = net, inventory

    def steps(self) -> Iterator[Step]:
        """Links are deleted before any is added, and members last, so that no synset is ever empty."""
        net = self._net
        cut = _once([fact for fact in net.removed if fact.target])
        for fact in cut:
            yield {"delete_relation": self._ends(fact)}
        for fact in net.added:
            if fact.kind == "member" and fact.source in net.base:
                yield self._add_entry(fact)
        links: dict[str | None, list[Step]] = defaultdict(list)  # by the new synset that they touch
        restored = [link for fact in cut for link in _bystanders(net, fact)]
        for fact in _once([*restored, *(fact for fact in net.added if fact.target)]):
            new = next((id for id in (fact.source, fact.target) if id not in net.base), None)
            links[new].append({"add_relation": {**self._ends(fact), "relation": fact.kind}})
        yield from links[None]
        for fact in net.added:
            if fact.kind == "synset":
                yield from self._add_synset(fact.source)
                yield from links[fact.source]
        for fact in net.removed:
            if fact.kind == "member":
                yield {"delete_entry": {"synset": self._id(fact.source), "lemma": fact.lemma}}

    def _id(self, synset: str) -> str:
        base = self._net.base
        return synset.removeprefix(f"{base.lexicon.id}-") if synset in base else "last"

    def _ends(self, fact: Fact) -> dict[str, object]:
        lemmas = {"source_lemma": fact.lemma, "target_lemma": fact.target_lemma} if fact.lemma else {}
        return {"source": self._id(fact.source), "target": self._id(fact.target), **lemmas}

    def _add_entry(self, fact: Fact) -> Step:
        """A homograph is keyed `n-1` or `n-2`, and a plain `n` would make one more entry."""
        synset = self._net.view[fact.source]
        entry = self._inventory.entry(fact.lemma, synset)
        key = re.search(rf"-({synset.pos}-\d)$", entry.id) if entry else None
        pos = key[1] if key else synset.pos
        return {"add_entry": {"synset": self._id(fact.source), "lemma": fact.lemma, "pos": pos}}

    def _add_synset(self, id: str) -> Iterator[Step]:
        synset = self._net.view[id]
        yield {
            "add_synset": {
                "definition": synset.definition,
                "lexfile": synset.lexfile,
                "pos": synset.pos,
                "lemmas": list(synset.members),
            }
        }
        for example in synset.examples:
            yield {"add_example": {"synset": "last", "example": example}}
