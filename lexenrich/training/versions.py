"""Trained probes as the project file keeps them: JSON data, which runs no code when it is read."""

from dataclasses import dataclass

import msgspec

from lexenrich.errors import StoreError
from lexenrich.ranking.probe import Probe
from lexenrich.records import Relation
from lexenrich.store.store import ProbeVersion, Store


@dataclass(frozen=True)
class Trained:
    probe: Probe
    queries: int
    held_out: dict[str, tuple[float, float]]  # P@1 and MRR, of "starting" and of "probe"
    verdict: str
    model: str
    ranker: str
    until: str  # the time of the latest decision that it has seen
    basis: str  # equal for equal lists


@dataclass(frozen=True)
class Version:
    relation: Relation
    number: int
    created: str
    live: bool
    trained: Trained

    def strongest(self, count: int = 15) -> list[tuple[str, float]]:
        """The features that matter most, each with how far it typically moves a candidate, in log-odds."""
        effects = ((name, weight.effect) for name, weight in self.trained.probe.weights.items())
        return sorted(effects, key=lambda pair: -abs(pair[1]))[:count]


@dataclass(frozen=True, slots=True)
class Training:
    """What came of training one relation. `version` is None if no probe was fitted."""

    relation: Relation
    message: str
    version: Version | None = None
    needs: int = 0  # further queries with an accepted answer


def versions(store: Store, relation: Relation | None = None) -> list[Version]:
    """Oldest first. A damaged one is passed over once it is switched off, so that training can go on."""
    found = []
    for stored in store.probes(relation):
        try:
            found.append(read(stored))
        except StoreError:
            if stored.live:
                raise
    return found


def keep(store: Store, relation: Relation, trained: Trained, *, live: bool) -> Version:
    return read(store.add_probe(relation, msgspec.to_builtins(trained), live=live))


def read(stored: ProbeVersion) -> Version:
    try:
        trained = msgspec.convert(stored.body, Trained)
    except msgspec.ValidationError as error:
        raise StoreError(
            f"The {stored.relation} probe {stored.version} is damaged ({error}). "
            f"To do without it: lexenrich probes {stored.relation} 0 --use"
        ) from error
    return Version(stored.relation, stored.version, stored.created, stored.live, trained)


def live_probe(store: Store, relation: Relation) -> tuple[int, Probe] | None:
    stored = store.live_probe(relation)
    return (stored.version, read(stored).trained.probe) if stored else None
