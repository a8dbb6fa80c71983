"""The keys under which a model's results are cached. Finding one loads no model."""

import os
import platform
from collections.abc import Sequence
from importlib.metadata import version

from lexenrich import cache
from lexenrich.errors import ModelError
from lexenrich.models.hub import revision
from lexenrich.models.worker import run_aside

PRECISIONS = ("int8", "bfloat16", "float32")

_ENGINES = (
    "protocol",
    "torch_engine",
    "int8.architectures",
    "int8.calibration",
    "int8.graph",
    "int8.running",
)


def model_key(name: str, device: str | None = None, *, masked: bool, exact: bool = False) -> str:
    """The `key` that a `MaskedLM` or an `Encoder` of this name has.

    It covers the weights, the tokenizer, the precision, the kind of device and the code that computes.
    """
    code = _code(*_ENGINES, "network", "masked" if masked else "encoder")
    precision = "float32" if exact else lowest_precision()
    return cache.digest(_files(name), precision, (device or default_device()).partition(":")[0], code)


def copy_key(name: str, *, masked: bool, words: Sequence[str]) -> str:
    """The key of a model's int8 copy, which has output rows for `words`."""
    code = _code(*_ENGINES, "int8.conversion", "int8.copies")
    return cache.digest(_files(name), masked, "\n".join(words), code)


def lowest_precision() -> str:
    """The coarsest arithmetic that the user allows."""
    asked = os.environ.get("LEXENRICH_PRECISION", "").strip().lower() or PRECISIONS[0]
    if asked not in PRECISIONS:
        raise ModelError(f"LEXENRICH_PRECISION is {asked!r}. Choose one of {', '.join(PRECISIONS)}.")
    return asked


def default_device() -> str:
    """Only torch can tell, and importing it takes seconds, so its answer is cached."""
    if platform.system() == "Darwin":  # Apple's GPU backend leaks memory when batches vary in shape
        return "cpu"

    setup = cache.digest(platform.node(), version("torch"), os.environ.get("CUDA_VISIBLE_DEVICES"))
    return cache.get_or_build(f"models/device-{setup}", lambda: run_aside(_best_device)).decode()


def _best_device() -> bytes:
    import torch

    accelerator = torch.accelerator.current_accelerator(check_available=True)
    return accelerator.type.encode() if accelerator else b"cpu"


def _files(name: str) -> object:
    """What stands for the weights and the tokenizer: a commit, or the state of a folder."""
    commit = revision(name)
    return (name, commit) if commit else (os.path.realpath(name), cache.folder_stamp(name))


def _code(*modules: str) -> str:
    return cache.source_digest(*(f"lexenrich.models.{module}" for module in modules))
