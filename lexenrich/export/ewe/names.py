"""What EWE calls relations, synsets and entries."""

import hashlib
import re
from collections.abc import Iterable

from lexenrich.records import Synset
from lexenrich.wordnet.difference import Fact

# Of each pair of inverses, the one that EWE stores.
_DOMAINS = ("domain_topic", "domain_region", "exemplifies")
_SYNSET_RELATIONS = {
    *("hypernym", "instance_hypernym", "entails", "causes", "similar", "also", "attribute", *_DOMAINS),
    *("meronym", "mero_part", "mero_member", "mero_substance", "mero_portion", "mero_location"),
    *("feminine", "masculine"),
}
_SENSE_RELATIONS = {
    *("antonym", "also", "similar", "derivation", "pertainym", "participle", "other", *_DOMAINS),
    *("agent", "material", "event", "instrument", "location", "by_means_of", "undergoer", "property"),
    *("result", "state", "uses", "destination", "body_part", "vehicle"),
}
OFFSET = re.compile(r"\d{8}-[nvasr]")


def is_known(link: Fact) -> bool:
    if link.lemma:
        return link.kind in _SENSE_RELATIONS and bool(link.target_lemma)
    return link.kind in _SYNSET_RELATIONS


def as_written(links: Iterable[Fact]) -> list[Fact]:
    """Each link once, in the direction that EWE stores. It adds the way back itself, but for `attribute`."""
    written: dict[Fact, None] = {}
    for link in links:
        back = link.inverse
        if back and link.kind == "attribute":
            written |= dict.fromkeys((link, back))
        elif back not in written:
            written[back if back and is_known(back) and not is_known(link) else link] = None
    return list(written)


def part_of_speech(synset: Synset) -> str:
    return "s" if synset.satellite else synset.pos


def new_synset_id(definition: str, pos: str) -> str:
    """The id that EWE gives a new synset: an 8, and seven digits worked out from the definition's SHA-256."""
    digest = hashlib.sha256(definition.encode()).digest()
    number = sum(byte * 16**place for place, byte in enumerate(reversed(digest)))
    return f"8{number % 10**7:07}-{pos}"


def entry_key(entry_id: str | None, pos: str) -> str:
    """A homograph is keyed `n-1` or `n-2`, and a plain `n` would make one more entry."""
    key = re.search(rf"-({pos}-\d)$", entry_id or "")
    return key[1] if key else pos
