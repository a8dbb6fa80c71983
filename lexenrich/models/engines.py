"""Chooses what runs a model: its int8 copy on a CPU where there can be one, and otherwise torch."""

from lexenrich import cache
from lexenrich.models.int8.copies import Copy
from lexenrich.models.keys import copy_key, default_device, lowest_precision
from lexenrich.models.protocol import Engine, Words


def open_engine(name: str, device: str | None, *, masked: bool, exact: bool, words: Words | None) -> Engine:
    """Once a model has its int8 copy, opening it imports neither torch nor transformers."""
    device, precision = device or default_device(), "float32" if exact else lowest_precision()
    if (device, precision) == ("cpu", "int8") and (copy := _int8_copy(name, masked, words)):
        return copy.engine()
    from lexenrich.models.torch_engine import TorchEngine

    return TorchEngine(name, device, precision, masked=masked, words=words)


def _int8_copy(name: str, masked: bool, words: Words | None) -> Copy | None:
    key = copy_key(name, masked=masked, words=words() if words else ())
    if copy := Copy.load(key):
        return copy
    if cache.load(refusal := f"models/{key}.unfit") is not None:
        return None
    from lexenrich.models.int8.conversion import convert

    if copy := convert(name, masked=masked, words=words):
        copy.save(key)
    else:
        cache.save(refusal, b"")
    return copy
