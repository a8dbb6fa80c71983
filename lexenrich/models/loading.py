"""Loads a model by name or folder, on the best device and in the fastest precision that it has."""

from pathlib import Path
from typing import Any

import huggingface_hub as hub
import torch
import transformers

from lexenrich.errors import ModelError

transformers.utils.logging.set_verbosity_error()
transformers.utils.logging.disable_progress_bar()  # a bar in a UI worker fails unless processes fork


def choose_device(name: str | None) -> torch.device:
    if name is None:
        return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
    try:
        return torch.zeros(1, device=name).device
    except (RuntimeError, AssertionError, ImportError) as error:
        raise ModelError(f"Device {name!r} is not available here. Try --device cpu.") from error


def choose_dtype(device: torch.device) -> torch.dtype:
    """bfloat16 where the hardware has it. Emulated, it is several times slower than float32."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        features = torch.cpu.get_capabilities()
        native = device.type == "cpu" and any(features.get(x) for x in ("amx_bf16", "avx512_bf16"))
    return torch.bfloat16 if native else torch.float32


def load(name: str, *, masked: bool, device: torch.device, dtype: torch.dtype) -> tuple[Any, Any]:
    """The model and its tokenizer. A copy on disk is used without asking the network."""
    kind = transformers.AutoModelForMaskedLM if masked else transformers.AutoModel
    not_masked = ModelError(
        f"{name} is not a masked language model. Give --model one such as bert-base-uncased."
    )
    for offline in True, False:
        options = {"local_files_only": offline, "trust_remote_code": False}
        try:
            if (
                not offline and not Path(name).is_dir()
            ):  # one try: transformers' own retries take half a minute
                hub.get_hf_file_metadata(hub.hf_hub_url(name, "config.json"), timeout=10)
            config = transformers.AutoConfig.from_pretrained(name, **options)
            if masked and (config.is_encoder_decoder or type(config) not in kind._model_mapping):
                raise not_masked
            model, report = kind.from_pretrained(name, dtype=dtype, output_loading_info=True, **options)
            tokenizer = transformers.AutoTokenizer.from_pretrained(name, **options)
        except ModelError:
            raise
        except Exception as error:  # the hub, safetensors and tokenizers share no base class
            if not offline:
                cause = (str(error).strip() or type(error).__name__).splitlines()[0][:100]
                remedy = "Check its name and the network, or give --model a folder that holds it."
                if not masked:
                    remedy = "It is downloaded on first use: check the network, and try again."
                raise ModelError(f"Model {name} cannot be loaded ({cause}). {remedy}") from error
        else:
            break
    if masked and (report["missing_keys"] or tokenizer.mask_token is None):
        raise not_masked
    return model.to(device).eval().requires_grad_(False), tokenizer
