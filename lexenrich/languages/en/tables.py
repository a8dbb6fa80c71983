"""pyinflect's tables. Reading its own files takes a second, so they are kept in the cache, ready to use."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from importlib.metadata import version

import msgspec

from lexenrich.cache import digest, get_or_build, source_digest

Forms = Mapping[str, tuple[str, ...]]  # by Penn tag
_decode = msgspec.msgpack.Decoder(dict[str, tuple[str, ...]]).decode


@lru_cache(maxsize=50_000)
def forms_of(lemma: str) -> Forms:
    """Empty for a lemma that the tables lack."""
    return _decode(_packed()[lemma]) if lemma in _packed() else {}


def all_forms() -> Iterator[tuple[str, str, str]]:
    """Every lemma with each of its tags and forms."""
    for lemma, packed in _packed().items():
        yield from ((lemma, tag, form) for tag, forms in _decode(packed).items() for form in forms)


def remembered(name: str, build: Callable[[], object], *inputs: object) -> bytes:
    """What `build` makes of the tables, and of these other inputs."""
    key = digest(version("pyinflect"), source_digest("lexenrich.languages.en"), *inputs)
    return get_or_build(f"pieces/{name}-{key}", lambda: msgspec.msgpack.encode(build()))


@cache
def _packed() -> dict[str, msgspec.Raw]:
    def read() -> object:
        import pyinflect

        return pyinflect.InflectionEngine().infl_data

    return msgspec.msgpack.decode(remembered("inflections", read), type=dict[str, msgspec.Raw])
