"""Cloze scoring with any masked language model."""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any

import msgspec
import numpy as np
import torch
from transformers.modeling_outputs import BaseModelOutputWithPoolingAndCrossAttentions

from lexenrich import cache
from lexenrich.languages.patterns import Prompt
from lexenrich.models.network import Network, Span

UNLIKELY = -25.0  # the log-probability of a piece that the output layer has no row for
_MANY_ROWS = 60_000
_SCORED_AT_ONCE = 256


class MaskedLM(Network):
    """A masked LM whose output layer runs at the mask alone.

    `words` lists the language's common words. A multilingual model then keeps only the output rows
    that spell them, about a tenth of XLM-R's 250,000. `exact` keeps float32 and uses no cache.
    """

    def __init__(
        self,
        name: str,
        device: str | None = None,
        *,
        words: Callable[[], Sequence[str]] | None = None,
        exact: bool = False,
        cached: bool = True,
    ) -> None:
        super().__init__(name, device, masked=True, exact=exact)
        self._shelf = cache.Shelf(f"cloze/{self.key}" if cached and not exact else None)
        self._storage = np.float32 if exact else np.float16
        setattr(self.model, self.model.base_model_prefix, _Bypass(self.body))
        self.rows = np.arange(self.model.config.vocab_size)  # the token id of each column of `log_probs`
        if words and len(self.rows) > _MANY_ROWS and self.model.config.model_type in ("bert", "xlm-roberta"):
            self._keep_rows(words())
        self.columns = np.full(self.model.config.vocab_size, -1)
        self.columns[self.rows] = np.arange(len(self.rows))

    @cached_property
    def vocabulary(self) -> list[str]:
        """For each column, the text of a piece that starts a word; "" for one that continues a word."""

        def spell() -> list[str]:
            tokens = [token or "" for token in self.tokenizer.convert_ids_to_tokens(self.rows.tolist())]
            lead = self.tokenizer.encode("a", add_special_tokens=False)
            spelt = self._pieces.decode_batch([[*lead, row] for row in self.rows.tolist()])
            return [
                text[2:] if text.startswith("a ") and token not in self.tokenizer.all_special_tokens else ""
                for text, token in zip(spelt, tokens, strict=True)
            ]

        return _remembered(cache.digest(self.key, self.rows.tobytes()), spell)

    def log_probs(self, prompts: Sequence[Prompt]) -> np.ndarray:
        """What the model puts in each open slot: prompts × columns."""
        return self.predict([self.masked(span, 1) for span in self.locate(prompts)])

    def top(self, prompts: Sequence[Prompt], k: int = 10) -> list[list[tuple[int, float]]]:
        """The k likeliest token ids for each open slot, with their probabilities."""
        best = torch.from_numpy(self.log_probs(prompts)).topk(k)
        ids, probabilities = self.rows[best.indices.numpy()].tolist(), best.values.exp().tolist()
        return [list(zip(*row, strict=True)) for row in zip(ids, probabilities, strict=True)]

    def score(self, prompts: Sequence[Prompt], *, stepwise: bool = True) -> np.ndarray:
        """The log-probability of each prompt's answer, however many pieces or words it has.

        By the chain rule: each piece is predicted with those before it in place and the rest masked.
        Without `stepwise` all are predicted in one pass, which is cheaper and compares well enough
        between prompts that share an answer.
        """
        spans = self.locate(prompts)
        steps = []
        for ids, start, end in spans:
            if stepwise:
                rests = (self.masked(Span(ids, i, end), end - i) for i in range(start, end))
                steps += [rest._replace(end=rest.start + 1) for rest in rests]
            else:
                steps.append(self.masked(Span(ids, start, end), end - start))
        if not steps:
            return np.zeros(0)
        columns = self.columns[[piece for ids, start, end in spans for piece in ids[start:end]]]
        states = self._mask_states(steps)
        pieces = np.full(len(columns), UNLIKELY)
        for at in range(0, len(columns), _SCORED_AT_ONCE):
            part = slice(at, at + _SCORED_AT_ONCE)
            found = np.take_along_axis(self._head(states[part]), columns[part, None], axis=1)[:, 0]
            pieces[part] = np.where(columns[part] < 0, UNLIKELY, found)
        bounds = accumulate((end - start for _, start, end in spans), initial=0)
        return np.array([pieces[start:end].sum() for start, end in pairwise(bounds)])

    def masked(self, span: Span, count: int) -> Span:
        """The span with its stretch replaced by `count` masks."""
        masks = (self.tokenizer.mask_token_id,) * count
        return Span(span.ids[: span.start] + masks + span.ids[span.end :], span.start, span.start + count)

    def predict(self, spans: Sequence[Span]) -> np.ndarray:
        """Log-probabilities for every token in the spans' stretches, one after another."""
        return self._head(self._mask_states(spans)) if spans else np.zeros((0, len(self.rows)), np.float32)

    def _mask_states(self, spans: Sequence[Span]) -> np.ndarray:
        """The cache holds states, not probabilities: 768 numbers answer for the whole vocabulary."""

        def run(missing: list[Span]) -> list[bytes]:
            return [states.astype(self._storage).tobytes() for states in self.states(missing)]

        flat = np.frombuffer(self._shelf.fetch(spans, lambda span: cache.digest(*span), run), self._storage)
        return flat.reshape(sum(span.end - span.start for span in spans), -1).astype(np.float32)

    @torch.inference_mode()
    def _head(self, states: np.ndarray) -> np.ndarray:
        logits = self.model(inputs_embeds=torch.from_numpy(states).to(self.device, self.dtype)[None]).logits
        return logits[0].float().log_softmax(-1).cpu().numpy()

    def _keep_rows(self, words: Sequence[str]) -> None:
        def used() -> list[int]:
            return sorted({token for span in self.whole([*words, "a, a. a; a-a"]) for token in span.ids})

        self.rows = np.array(_remembered(cache.digest(self.key, words), used))
        decoder = self.model.get_output_embeddings()
        decoder.weight = torch.nn.Parameter(decoder.weight[self.rows], requires_grad=False)
        decoder.bias = torch.nn.Parameter(decoder.bias[self.rows], requires_grad=False)


class _Bypass(torch.nn.Module):
    """Stands in for a model's body, so that calling the model runs its head, whatever its design."""

    def __init__(self, body: Any) -> None:
        super().__init__()
        self.embeddings = getattr(body, "embeddings", None)

    def forward(self, *args: Any, inputs_embeds: torch.Tensor, **kwargs: Any) -> Any:
        return BaseModelOutputWithPoolingAndCrossAttentions(last_hidden_state=inputs_embeds)


def _remembered(key: str, compute: Callable[[], list]) -> list:
    return msgspec.msgpack.decode(cache.kept(f"pieces/{key}", lambda: msgspec.msgpack.encode(compute())))
