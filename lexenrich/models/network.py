"""A transformer as the rest of lexenrich sees it: texts go in, and vectors come out."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from lexenrich.languages.patterns import Prompt
from lexenrich.models.engines import open_engine
from lexenrich.models.keys import model_key
from lexenrich.models.protocol import MAX_TOKENS, Text, Words

if TYPE_CHECKING:
    from lexenrich.models.torch_engine import TorchEngine


class Span(NamedTuple):
    """Token ids, and the stretch of them that matters."""

    ids: Text
    start: int
    end: int


class Network:
    """A transformer and its tokenizer. `exact` keeps float32 throughout."""

    def __init__(
        self,
        name: str,
        device: str | None = None,
        *,
        masked: bool,
        exact: bool = False,
        words: Words | None = None,
    ) -> None:
        self.name, self._device = name, device
        self.engine = open_engine(name, device, masked=masked, exact=exact, words=words)
        self.key = model_key(name, device, masked=masked, exact=exact)
        self.layers, self.tokenizer = self.engine.layers, self.engine.tokenizer
        self.tokenizer.encode_special_tokens = True  # a user's "[MASK]" is text

    def whole(self, texts: Sequence[str]) -> list[Span]:
        encoded = (encoding.ids for encoding in self.tokenizer.encode_batch_fast(list(texts)))
        cut = (ids if len(ids) <= MAX_TOKENS else ids[: MAX_TOKENS - 1] + ids[-1:] for ids in encoded)
        return [Span(tuple(ids), 0, len(ids)) for ids in cut]

    def locate(self, prompts: Sequence[Prompt]) -> list[Span]:
        """Each prompt's tokens and its answer's place in them. An open slot holds a stand-in word."""
        answers = [prompt.answer.strip() or "a" for prompt in prompts]
        texts = [p.before + answer + p.after for p, answer in zip(prompts, answers, strict=True)]
        mask, unknown, spans = self.engine.mask, self.engine.unknown, []
        for prompt, answer, encoding in zip(
            prompts, answers, self.tokenizer.encode_batch(texts), strict=True
        ):
            first, last = len(prompt.before), len(prompt.before) + len(answer)
            inside = [i for i, (start, end) in enumerate(encoding.offsets) if end > first and start < last]
            ids = [unknown if id == mask else id for id in encoding.ids]  # some vocabularies spell it anyway
            start, end = (inside[0], min(inside[-1] + 1, inside[0] + 16)) if inside else (0, 1)
            if len(ids) > MAX_TOKENS:
                skip = max(0, end - MAX_TOKENS // 2)
                ids = ids[:1] + ids[1 + skip : -1][: MAX_TOKENS - 2] + ids[-1:]
                start, end = start - skip, end - skip
            spans.append(Span(tuple(ids), start, end))
        return spans

    def word_vectors(self, prompts: Sequence[Prompt], layers: Sequence[int] = (-1,)) -> np.ndarray:
        """Each answer in its context, with its word pieces averaged: prompts × layers × width."""
        return np.stack([states.mean(0) for states in self.states(self.locate(prompts), layers)])

    def states(self, spans: Sequence[Span], layers: Sequence[int] = (-1,)) -> list[np.ndarray]:
        """For each span, the hidden states of its stretch: tokens × layers × width."""
        texts, wanted = [span.ids for span in spans], [range(span.start, span.end) for span in spans]
        if tuple(layers) == (-1,):
            return [states[:, None] for states in self.engine.states(texts, wanted)]
        return self._layered.hidden_states(texts, wanted, layers)

    @cached_property
    def _layered(self) -> TorchEngine:
        """An int8 copy shows its last layer alone."""
        from lexenrich.models.torch_engine import TorchEngine

        if isinstance(self.engine, TorchEngine):
            return self.engine
        return TorchEngine(self.name, self._device, "bfloat16", masked=False)
