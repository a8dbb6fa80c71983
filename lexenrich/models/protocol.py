"""What an engine must do. The torch engine runs any model, and the int8 one runs the usual ones faster."""

from collections.abc import Callable, Sequence
from typing import Protocol

import numpy as np
from tokenizers import Tokenizer

MAX_TOKENS = 128
Text = tuple[int, ...]  # token ids
Words = Callable[[], Sequence[str]]  # a language's common words


class Engine(Protocol):
    precision: str
    layers: int  # the embeddings count as layer 0
    width: int
    tokenizer: Tokenizer
    mask: int
    unknown: int
    rows: np.ndarray  # the token id of each column of `log_probs`

    def states(self, texts: Sequence[Text], wanted: Sequence[range]) -> list[np.ndarray]:
        """The last layer at each text's wanted places: places × width."""

    def log_probs(self, states: np.ndarray) -> np.ndarray:
        """What a masked LM predicts from these states: states × columns."""

    def input_vectors(self, ids: Sequence[int]) -> np.ndarray:
        """The embeddings of these tokens, before any layer."""
