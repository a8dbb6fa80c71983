"""What each synset that a project names was, so that decisions stay on their concepts if the ids change."""

import json

from lexenrich.records import Synset
from lexenrich.store.log import START, Log, Position
from lexenrich.store.store import Store, put_setting
from lexenrich.wordnet.view import View


def note(store: Store, log: Log, base: View, since: Position) -> None:
    """Inside a write: note each installed synset that the rows written since then are the first to name."""
    content = [log.edition, base.snapshot.key]
    if store.setting("content") != content:
        since = START
        with store.file.reading() as db:
            assert db is not None
            put_setting(db, "content", content)
    log.anchor({id: _written(base[id]) for id in log.unanchored_since(since) if id in base})


def read(log: Log) -> dict[str, Synset]:
    found = {}
    for id, concept in log.anchors().items():
        ili, pos, members, definition = json.loads(concept)
        found[id] = Synset(id, pos, tuple(members), definition, ili=ili)
    return found


def still_match(log: Log, base: View) -> bool:
    """Whether each id that the decisions name still stands for what it did."""
    return all(id in base and _written(base[id]) == concept for id, concept in log.anchors().items())


def _written(synset: Synset) -> str:
    return json.dumps([synset.ili, synset.pos, sorted(synset.members), synset.definition], ensure_ascii=False)
