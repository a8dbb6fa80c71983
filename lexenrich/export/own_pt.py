"""Suggestion records for OpenWordnet-PT, as JSON Lines in the shape that py-ownpt reads."""

import json
import uuid
from collections.abc import Iterator
from datetime import UTC, datetime

from lexenrich.export.net import Net, Obstacles
from lexenrich.wordnet.inventory import Inventory


def obstacles(net: Net, inventory: Inventory) -> Obstacles:
    for fact, decision in net.changes():
        if net.base.language != "pt":
            yield decision, "OpenWordnet-PT takes Portuguese words only"
        elif fact.kind != "member":
            what = {"synset": "new synsets", "gap": "gaps"}.get(fact.kind, "links")
            yield decision, f"OpenWordnet-PT's suggestions cover words, not {what}"
        elif not inventory.princeton_id(net.view[fact.source]):
            yield decision, "its synset has no WordNet 3.0 offset, by which OpenWordnet-PT names it"


def write(net: Net, inventory: Inventory) -> Iterator[str]:
    for fact, decision in net.changes():
        time = datetime.fromisoformat(decision.time)
        record = {
            "id": str(uuid.uuid5(uuid.NAMESPACE_OID, decision.id)),
            "type": "suggestion",
            "doc_type": "synset",
            "doc_id": inventory.princeton_id(net.view[fact.source]),
            "action": "add-word-pt" if fact in net.added else "remove-word-pt",
            "params": fact.lemma,
            "user": decision.annotator,
            "date": round(time.replace(tzinfo=time.tzinfo or UTC).timestamp() * 1000),
            "status": "new",
            "provenance": "lexenrich",
            "sum_votes": 0,
            "vote_score": 0,
        }
        yield json.dumps({"_source": record}, ensure_ascii=False) + "\n"
