"""The user's data folder, where each dictionary and thesaurus is one file. It outlives the cache."""

import os
import re
from pathlib import Path

import msgspec
import platformdirs

from lexenrich.cache import map_file
from lexenrich.errors import InputError
from lexenrich.references.tables import TableFile

SUFFIX = ".reference"


class Reference(msgspec.Struct, frozen=True):
    """What is installed under one name."""

    name: str
    kind: str  # dictionary, thesaurus or sister
    languages: tuple[str, ...]  # those of its headwords
    contents: str  # such as "446,000 senses and 47,000 translations"
    key: str = ""  # a digest of the content; empty if that cannot be read


def references_folder() -> Path:
    return Path(os.environ.get("LEXENRICH_DATA") or platformdirs.user_data_dir("lexenrich")) / "references"


def reference_path(name: str) -> Path:
    return references_folder() / f"{name}{SUFFIX}"


def name_of(source: Path) -> str:
    """The name that a file is installed under: its own, without the endings."""
    stem = re.sub(r"(\.(jsonl?|dat|txt|gz|xz|bz2))+$", "", source.name, flags=re.IGNORECASE)
    return re.sub(r"[^\w.-]+", "-", stem).strip(".-")[:60] or "reference"


def reference_files() -> list[Path]:
    return sorted(references_folder().glob(f"*{SUFFIX}"))


def open_reference(path: Path) -> TableFile:
    try:
        with path.open("rb") as file:
            return TableFile(map_file(file))
    except (OSError, ValueError) as error:
        raise InputError(
            f"The reference {path.stem} cannot be read from {path} ({error}). Add it again, or remove it."
        ) from error


def describe(path: Path) -> Reference:
    """A damaged file is described too, so that it can be listed, replaced and removed."""
    try:
        return msgspec.structs.replace(open_reference(path).about(Reference), name=path.stem)
    except InputError:
        return Reference(path.stem, "unreadable", (), "add it again, or remove it")
