"""Finds and reads what `add` was given, with the wordnets that it requires."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import httpx
import wn

from lexenrich.cache import digest, source_digest
from lexenrich.errors import InputError, NotFoundError
from lexenrich.files import data_folder
from lexenrich.languages import LANGUAGES
from lexenrich.records import Progress
from lexenrich.wordnet.catalogue import STARTERS, find_lexicon, installed, reading, requirements, store_path
from lexenrich.wordnet.install.editions import Edition
from lexenrich.wordnet.install.lmf_reader import read_lexicons, specifier
from lexenrich.wordnet.install.transaction import relay
from lexenrich.wordnet.receipts import Receipts
from lexenrich.wordnet.unpack import check_size, checksum, database_folder, read_errors

_READING_CODE = ("lexenrich.wordnet.install", "lexenrich.wordnet.direction")
# OpenWordnet-PT leaves out the concepts that it has no words for, and does not say where to find them.
_UNSTATED_REQUIREMENTS = {"own-pt": {"id": "omw-en", "version": "2.0"}}


def gather(source: str | Path, replaces: bool, progress: Progress) -> list[Edition]:
    path, name = Path(source).expanduser(), str(source).strip().lower()
    # A folder that only happens to be named like a wordnet must not hide it.
    is_id = isinstance(source, str) and _is_known_id(name) and not path.is_file()
    if not is_id or (path.is_dir() and (database_folder(path) or any(path.glob("*.xml*")))):
        with read_errors(path):
            if not name or not (path.is_file() or path.is_dir()):
                raise NotFoundError(
                    f"{str(source)!r} is neither a file, a folder nor a known id. Check the path, or "
                    "give an id such as oewn:2025, omw-pt, own-pt, starter or wiktionary-en."
                )
        return _read(path, replaces, progress)
    editions = [e for id in (STARTERS if name == "starter" else [name]) for e in _get(id, replaces, progress)]
    for tree in (edition.tree for edition in editions if edition.tree):
        if tree["id"] in _UNSTATED_REQUIREMENTS and not tree.get("requires"):
            tree["requires"] = [_UNSTATED_REQUIREMENTS[tree["id"]]]
    return [*_requirements(editions, progress), *editions]


def _is_known_id(name: str) -> bool:
    return name.partition(":")[0] in ("starter", *STARTERS, *wn.config.index)


def _requirements(editions: list[Edition], progress: Progress) -> Iterator[Edition]:
    present = {lexicon.specifier for lexicon in installed()} | {edition.name for edition in editions}
    pending = list(editions)
    for edition in pending:
        for name in _required_by(edition):
            if name not in present and _is_known_id(name):
                with suppress(NotFoundError):  # an unlisted version: opening the wordnet says if it matters
                    found = _get(name, False, progress)
                    present |= {name, *(other.name for other in found)}
                    pending += found
                    yield from (replace(other, wanted=False) for other in found)


def _required_by(edition: Edition) -> list[str]:
    """A wordnet that can only be a sister needs no English one, since its ILIs are its own."""
    if tree := edition.tree:
        curated = tree["language"].split("-")[0].lower() in LANGUAGES
        required = tree.get("requires", ()) if curated else ()
        return [specifier(x) for x in (tree.get("extends"), *required) if x]
    if find_lexicon(edition.name).language not in LANGUAGES:
        return []
    with reading() as db:
        return requirements(db, edition.name)


def _get(name: str, replaces: bool, progress: Progress) -> list[Edition]:
    if (id := name.partition(":")[0]) in STARTERS:  # they change from one release to the next
        return _read(data_folder("lexicons") / f"{id}.xml", True, progress)
    try:
        info = wn.config.get_project_info(name)
    except wn.ProjectError as error:
        versions = ", ".join(wn.config.index.get(id, {"versions": {}})["versions"]) or "none"
        raise NotFoundError(f"{name} cannot be added: {error}. Versions of {id}: {versions}.") from error
    name = f"{info['id']}:{info['version']}"
    if not replaces and name in {lexicon.specifier for lexicon in installed()}:
        return [Edition(name)]
    if kept := info["cache"]:
        with suppress(InputError):  # a kill leaves half a file among wn's downloads
            if not replaces:
                return _read(kept, False, progress, name)
        kept.unlink()
    return _read(_download(name, progress), replaces, progress, name)


def _download(name: str, progress: Progress) -> Path:
    def watch(task: str, done: int, total: int) -> None:
        check_size(name, max(done, total))
        progress(task, done, total)

    try:
        return wn.download(name, add=False, progress_handler=relay(f"Downloading {name}", watch))
    except (wn.Error, httpx.HTTPError, OSError) as error:
        if isinstance(error.__cause__, KeyboardInterrupt):
            raise error.__cause__ from None
        cause = re.split(r" for url|\n", str(error.__cause__ or error))[0]
        raise InputError(
            f"{name} could not be downloaded ({cause}). Try again, or fetch its file and run: "
            "lexenrich add FILE"
        ) from error


def _read(path: Path, replaces: bool, progress: Progress, title: str = "") -> list[Edition]:
    with read_errors(path):
        key = digest(checksum(path), source_digest(*_READING_CODE)) if path.is_file() else ""
        if names := Receipts.of(store_path()).files.get(key):  # a comparison takes longer than installing
            return [Edition(name, checksum=key) for name in names]
        if folder := database_folder(path):
            from lexenrich.wordnet.install.princeton import read_database  # nltk is slow to import

            trees = [read_database(folder, progress)]
        else:
            named = (lambda _, done, total: progress(f"Reading {title}", done, total)) if title else progress
            trees = read_lexicons(path, named)
    return [Edition(specifier(tree), tree, title or str(path), key, replaces=replaces) for tree in trees]
