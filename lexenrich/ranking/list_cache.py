"""Keeps finished lists on disk, by everything that they depend on."""

from collections.abc import Callable, Sequence

import msgspec

from lexenrich.cache import KeyValueCache, digest
from lexenrich.ranking.pipeline import Request
from lexenrich.suggestions import Suggestions


def cached_lists(
    store: KeyValueCache,
    ranker_key: str,
    requests: Sequence[Request],
    rank: Callable[[Sequence[Request]], list[Suggestions]],
) -> list[Suggestions]:
    """Ranks those that the store lacks. A provisional list is not kept, since it will improve."""
    keys = [
        digest(
            ranker_key, r.view.key, r.query, sorted(r.exclude, key=repr), [*r.include], r.probe, r.references
        )
        for r in requests
    ]
    found = {key: msgspec.msgpack.decode(x, type=Suggestions) for key, x in store.get(keys).items()}
    if missing := {key: request for key, request in zip(keys, requests, strict=True) if key not in found}:
        fresh = dict(zip(missing, rank([*missing.values()]), strict=True))
        store.put({key: msgspec.msgpack.encode(x) for key, x in fresh.items() if not x.provisional})
        found |= fresh
    return [found[key] for key in keys]
