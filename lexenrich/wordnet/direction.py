"""Turns OpenWordnet-PT's hierarchy the right way up.

Its release 1.0.0 writes "A is the hypernym of B" as a `hypernym` link from A to B, which in WN-LMF says
the opposite. Each link also carries its true name, as `dc:type`.
"""

import json
import sqlite3
from collections.abc import Mapping
from dataclasses import replace

from lexenrich.wordnet.database import Content

_SCHEMA = "https://w3id.org/own"
_TRUE_KINDS = {
    "hypernymOf": "hyponym",
    "hyponymOf": "hypernym",
    "hasInstance": "instance_hyponym",
    "instanceOf": "instance_hypernym",
}


def true_kind(kind: str, metadata: Mapping[str, str] | None) -> str:
    """The WN-LMF name of a link that is written as `kind`."""
    name = (metadata or {}).get("type", "")
    return _TRUE_KINDS.get(name.rpartition("/")[2], kind) if name.startswith(_SCHEMA) else kind


def turn_stored_links(content: Content, db: sqlite3.Connection, lexicons: list[int]) -> None:
    """Correct what was read from wn's store. `add` corrects a file as it installs it, but wn does not."""
    rows = db.execute(
        f"""SELECT s.id, k.type, t.id, r.metadata FROM synset_relations r
            JOIN synsets s ON s.rowid = r.source_rowid JOIN synsets t ON t.rowid = r.target_rowid
            JOIN relation_types k ON k.rowid = r.type_rowid
            WHERE r.lexicon_rowid IN ({",".join(map(str, lexicons))}) AND instr(CAST(r.metadata AS TEXT), ?)
            ORDER BY r.rowid""",
        [_SCHEMA],
    )
    for source, kind, target, metadata in rows:
        if (true := true_kind(kind, json.loads(metadata))) != kind:
            synset = content.synsets[source]
            links = dict(synset.links)
            links[kind] = tuple(other for other in synset.linked(kind) if other != target)
            links[true] = tuple(dict.fromkeys([*synset.linked(true), target]))
            content.synsets[source] = replace(synset, links={k: v for k, v in links.items() if v})
