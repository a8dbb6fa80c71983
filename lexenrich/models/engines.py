"""Chooses what runs a model: its int8 copy on a CPU where there can be one, and otherwise torch."""

import os
import platform
from importlib.metadata import version

from lexenrich import cache
from lexenrich.errors import ModelError
from lexenrich.models.int8.running import Copy, Int8Engine
from lexenrich.models.protocol import Engine, Words

PRECISIONS = ("int8", "bfloat16", "float32")


def lowest_precision() -> str:
    """The coarsest arithmetic that the user allows."""
    asked = os.environ.get("LEXENRICH_PRECISION", "").strip().lower() or PRECISIONS[0]
    if asked not in PRECISIONS:
        raise ModelError(f"LEXENRICH_PRECISION is {asked!r}. Choose one of {', '.join(PRECISIONS)}.")
    return asked


def open_engine(
    name: str, device: str | None, precision: str, *, masked: bool, words: Words | None
) -> Engine:
    """Once a model has its int8 copy, opening it imports neither torch nor transformers."""
    wanted = precision == "int8" and (device or _default_device()) == "cpu"
    if wanted and (engine := _int8(name, masked, words)):
        return engine
    from lexenrich.models.torch_engine import TorchEngine

    return TorchEngine(name, device, precision, masked=masked, words=words)


def _int8(name: str, masked: bool, words: Words | None) -> Int8Engine | None:
    stamp = cache.digest(name, cache.folder_stamp(name), masked, "\n".join(words() if words else ()))
    if copy := Copy.load(stamp):
        return Int8Engine(copy)
    if cache.load(refusal := f"models/{stamp}.unfit") is not None:
        return None
    from lexenrich.models.int8.conversion import convert

    if not (engine := convert(name, stamp, masked=masked, words=words)):
        cache.save(refusal, b"")
    return engine


def _default_device() -> str:
    """Only torch can tell, and importing it takes seconds, so its answer is kept."""

    def ask() -> bytes:
        from lexenrich.models.loading import choose_device

        return choose_device(None).type.encode()

    setup = cache.digest(platform.node(), version("torch"), os.environ.get("CUDA_VISIBLE_DEVICES"))
    return cache.get_or_build(f"models/device-{setup}", ask).decode()
