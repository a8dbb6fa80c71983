"""Sentence vectors, for definitions and for words on their own."""

from collections.abc import Sequence

import numpy as np

from lexenrich.cache import KeyValueCache, digest
from lexenrich.languages.patterns import Prompt
from lexenrich.metrics import unit
from lexenrich.models.network import Network


class Encoder(Network):
    """A sentence-transformers model with mean pooling."""

    def __init__(self, name: str, device: str | None = None, *, cached: bool = True) -> None:
        super().__init__(name, device, masked=False)
        self.width = self.engine.width
        self._cache = KeyValueCache(f"vectors/{self.key}" if cached else None)

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        """A unit vector for each text, rounded as the cache rounds it so that a second run agrees."""

        def run(missing: list[str]) -> list[bytes]:
            means = np.stack([states[:, 0].mean(0) for states in self.states(self.whole(missing))])
            return [vector.tobytes() for vector in unit(means).astype(np.float16)]

        return self._unpack(self._cache.fetch(texts, digest, run))

    def in_context(self, prompts: Sequence[Prompt]) -> np.ndarray:
        """The vector of each prompt's answer, from the last layer."""

        def run(missing: list[Prompt]) -> list[bytes]:
            return [vector.tobytes() for vector in self.word_vectors(missing)[:, 0].astype(np.float16)]

        return self._unpack(self._cache.fetch(prompts, lambda prompt: digest(*prompt), run))

    def holds(self, texts: Sequence[str]) -> list[bool]:
        """Which of these texts are cached."""
        keys = [digest(text) for text in texts]
        stored = self._cache.get(keys)
        return [key in stored for key in keys]

    def _unpack(self, data: bytes) -> np.ndarray:
        return np.frombuffer(data, np.float16).reshape(-1, self.width).astype(np.float32)
