"""A model's int8 copy as it lies in the cache."""

from typing import Any, NamedTuple

import msgspec
from tokenizers import Tokenizer

from lexenrich import cache
from lexenrich.models.int8.running import Facts, Int8Engine
from lexenrich.models.tokenizing import open_tokenizer


class Copy(NamedTuple):
    """Each part is a file. Few of the input vectors are ever used, so they are mapped and not read."""

    facts: bytes
    tokenizer: bytes
    body: bytes
    head: bytes  # empty for an encoder
    vectors: bytes | memoryview

    @classmethod
    def load(cls, key: str) -> Copy | None:
        *read, mapped = cls._files(key)
        parts: list[Any] = [*map(cache.load, read), cache.mapped(mapped)]
        return None if None in parts else cls(*parts)

    def save(self, key: str) -> None:
        for file, part in zip(self._files(key), self, strict=True):
            cache.save(file, part)

    def engine(self, tokenizer: Tokenizer | None = None) -> Int8Engine:
        facts = msgspec.msgpack.decode(self.facts, type=Facts)
        tokenizer = tokenizer or open_tokenizer(self.tokenizer)
        return Int8Engine(facts, tokenizer, self.body, self.head, self.vectors)

    @classmethod
    def _files(cls, key: str) -> list[str]:
        return [f"models/{key}.{part}" for part in cls._fields]
