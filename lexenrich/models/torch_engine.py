"""Runs any transformer through torch, on any device, without computing a single padding token."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any

import numpy as np
import torch
from transformers.modeling_outputs import BaseModelOutputWithPoolingAndCrossAttentions

from lexenrich.models.loading import choose_device, choose_dtype, load
from lexenrich.models.protocol import Text, Words

_ROW = 320  # tokens packed into one row: attention over a longer one costs more than it saves
_BATCH = 2048
_MANY_ROWS = 60_000
FIRST_POSITION = {"bert": 0, "distilbert": 0, "modernbert": 0, "roberta": 2, "xlm-roberta": 2, "camembert": 2}


class TorchEngine:
    """Given `words`, a multilingual model keeps only the output rows that spell them: a tenth of XLM-R's."""

    def __init__(
        self,
        name: str,
        device: str | None,
        precision: str,
        *,
        masked: bool,
        words: Words | None = None,
    ) -> None:
        self._device = choose_device(device)
        self._dtype = torch.float32 if precision == "float32" else choose_dtype(self._device)
        self.precision = str(self._dtype).removeprefix("torch.")
        self.model, tokenizer = load(name, masked=masked, device=self._device, dtype=self._dtype)
        self.body, self.config = self.model.base_model, self.model.config
        self.tokenizer = tokenizer.backend_tokenizer
        self.tokenizer.no_padding()
        self.tokenizer.no_truncation()
        self.mask, self.unknown = tokenizer.mask_token_id or 0, tokenizer.unk_token_id or 0
        self.layers, self.width = self.config.num_hidden_layers + 1, self.config.hidden_size
        self.rows = np.arange(self.config.vocab_size)
        if masked:
            setattr(self.model, self.model.base_model_prefix, _Bypass(self.body))
        else:
            self.body.pooler = None
        if words and len(self.rows) > _MANY_ROWS and self.config.model_type in ("bert", "xlm-roberta"):
            self._keep_rows(words())

    def states(self, texts: Sequence[Text], wanted: Sequence[range]) -> list[np.ndarray]:
        return [states[:, 0] for states in self.hidden_states(texts, wanted, (-1,))]

    def hidden_states(
        self, texts: Sequence[Text], wanted: Sequence[range], layers: Sequence[int]
    ) -> list[np.ndarray]:
        """At each text's wanted places: places × layers × width."""
        found: dict[int, np.ndarray] = {}
        for batch in self._batches(texts):
            offsets = accumulate((len(texts[i]) for i in batch), initial=0)
            places = [at + place for at, i in zip(offsets, batch, strict=False) for place in wanted[i]]
            states = self._forward([texts[i] for i in batch], places, layers)
            cuts = list(accumulate(len(wanted[i]) for i in batch))
            found.update(zip(batch, np.split(states, cuts[:-1]), strict=True))
        return [found[i] for i in range(len(texts))]

    @torch.inference_mode()
    def log_probs(self, states: np.ndarray) -> np.ndarray:
        logits = self.model(inputs_embeds=torch.from_numpy(states).to(self._device, self._dtype)[None]).logits
        return logits[0].float().log_softmax(-1).cpu().numpy()

    def input_vectors(self, ids: Sequence[int]) -> np.ndarray:
        return self.body.get_input_embeddings().weight[list(ids)].float().cpu().numpy()

    def _keep_rows(self, words: Sequence[str]) -> None:
        spelt = self.tokenizer.encode_batch_fast([*words, "a, a. a; a-a"])
        self.rows = np.array(sorted({token for encoding in spelt for token in encoding.ids}))
        decoder = self.model.get_output_embeddings()
        decoder.weight = torch.nn.Parameter(decoder.weight[self.rows], requires_grad=False)
        decoder.bias = torch.nn.Parameter(decoder.bias[self.rows], requires_grad=False)

    def _batches(self, texts: Sequence[Text]) -> Iterator[list[int]]:
        """Texts of one length form a rectangle. The leftovers are packed end to end."""
        by_length = defaultdict(list)
        for i, text in enumerate(texts):
            by_length[len(text)].append(i)
        row: list[int] = []
        used = 0
        for length, group in sorted(by_length.items()):
            if length * len(group) >= _ROW or self.config.model_type not in FIRST_POSITION:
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
    def _forward(self, texts: list[Text], places: list[int], layers: Sequence[int]) -> np.ndarray:
        rows = torch.tensor(places, device=self._device)
        if tuple(layers) == (-1,):
            hidden = [self.body(**self._inputs(texts)).last_hidden_state]
        else:
            hidden = self.body(**self._inputs(texts), output_hidden_states=True).hidden_states
        states = torch.stack([hidden[layer].flatten(0, 1)[rows] for layer in layers], dim=1)
        return states.float().cpu().numpy()

    def _inputs(self, texts: list[Text]) -> dict[str, torch.Tensor]:
        lengths = [len(ids) for ids in texts]
        if len(set(lengths)) == 1:
            return {"input_ids": torch.tensor(texts, device=self._device)}
        first = FIRST_POSITION[self.config.model_type]
        ids = torch.tensor([[token for text in texts for token in text]], device=self._device)
        positions = torch.tensor([[first + i for n in lengths for i in range(n)]], device=self._device)
        owner = torch.from_numpy(np.repeat(np.arange(len(texts)), lengths)).to(self._device)
        mask = torch.where(owner[:, None] == owner, 0.0, torch.finfo(self._dtype).min).to(self._dtype)
        return {"input_ids": ids, "position_ids": positions, "attention_mask": mask[None, None]}


class _Bypass(torch.nn.Module):
    """Stands in for a model's body, so that calling the model runs its head, whatever its design."""

    def __init__(self, body: Any) -> None:
        super().__init__()
        self.embeddings = getattr(body, "embeddings", None)

    def forward(self, *args: Any, inputs_embeds: torch.Tensor, **kwargs: Any) -> Any:
        return BaseModelOutputWithPoolingAndCrossAttentions(last_hidden_state=inputs_embeds)
