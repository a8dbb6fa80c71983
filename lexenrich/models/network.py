"""Runs a transformer over many short texts without computing a single padding token."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np
import torch

from lexenrich.languages.patterns import Prompt
from lexenrich.models.loading import choose_device, choose_precision, identity, load

MAX_TOKENS = 128
_ROW = 320  # tokens packed into one row: attention over a longer one costs more than it saves
_BATCH = 2048
_FIRST_POSITION = {
    "bert": 0,
    "distilbert": 0,
    "modernbert": 0,
    "roberta": 2,
    "xlm-roberta": 2,
    "camembert": 2,
}


class Span(NamedTuple):
    """Token ids, and the stretch of them that matters."""

    ids: tuple[int, ...]
    start: int
    end: int


class Network:
    """A transformer and its tokenizer. `exact` keeps float32 throughout."""

    def __init__(self, name: str, device: str | None = None, *, masked: bool, exact: bool = False) -> None:
        self.name = name
        self.device = choose_device(device)
        self.dtype = torch.float32 if exact else choose_precision(self.device)
        self.precision = str(self.dtype).removeprefix("torch.")
        self.model, self.tokenizer = load(name, masked=masked, device=self.device, dtype=self.dtype)
        self.key = identity(name, self.model)
        self.body = self.model.base_model
        self.layers: int = self.model.config.num_hidden_layers + 1  # the embeddings count as layer 0
        self._pieces = self.tokenizer.backend_tokenizer
        self._pieces.no_padding()
        self._pieces.no_truncation()
        self._pieces.encode_special_tokens = True  # a user's "[MASK]" is text

    def whole(self, texts: Sequence[str]) -> list[Span]:
        encoded = (encoding.ids for encoding in self._pieces.encode_batch_fast(list(texts)))
        cut = (ids if len(ids) <= MAX_TOKENS else ids[: MAX_TOKENS - 1] + ids[-1:] for ids in encoded)
        return [Span(tuple(ids), 0, len(ids)) for ids in cut]

    def locate(self, prompts: Sequence[Prompt]) -> list[Span]:
        """Each prompt's tokens and its answer's place in them. An open slot holds a stand-in word."""
        answers = [prompt.answer.strip() or "a" for prompt in prompts]
        texts = [p.before + answer + p.after for p, answer in zip(prompts, answers, strict=True)]
        mask, unknown, spans = self.tokenizer.mask_token_id, self.tokenizer.unk_token_id, []
        for prompt, answer, encoding in zip(prompts, answers, self._pieces.encode_batch(texts), strict=True):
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
        found: dict[int, np.ndarray] = {}
        for batch in self._batches(spans):
            chosen = [spans[i] for i in batch]
            offsets = accumulate((len(span.ids) for span in chosen), initial=0)
            wanted = [at + i for at, s in zip(offsets, chosen, strict=False) for i in range(s.start, s.end)]
            states = self._forward([span.ids for span in chosen], wanted, layers)
            cuts = list(accumulate(span.end - span.start for span in chosen))
            found.update(zip(batch, np.split(states, cuts[:-1]), strict=True))
        return [found[i] for i in range(len(spans))]

    def _batches(self, spans: Sequence[Span]) -> Iterator[list[int]]:
        """Texts of one length form a rectangle. The leftovers are packed end to end."""
        by_length = defaultdict(list)
        for i, span in enumerate(spans):
            by_length[len(span.ids)].append(i)
        row: list[int] = []
        used = 0
        for length, group in sorted(by_length.items()):
            if length * len(group) >= _ROW or self.model.config.model_type not in _FIRST_POSITION:
                parts = -(-length * len(group) // _BATCH)
                yield from (group[part::parts] for part in range(parts))
                continue
            for i in group:
                if used + length > _ROW:
                    yield row
                    row, used = [], 0
                row.append(i)
                used += length
        if row:
            yield row

    @torch.inference_mode()
    def _forward(self, texts: list[tuple[int, ...]], wanted: list[int], layers: Sequence[int]) -> np.ndarray:
        inputs = self._inputs(texts)
        rows = torch.tensor(wanted, device=self.device)
        if tuple(layers) != (-1,):
            hidden = self.body(**inputs, output_hidden_states=True).hidden_states
            states = torch.stack([hidden[layer].flatten(0, 1)[rows] for layer in layers], dim=1)
        elif self.model.config.model_type in ("bert", "roberta", "xlm-roberta"):
            # Nothing attends to the last layer's feed-forward, so only the wanted tokens go through it.
            def keep(module: Any, args: Any, output: tuple) -> tuple:
                return (output[0].flatten(0, 1)[rows, None], *output[1:])

            with self.body.encoder.layer[-1].attention.register_forward_hook(keep):
                states = self.body(**inputs).last_hidden_state
        else:
            states = self.body(**inputs).last_hidden_state.flatten(0, 1)[rows, None]
        return states.float().cpu().numpy()

    def _inputs(self, texts: list[tuple[int, ...]]) -> dict[str, torch.Tensor]:
        lengths = [len(ids) for ids in texts]
        if len(set(lengths)) == 1:
            return {"input_ids": torch.tensor(texts, device=self.device)}
        first = _FIRST_POSITION[self.model.config.model_type]
        ids = torch.tensor([[token for text in texts for token in text]], device=self.device)
        positions = torch.tensor(
            [[first + i for length in lengths for i in range(length)]], device=self.device
        )
        owner = torch.from_numpy(np.repeat(np.arange(len(texts)), lengths)).to(self.device)
        mask = torch.where(owner[:, None] == owner, 0.0, torch.finfo(self.dtype).min).to(self.dtype)
        return {"input_ids": ids, "position_ids": positions, "attention_mask": mask[None, None]}
