"""The trees that placing ships with. `lexenrich.training.placing_fitting` rebuilds them."""

import lzma
from functools import cache
from pathlib import Path

import msgspec

from lexenrich.cache import digest
from lexenrich.files import atomic_write
from lexenrich.ranking.trees import Trees

_SHIPPED = Path(__file__).with_name("shipped")


@cache
def trees(name: str) -> Trees:
    return msgspec.json.decode(lzma.decompress((_SHIPPED / f"{name}.json.xz").read_bytes()), type=Trees)


def ship(name: str, fitted: Trees) -> None:
    with atomic_write(_SHIPPED / f"{name}.json.xz") as output:
        output.write(lzma.compress(msgspec.json.encode(fitted)))
    trees.cache_clear()


def version() -> str:
    """It changes whenever any of the trees does."""
    return digest(*(file.read_bytes() for file in sorted(_SHIPPED.glob("*.xz"))))[:12]
