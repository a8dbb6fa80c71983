"""Makes a model's int8 copy, and checks it against the model itself."""

import gc

import msgspec
import numpy as np

from lexenrich.metrics import unit
from lexenrich.models.int8.architectures import has_design
from lexenrich.models.int8.calibration import calibrate
from lexenrich.models.int8.copies import Copy
from lexenrich.models.int8.running import Facts
from lexenrich.models.protocol import Words
from lexenrich.models.torch_engine import TorchEngine

_FAITHFUL = 0.99  # the least mean cosine between the copy's states and the model's


def convert(name: str, *, masked: bool, words: Words | None) -> Copy | None:
    """Gives None for a model of another design, or one that rounding would change too much."""
    original = TorchEngine(name, "cpu", "float32", masked=masked, words=words)
    if not has_design(original.config):
        return None
    body, head, texts, expected = calibrate(original, masked=masked)
    heads, rows, tokenizer = original.config.num_attention_heads, original.rows.tolist(), original.tokenizer
    facts = Facts(original.layers, original.width, heads, original.mask, original.unknown, rows)
    vectors = original.body.get_input_embeddings().weight.half().numpy().data
    del original
    gc.collect()  # torch's modules refer to each other, and hold most of a gigabyte

    copy = Copy(msgspec.msgpack.encode(facts), tokenizer.to_str().encode(), body, head, vectors)
    found = np.concatenate(copy.engine(tokenizer).states(texts, [range(len(text)) for text in texts]))
    centre = expected.mean(0)
    return copy if (unit(found - centre) * unit(expected - centre)).sum(1).mean() >= _FAITHFUL else None
