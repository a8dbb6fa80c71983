"""Cloze scoring with any masked language model."""

from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate, pairwise

import msgspec
import numpy as np

from lexenrich import cache
from lexenrich.languages.patterns import Prompt
from lexenrich.models.network import Network, Span
from lexenrich.models.protocol import Words

UNLIKELY = -25.0  # the log-probability of a piece that the output layer has no row for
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
        words: Words | None = None,
        exact: bool = False,
        cached: bool = True,
    ) -> None:
        super().__init__(name, device, masked=True, exact=exact, words=words)
        self._cache = cache.KeyValueCache(f"cloze/{self.key}" if cached and not exact else None)
        self._storage = np.float32 if exact else np.float16
        self.rows = self.engine.rows  # the token id of each column of `log_probs`
        self.columns = np.full(max(self.rows.max() + 1, self.tokenizer.get_vocab_size()), -1)
        self.columns[self.rows] = np.arange(len(self.rows))

    @cached_property
    def vocabulary(self) -> list[str]:
        """For each column, the text of a piece that starts a word; "" for one that continues a word."""

        def spell() -> bytes:
            lead = self.tokenizer.encode("a", add_special_tokens=False).ids
            spelt = self.tokenizer.decode_batch([[*lead, row] for row in self.rows.tolist()])
            return msgspec.msgpack.encode([text[2:] if text.startswith("a ") else "" for text in spelt])

        return msgspec.msgpack.decode(
            cache.get_or_build(f"pieces/{cache.digest(self.key, self.rows.tobytes())}", spell)
        )

    def log_probs(self, prompts: Sequence[Prompt]) -> np.ndarray:
        """What the model puts in each open slot: prompts × columns."""
        return self.predict([self.masked(span, 1) for span in self.locate(prompts)])

    def top(self, prompts: Sequence[Prompt], k: int = 10) -> list[list[tuple[int, float]]]:
        """The k likeliest token ids for each open slot, with their probabilities."""
        found = []
        for row in self.log_probs(prompts):
            best = np.argpartition(row, -k)[-k:]
            best = best[np.argsort(-row[best])]
            found.append(list(zip(self.rows[best].tolist(), np.exp(row[best]).tolist(), strict=True)))
        return found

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
            found = np.take_along_axis(self.engine.log_probs(states[part]), columns[part, None], axis=1)[:, 0]
            pieces[part] = np.where(columns[part] < 0, UNLIKELY, found)
        bounds = accumulate((end - start for _, start, end in spans), initial=0)
        return np.array([pieces[start:end].sum() for start, end in pairwise(bounds)])

    def masked(self, span: Span, count: int) -> Span:
        """The span with its stretch replaced by `count` masks."""
        masks = (self.engine.mask,) * count
        return Span(span.ids[: span.start] + masks + span.ids[span.end :], span.start, span.start + count)

    def predict(self, spans: Sequence[Span]) -> np.ndarray:
        """Log-probabilities for every token in the spans' stretches, one after another."""
        if not spans:
            return np.zeros((0, len(self.rows)), np.float32)
        return self.engine.log_probs(self._mask_states(spans))

    def _mask_states(self, spans: Sequence[Span]) -> np.ndarray:
        """The cache holds states, not probabilities: 768 numbers answer for the whole vocabulary."""

        def run(missing: list[Span]) -> list[bytes]:
            return [states.astype(self._storage).tobytes() for states in self.states(missing)]

        flat = np.frombuffer(self._cache.fetch(spans, lambda span: cache.digest(*span), run), self._storage)
        return flat.reshape(sum(span.end - span.start for span in spans), -1).astype(np.float32)
