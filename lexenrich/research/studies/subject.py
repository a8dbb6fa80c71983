"""The model under study, in full precision. Studies share what it has computed, through the cache."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from lexenrich import cache
from lexenrich.errors import InputError
from lexenrich.languages.patterns import Prompt
from lexenrich.records import Progress, quiet

if TYPE_CHECKING:
    from lexenrich.models.masked import MaskedLM
    from lexenrich.models.network import Span

THESIS_MODEL = "bert-base-uncased"
DEPTH = 100  # how far down a list of predictions an answer is looked for
_CHUNK = 256


class Subject:
    """The model is loaded on first use, so that a mistake in the data is reported without a wait."""

    def __init__(
        self, name: str | None = None, device: str | None = None, progress: Progress = quiet
    ) -> None:
        self.name, self.device, self.progress = name or THESIS_MODEL, device, progress

    @cached_property
    def model(self) -> MaskedLM:
        from lexenrich.models.masked import MaskedLM

        return MaskedLM(self.name, self.device, exact=True)

    @property
    def layers(self) -> range:
        return range(self.model.layers)

    @property
    def upper_layer(self) -> int:
        """Three quarters of the way up: BERT's ninth, on which the thesis settled."""
        return round(self.layers[-1] * 0.75)

    def checked(self, layers: Sequence[int]) -> list[int]:
        if wrong := [layer for layer in layers if layer not in self.layers]:
            raise InputError(f"{self.name} has no layer {wrong[0]}. Choose 0 to {self.layers[-1]}.")
        return list(dict.fromkeys(layers))

    def clusters(self, groups: Sequence[Sequence[Prompt]], layer: int | None = None) -> list[np.ndarray]:
        """For each group, its answers' vectors: uses × layers × width, or uses × width at one `layer`."""

        def embed(prompts: list[Prompt]) -> list[bytes]:
            return [vectors.tobytes() for vectors in self.model.word_vectors(prompts, self.layers)]

        store = cache.KeyValueCache(f"studies/vectors-{self.model.key}")
        distinct = list(dict.fromkeys(prompt for group in groups for prompt in group))
        vectors: dict[Prompt, np.ndarray] = {}
        for chunk, data in self._fetch("Reading words", store, distinct, embed):
            found = data.reshape(len(chunk), len(self.layers), -1)
            vectors.update(zip(chunk, found if layer is None else found[:, layer].copy(), strict=True))
        return [np.stack([vectors[prompt] for prompt in group]) for group in groups]

    def predictions(self, prompts: Sequence[Prompt], *, ly: bool = False) -> list[list[tuple[str, float]]]:
        """The likeliest words for each blank, out of the whole vocabulary, with their probabilities.

        With `ly`, the word piece "ly" follows the mask, and is joined to each prediction.
        """
        model = self.model
        spans = [model.masked(span, 1) for span in model.locate(prompts)]
        if ly and (piece := self.ly_piece) is not None:
            spans = [s._replace(ids=(*s.ids[: s.end], piece, *s.ids[s.end :])) for s in spans]

        def predict(missing: list[Span]) -> list[bytes]:
            scores = model.predict(missing)
            best = np.argsort(-scores, axis=1)[:, :DEPTH]
            chances = np.exp(np.take_along_axis(scores, best, axis=1))
            return [row.tobytes() for row in np.stack([best, chances], axis=-1).astype(np.float32)]

        store = cache.KeyValueCache(f"studies/predictions-{model.key}")
        return [
            [(self._spelling(int(column)) + "ly" * ly, chance) for column, chance in row]
            for chunk, data in self._fetch("Filling blanks", store, spans, predict)
            for row in data.reshape(len(chunk), -1, 2).tolist()
        ]

    @cached_property
    def ly_piece(self) -> int | None:
        """The piece that ends an adverb, if the vocabulary has one. Only WordPiece marks it with ##."""
        pieces = self.model.tokenizer.get_vocab()
        return pieces.get("##ly", pieces.get("ly"))

    def _spelling(self, column: int) -> str:
        """A piece that only continues a word is marked, so that it never passes for the word."""
        if word := self.model.vocabulary[column]:
            return word
        return "##" + (self.model.tokenizer.id_to_token(column) or "").removeprefix("##")

    def _fetch(
        self, task: str, store: cache.KeyValueCache, items: list, make: Callable[[list], list[bytes]]
    ) -> Iterator[tuple[list, np.ndarray]]:
        """In chunks, so that an interrupted study resumes."""
        for start in range(0, len(items), _CHUNK):
            self.progress(task, start, len(items))
            chunk = items[start : start + _CHUNK]
            data = store.fetch(chunk, lambda item: cache.digest(*item), make)
            yield chunk, np.frombuffer(data, np.float32)
