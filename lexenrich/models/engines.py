"""Chooses what runs a model: its int8 copy on a CPU where there can be one, and otherwise torch."""

import threading
from collections.abc import Sequence

import msgspec
import numpy as np

from lexenrich import cache
from lexenrich.models.int8.copies import Copy
from lexenrich.models.int8.running import Facts, Int8Engine
from lexenrich.models.keys import copy_key, default_device, lowest_precision
from lexenrich.models.protocol import Engine, Text, Words
from lexenrich.models.threads import while_waiting
from lexenrich.models.tokenizing import open_tokenizer
from lexenrich.models.worker import run_aside


class _SharedEngine(Int8Engine):
    """Several threads may run it at once. It adds nothing that could change a result."""

    def __init__(self, copy: Copy) -> None:
        facts = msgspec.msgpack.decode(copy.facts, type=Facts)
        super().__init__(facts, open_tokenizer(copy.tokenizer), copy.body, copy.head, copy.vectors)
        # Batches that shared the cores would all end together, and leave one idle while they took turns.
        self._one_at_a_time = threading.Lock()
        for session in filter(None, (self._body, self._head)):
            session._model_bytes = None  # a second copy of the weights, kept only for a change of device

    def states(self, texts: Sequence[Text], wanted: Sequence[range]) -> list[np.ndarray]:
        if not self._head:  # an encoder is called while the index is half updated
            return super().states(texts, wanted)
        with while_waiting.get()(), self._one_at_a_time:
            return super().states(texts, wanted)


def open_engine(name: str, device: str | None, *, masked: bool, exact: bool, words: Words | None) -> Engine:
    """Once a model has its int8 copy, opening it imports neither torch nor transformers."""
    device, precision = device or default_device(), "float32" if exact else lowest_precision()
    if (device, precision) == ("cpu", "int8") and (
        copy := _int8_copy(name, masked, words() if words else ())
    ):
        return _SharedEngine(copy)
    from lexenrich.models.torch_engine import TorchEngine

    return TorchEngine(name, device, precision, masked=masked, words=words)


def _int8_copy(name: str, masked: bool, words: Sequence[str]) -> Copy | None:
    key = copy_key(name, masked=masked, words=words)
    if copy := Copy.load(key):
        return copy
    if cache.load(refusal := f"models/{key}.unfit") is not None:
        return None
    if not (copy := run_aside(_convert, name, masked, words)):
        cache.save(refusal, b"")
        return None
    copy.save(key)
    return Copy.load(key) or copy  # once it is saved, its vectors need no memory


def _convert(name: str, masked: bool, words: Sequence[str]) -> Copy | None:
    from lexenrich.models.int8.conversion import convert

    return convert(name, masked=masked, words=(lambda: words) if words else None)
