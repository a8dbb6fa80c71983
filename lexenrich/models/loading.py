"""Loads a model by name or folder, on the best device and in the fastest precision that it has."""

import os
from pathlib import Path
from typing import Any

import huggingface_hub
import torch
import transformers

from lexenrich.errors import ModelError
from lexenrich.models.hub import cannot_load, check_reachable, revision
from lexenrich.models.keys import default_device
from lexenrich.models.threads import thread_count

# Otherwise transformers asks a web service to convert a model that has only a `.bin` file.
os.environ.setdefault("DISABLE_SAFETENSORS_CONVERSION", "1")
transformers.utils.logging.set_verbosity_error()
transformers.utils.logging.disable_progress_bar()  # a bar in a UI worker fails unless processes fork


def choose_device(name: str | None) -> torch.device:
    try:
        return torch.zeros(1, device=name or default_device()).device
    except (RuntimeError, AssertionError, ImportError) as error:
        raise ModelError(f"Device {name!r} is not available here. Use the CPU.", device="cpu") from error


def choose_dtype(device: torch.device) -> torch.dtype:
    """bfloat16 where the hardware has it. Emulated, it is several times slower than float32."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        features = torch.cpu.get_capabilities()
        native = device.type == "cpu" and any(features.get(x) for x in ("amx_bf16", "avx512_bf16"))
    return torch.bfloat16 if native else torch.float32


def load(name: str, *, masked: bool, device: torch.device, dtype: torch.dtype) -> tuple[Any, Any]:
    """The model and its tokenizer. A whole copy on disk is used without asking the network."""
    commit = revision(name)
    torch.set_num_threads(thread_count())

    def read(*, offline: bool) -> tuple[Any, Any]:
        try:
            if offline:
                _check_tokenizer_settings(name, commit)
            else:
                check_reachable(name)
            model, tokenizer = _read(name, masked, dtype, revision=commit, local_files_only=offline)
        except ModelError:
            raise
        except Exception as error:  # the hub, safetensors and tokenizers share no base class
            raise cannot_load(name, error) from error
        return model.to(device).eval().requires_grad_(False), tokenizer

    if commit is None:
        return read(offline=True)
    try:
        return read(offline=True)
    except _NotMaskedError:
        raise
    except ModelError:
        pass
    return read(offline=False)


class _NotMaskedError(ModelError):
    def __init__(self, name: str) -> None:
        super().__init__(f"{name} is not a masked language model. Choose one such as bert-base-uncased.")


def _read(name: str, masked: bool, dtype: torch.dtype, **options: Any) -> tuple[Any, Any]:
    options["trust_remote_code"] = False
    kind = transformers.AutoModelForMaskedLM if masked else transformers.AutoModel
    config = transformers.AutoConfig.from_pretrained(name, **options)
    if masked and (config.is_encoder_decoder or type(config) not in kind._model_mapping):
        raise _NotMaskedError(name)
    tokenizer = transformers.AutoTokenizer.from_pretrained(name, **options)
    # Without its vocabulary file, transformers makes a tokenizer of the special tokens and says nothing.
    if 2 * len(tokenizer) < config.vocab_size:
        raise ValueError(f"its tokenizer has {len(tokenizer):,} of {config.vocab_size:,} tokens")
    model, report = kind.from_pretrained(name, dtype=dtype, output_loading_info=True, **options)
    if masked and (report["missing_keys"] or tokenizer.mask_token is None):
        raise _NotMaskedError(name)
    if missing := sorted(key for key in report["missing_keys"] if not key.startswith("pooler.")):
        raise ValueError(f"its weights lack {missing[0]}")
    return model, tokenizer


def _check_tokenizer_settings(name: str, commit: str | None) -> None:
    """Without this file a tokenizer falls back on defaults, and a cased model would get lower case."""
    file = "tokenizer_config.json"
    if commit is None:
        present = (Path(name) / file).is_file()
    else:  # the hub's cache also remembers that a model has no such file
        present = huggingface_hub.try_to_load_from_cache(name, file, revision=commit) is not None
    if not present:
        raise FileNotFoundError(f"it lacks its tokenizer's {file}")
