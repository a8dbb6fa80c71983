"""Installs whatever `add` is given, and lists and removes references."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from lexenrich.errors import InputError, NotFoundError
from lexenrich.files import atomic_write
from lexenrich.languages import LANGUAGES
from lexenrich.records import Lexicon, Progress, quiet
from lexenrich.references.folder import (
    Reference,
    describe,
    name_of,
    reference_files,
    reference_path,
    references_folder,
)
from lexenrich.references.offers import DOWNLOADS
from lexenrich.references.reading import DICTIONARY, Format, format_of, read_reference
from lexenrich.references.sisters import concept_table, describe_sister, sister_lexicons
from lexenrich.references.tables import TableWriter
from lexenrich.wordnet import install as wordnets

Notify = Callable[[str], None]


def install(
    source: str | Path,
    progress: Progress = quiet,
    *,
    replace: bool = False,
    notify: Notify = lambda line: None,
) -> list[Lexicon] | list[Reference]:
    """Install a wordnet, a dictionary or a thesaurus, by its id or from a file, and say what is installed.

    Adding the same content again changes nothing. Other content under an installed name is refused, unless
    `replace` is set. `notify` hears of both.
    """
    path, id = Path(source).expanduser(), str(source).strip().lower()
    if format := format_of(path):
        by_file = {download.url.rpartition("/")[2]: name for name, download in DOWNLOADS.items()}
        name = next((name for file, name in by_file.items() if name_of(Path(file)) == name_of(path)), None)
        with _writing():
            return [_add(path, name or name_of(path), format, progress, replace, notify)]
    if isinstance(source, str) and id in DOWNLOADS and not path.is_file():
        with _writing():
            return [_fetch(id, progress, replace, notify)]
    lexicons = wordnets.install(source, progress, replace=replace, notify=notify)
    for lexicon in lexicons:
        if lexicon in sister_lexicons():
            progress(f"Preparing {lexicon.specifier}", 0, 0)
            concept_table(lexicon)
    return lexicons


def list_references() -> list[Reference]:
    """The installed dictionaries and thesauri, then the wordnets that are consulted as sisters."""
    return [*map(describe, reference_files()), *map(describe_sister, sister_lexicons())]


def remove(name: str) -> Reference:
    """Remove a dictionary, a thesaurus or a sister wordnet, and say which it was."""
    references = list_references()
    found = [each for each in references if each.name == name.strip()] or [
        each for each in references if name.strip().lower() in (each.name.lower(), each.name.split(":")[0])
    ]
    if len(found) != 1:
        names = ", ".join(each.name for each in found or references) or "none"
        problem = "names several references" if found else "is not an installed reference"
        raise NotFoundError(f"{name!r} {problem}. Installed: {names}.")
    (reference,) = found
    if reference.kind != "sister":
        with _writing():
            reference_path(reference.name).unlink()
    elif reference.languages[0] in LANGUAGES:
        raise InputError(f"{reference.name} is a wordnet that projects may be on, so it is not removed here.")
    else:
        wordnets.uninstall(reference.name)
    return reference


@contextmanager
def _writing() -> Iterator[None]:
    """One process at a time changes the folder."""
    try:
        references_folder().mkdir(parents=True, exist_ok=True)
        with FileLock(references_folder() / ".lock"):
            yield
    except OSError as error:
        raise InputError(
            f"{references_folder()} cannot be written ({error.strerror or error}), so nothing has changed. "
            "Free some space, or set LEXENRICH_DATA to another folder."
        ) from error


def _fetch(name: str, progress: Progress, replace: bool, notify: Notify) -> Reference:
    from lexenrich.references.download import discard, download  # httpx is slow to import

    if not replace and (present := describe(reference_path(name))).key:
        notify(f"{name} is already installed.")
        return present
    path = references_folder() / f"{name}.download"
    download(DOWNLOADS[name].url, path, name, progress)
    try:
        reference = _add(path, name, DICTIONARY, progress, True, notify)
    except InputError:  # after a full disk or an interruption, the download is still good
        discard(path)
        raise
    discard(path)
    return reference


class _AlreadyInstalledError(Exception):
    """Abandons the file that was being written."""


def _add(
    path: Path, name: str, format: Format, progress: Progress, replace: bool, notify: Notify
) -> Reference:
    present = [reference for reference in map(describe, reference_files()) if reference.key]
    namesake = next((other for other in present if other.name.lower() == name.lower()), None)
    name = namesake.name if namesake else name  # some file systems ignore case
    try:
        with atomic_write(reference_path(name)) as file:
            writer = TableWriter(file)
            reference = read_reference(path, name, format, writer, progress)
            rivals = [namesake] if namesake else present
            if same := next((other for other in rivals if other.key == reference.key), None):
                raise _AlreadyInstalledError
            if namesake and not replace:
                raise InputError(
                    f"{name} is already installed, with content that is different from {path}. "
                    "Give the file another name to keep both, or replace it.",
                    replace=True,
                )
            writer.finish(reference)
    except _AlreadyInstalledError:
        assert same
        notify(f"{same.name} is already installed, with the same content.")
        return same
    if namesake:
        notify(f"Replaced the old {name}.")
    return reference
