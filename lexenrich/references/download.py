"""Fetches a large file, and goes on from where an earlier try stopped."""

import re
from pathlib import Path

import httpx

from lexenrich.errors import InputError
from lexenrich.records import Progress

_TIMEOUT = 30  # seconds without a byte


def download(url: str, path: Path, name: str, progress: Progress) -> None:
    """Fill `path` from `url`. A broken connection is taken up again for as long as each try gets further."""
    furthest = _size(path)
    while True:
        try:
            return _fetch(url, path, f"Downloading {name}", progress)
        except httpx.HTTPError as error:
            if isinstance(error, httpx.TransportError) and _resumable(path) > furthest:
                furthest = _size(path)
                continue
            cause = re.split(r" for url|\n", str(error))[0] or type(error).__name__
            again = "Add it again to go on from where it stopped" if _resumable(path) else "Try again"
            raise InputError(
                f"{name} could not be downloaded ({cause}). {again}, or fetch {url} and add that file."
            ) from error


def discard(path: Path) -> None:
    path.unlink(missing_ok=True)
    _version_file(path).unlink(missing_ok=True)


def _fetch(url: str, path: Path, task: str, progress: Progress) -> None:
    headers = {"Accept-Encoding": "identity"}
    if have := _resumable(path):
        # The extracts are renewed every few days. With If-Range, a newer one comes whole.
        headers |= {"Range": f"bytes={have}-", "If-Range": _version_file(path).read_text("utf-8")}
    with httpx.stream("GET", url, headers=headers, follow_redirects=True, timeout=_TIMEOUT) as response:
        sent = response.headers.get("Content-Range", "")
        if have and sent == f"bytes */{have}":  # there is no more
            return None
        resumed = response.status_code == httpx.codes.PARTIAL_CONTENT and sent.startswith(f"bytes {have}-")
        if have and sent and not resumed:
            discard(path)
            return _fetch(url, path, task, progress)
        response.raise_for_status()
        if not resumed:
            discard(path)
            _version_file(path).write_text(_version(response), "utf-8")
        length = int(response.headers.get("Content-Length", 0))
        with path.open("ab") as file:
            total = length and file.tell() + length
            for chunk in response.iter_raw():
                file.write(chunk)
                progress(task, file.tell(), total)
    return None


def _version(response: httpx.Response) -> str:
    """What the server knows this edition of the file by. A weak tag does not promise the same bytes."""
    tag = response.headers.get("ETag", "")
    return tag if tag.startswith('"') and tag.isascii() else response.headers.get("Last-Modified", "")


def _version_file(path: Path) -> Path:
    return path.with_name(f"{path.name}.version")


def _resumable(path: Path) -> int:
    """How many bytes need not be fetched again."""
    return _size(path) if _size(_version_file(path)) else 0


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0
