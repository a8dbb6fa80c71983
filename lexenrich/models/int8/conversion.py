"""Makes a model's int8 copy, and checks it against the model itself."""

import gc
from collections.abc import Sequence
from typing import Any

import msgspec
import numpy as np
import torch

from lexenrich.metrics import unit
from lexenrich.models.int8 import architectures
from lexenrich.models.int8.graph import Graph
from lexenrich.models.int8.running import Copy, Facts, Int8Engine
from lexenrich.models.protocol import Words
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
_FAITHFUL = 0.99  # the least mean cosine between the copy's states and the model's


def convert(name: str, stamp: str, *, masked: bool, words: Words | None) -> Int8Engine | None:
    """None for a model of another design, or one that rounding would change too much."""
    plain = TorchEngine(name, "cpu", "float32", masked=masked, words=words)
    if not architectures.has_design(plain.config):
        return None
    blank = plain.tokenizer.id_to_token(plain.mask) if masked else "thing"
    texts = [tuple(plain.tokenizer.encode(sample.replace("_", blank)).ids) for sample in _SAMPLES]
    wanted = [range(len(text)) for text in texts]

    seen = _listen([*plain.body.modules(), *plain.model.modules()])
    expected = np.concatenate(plain.states(texts, wanted))
    if masked:
        plain.log_probs(expected[[token == plain.mask for text in texts for token in text]])
    heads, tokenizer = plain.config.num_attention_heads, plain.tokenizer.to_str()
    facts = Facts(
        plain.key, plain.layers, plain.width, heads, tokenizer, plain.mask, plain.unknown, plain.rows.tolist()
    )
    copy = Copy(
        msgspec.msgpack.encode(facts),
        architectures.body(
            Graph(seen, rotate=masked), plain
        ),  # a mean over tokens does well enough unrotated
        architectures.head(Graph(seen), plain) if masked else b"",
        plain.body.get_input_embeddings().weight.half().numpy().data,
    )
    del plain, seen
    gc.collect()  # torch's modules refer to each other, and hold most of a gigabyte

    engine = Int8Engine(copy)
    found = np.concatenate(engine.states(texts, wanted))
    centre = expected.mean(0)
    if not (unit(found - centre) * unit(expected - centre)).sum(1).mean() >= _FAITHFUL:
        return None
    copy.save(stamp)
    return engine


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
