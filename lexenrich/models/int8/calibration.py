"""Rounds a model's weights to int8, guided by how it behaves on some sample texts."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch

from lexenrich.models.int8 import architectures
from lexenrich.models.int8.graph import Graph
from lexenrich.models.protocol import Text
from lexenrich.models.torch_engine import TorchEngine

# Model-written. They show only which channels run large, so their subject does not matter.
_SAMPLES = (
    "An oak is a sort of _.",
    "To whisper is to speak _.",
    "Ladder: a frame with rungs, used for climbing. It is also called a _.",
    "It was not warm, but _.",
    "Rivers, lakes and other _ froze in the winter of 1947!",
    '_ means the same as "give up" (to stop trying).',
    "She walked slowly to the station and bought a _ for the evening train.",
    "Um carvalho é uma espécie de _.",
    "Sussurrar é falar _, sem que ninguém ouça.",
    "Escada: série de degraus para subir ou descer; também se chama _.",
)


class Calibrated(NamedTuple):
    """The int8 graphs, with the sample texts and the states that the original model gave them."""

    body: bytes
    head: bytes  # empty for an encoder
    texts: list[Text]
    states: np.ndarray


def calibrate(original: TorchEngine, *, masked: bool) -> Calibrated:
    blank = original.tokenizer.id_to_token(original.mask) if masked else "thing"
    texts = [tuple(original.tokenizer.encode(sample.replace("_", blank)).ids) for sample in _SAMPLES]
    seen = _listen([*original.body.modules(), *original.model.modules()])
    states = np.concatenate(original.states(texts, [range(len(text)) for text in texts]))
    if masked:
        original.log_probs(states[[token == original.mask for text in texts for token in text]])
    # An encoder's mean over tokens does well enough without the rotation.
    body = architectures.body(Graph(seen, rotate=masked), original)
    return Calibrated(body, architectures.head(Graph(seen), original) if masked else b"", texts, states)


def _listen(modules: Sequence[Any]) -> dict[Any, np.ndarray]:
    """Each linear layer's inputs from now on: tokens × channels."""
    seen: dict[Any, np.ndarray] = {}

    def note(layer: Any, inputs: tuple) -> None:
        rows = inputs[0].flatten(0, -2).numpy()
        seen[layer] = np.concatenate([seen.get(layer, rows[:0]), rows])

    for layer in dict.fromkeys(modules):
        if isinstance(layer, torch.nn.Linear):
            layer.register_forward_pre_hook(note)
    return seen
