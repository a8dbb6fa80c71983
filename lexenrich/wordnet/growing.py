"""The links of a synset that is gaining very many. Copying its tuple for each would take quadratic time."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from lexenrich.records import Synset


class GrowingLinks(Mapping[str, tuple[str, ...]]):
    """Only its `owner` may add to it, since anyone else may be holding it as a value."""

    def __init__(self, links: Mapping[str, tuple[str, ...]], owner: object) -> None:
        self.owner = owner
        self._targets = {kind: dict.fromkeys(ids) for kind, ids in links.items()}

    def add(self, kind: str, target: str) -> None:
        self._targets.setdefault(kind, {})[target] = None

    def __getitem__(self, kind: str) -> tuple[str, ...]:
        return tuple(self._targets[kind])

    def __iter__(self) -> Iterator[str]:
        return iter(self._targets)

    def __len__(self) -> int:
        return len(self._targets)


def settled(synset: Synset) -> Synset:
    """The synset with links that no longer grow."""
    return replace(synset, links=dict(synset.links)) if type(synset.links) is GrowingLinks else synset
