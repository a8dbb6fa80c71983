"""Suggestion records for OpenWordnet-PT, as JSON Lines in the shape that py-ownpt reads.

Each line is `{"_source": record}`, with the keys that `write` gives it. The `action` is `add-word-pt`,
`add-gloss-pt` or `add-example-pt`, or its `remove-` twin, and `params` is the word or text. A word that is
respelt or moved is one removal and one addition. `doc_id` is the WordNet 3.0 offset, such as `01774426-v`,
from the synset's id or through its ILI in omw-en. `date` is in milliseconds since 1970.
"""

import json
import uuid
from collections.abc import Iterator
from datetime import UTC, datetime

from lexenrich.export.net_changes import NetChanges
from lexenrich.export.selection import Obstacles, Selection
from lexenrich.store.decision import Decision
from lexenrich.wordnet.difference import Fact, Kind
from lexenrich.wordnet.inventory import Inventory

_FIELDS: dict[str, str] = {Kind.MEMBER: "word", Kind.DEFINITION: "gloss", Kind.EXAMPLE: "example"}
_UNCOVERED: dict[str, str] = {
    Kind.SYNSET: "new, merged or deleted synsets",
    Kind.GAP: "gaps",
    Kind.ORDER: "the order of members",
    Kind.LEXFILE: "lexicographer files",
    Kind.FRAME: "frames",
}


def obstacles(net: NetChanges, inventory: Inventory) -> Obstacles:
    if net.base.language != "pt":
        yield from ((decision, "OpenWordnet-PT takes Portuguese only") for decision in net.effective)
    for fact, decision in net.facts():
        if fact.kind not in _FIELDS and not _comes_with_a_word(net, fact):
            what = _UNCOVERED.get(fact.kind, "links")
            yield decision, f"OpenWordnet-PT's suggestions cover words, glosses and examples, not {what}"
    for _, fact, decision in _changes(net):
        if fact.source not in net.base or not inventory.princeton_id(net.base[fact.source]):
            yield decision, "its synset has no WordNet 3.0 offset, by which OpenWordnet-PT names it"


def write(selection: Selection, inventory: Inventory) -> Iterator[str]:
    net = selection.net
    for verb, fact, decision in _changes(net):
        time = datetime.fromisoformat(decision.time)
        action, text = f"{verb}-{_FIELDS[fact.kind]}-pt", fact.lemma or fact.text
        record = {
            "id": str(uuid.uuid5(uuid.NAMESPACE_OID, " ".join((decision.id, action, fact.source, text)))),
            "type": "suggestion",
            "doc_type": "synset",
            "doc_id": inventory.princeton_id(net.base[fact.source]),
            "action": action,
            "params": text,
            "user": decision.annotator,
            "date": round(time.replace(tzinfo=time.tzinfo or UTC).timestamp() * 1000),
            "status": "new",
            "provenance": "lexenrich (unreviewed)" if decision.unreviewed else "lexenrich",
            "sum_votes": 0,
            "vote_score": 0,
        }
        yield json.dumps({"_source": record}, ensure_ascii=False) + "\n"


def _changes(net: NetChanges) -> Iterator[tuple[str, Fact, Decision]]:
    """Removals, and then additions. A sense that is respelt or moved is one of each."""
    removed = net.removed | {Fact(Kind.MEMBER, *old): decision for (old, _), decision in net.moved.items()}
    added = net.added | {Fact(Kind.MEMBER, *new): decision for (_, new), decision in net.moved.items()}
    for verb, facts in ("remove", removed), ("add", added):
        for fact, decision in facts.items():
            was, now = (
                fact.source in v and fact.lemma in v[fact.source].members for v in (net.base, net.view)
            )
            if fact.kind in _FIELDS and not (was and now):
                yield verb, fact, decision


def _comes_with_a_word(net: NetChanges, fact: Fact) -> bool:
    """A new word fills a gap and starts with its siblings' frames, and a removed one takes its links."""
    if fact.kind is Kind.GAP:
        return fact in net.removed
    facts = net.removed if fact in net.removed else net.added
    makers = (facts.get(Fact(Kind.MEMBER, *sense)) for sense in (fact.sense, fact.target_sense))
    return bool(fact.lemma) and facts[fact] in makers
