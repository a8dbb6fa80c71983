"""Makes a model's int8 copy, and checks it against the model itself."""

import ctypes
import gc
import mmap
import sys
from typing import Any, cast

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
_ROWS_AT_ONCE = 16_384
_MADV_PAGEOUT = 21


def convert(name: str, *, masked: bool, words: Words | None) -> Copy | None:
    """Gives None for a model of another design, or one that rounding would change too much."""
    original = TorchEngine(name, "cpu", "float32", masked=masked, words=words)
    if not has_design(original.config):
        return None
    _page_out(original.body.get_input_embeddings().weight)
    body, head, texts, expected = calibrate(original, masked=masked)
    heads, rows, tokenizer = original.config.num_attention_heads, original.rows.tolist(), original.tokenizer
    facts = Facts(original.layers, original.width, heads, original.mask, original.unknown, rows)
    vectors = _in_float16(original.body.get_input_embeddings().weight)
    del original
    gc.collect()  # torch's modules refer to each other, and hold most of a gigabyte

    copy = Copy(msgspec.msgpack.encode(facts), tokenizer.to_str().encode(), body, head, cast(bytes, vectors))
    found = np.concatenate(copy.engine(tokenizer).states(texts, [range(len(text)) for text in texts]))
    centre = expected.mean(0)
    return copy if (unit(found - centre) * unit(expected - centre)).sum(1).mean() >= _FAITHFUL else None


def _in_float16(table: Any) -> bytearray:
    data = bytearray()
    for rows in table.split(_ROWS_AT_ONCE):
        data += rows.half().numpy().data
        _page_out(rows)
    return data


def _page_out(weights: Any) -> None:
    """Tell Linux that these weights are not needed soon. Their values stay as they are.

    They are mapped from the model's file, and XLM-R's input vectors alone would take up 770 MB.
    """
    if sys.platform == "linux":
        start = weights.data_ptr() // mmap.PAGESIZE * mmap.PAGESIZE
        ctypes.CDLL(None).madvise(ctypes.c_void_p(start), ctypes.c_size_t(weights.nbytes), _MADV_PAGEOUT)
