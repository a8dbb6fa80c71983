"""Says which revision of a model is meant. Nothing here loads a model."""

from pathlib import Path

from lexenrich.errors import ModelError
from lexenrich.models.defaults import REVISIONS


def revision(name: str) -> str | None:
    """The commit of a model on the hub, or None for a folder.

    A default model is pinned. Any other stays at the commit that was first downloaded.
    """
    if Path(name).is_dir():
        return None
    if name in REVISIONS:
        return REVISIONS[name]
    import huggingface_hub

    try:
        config = huggingface_hub.try_to_load_from_cache(name, "config.json")
        if not isinstance(config, str):
            check_reachable(name)
            config = huggingface_hub.hf_hub_download(name, "config.json")
    except Exception as error:  # the hub's errors and those of its HTTP client share no base class
        raise cannot_load(name, error) from error
    return Path(config).parent.name


def check_reachable(name: str) -> None:
    """Asks the hub once, since a download's own retries take half a minute to fail."""
    import huggingface_hub

    huggingface_hub.get_hf_file_metadata(huggingface_hub.hf_hub_url(name, "config.json"), timeout=10)


def cannot_load(name: str, error: Exception) -> ModelError:
    cause = (str(error).strip() or type(error).__name__).splitlines()[0][:100]
    if Path(name).is_dir():
        remedy = "Copy or download all of the model's files into that folder again."
    elif name in REVISIONS:
        remedy = "It is downloaded on first use: check the network, and try again."
    else:
        remedy = "Check its name and the network, or name a folder that holds it."
    return ModelError(f"Model {name} cannot be loaded ({cause}). {remedy}")
