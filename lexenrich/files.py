"""Where data lies, and the one way that a file is written."""

import errno
import os
import secrets
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

_ABANDONED_AFTER = 3600  # seconds without a byte written


def data_folder(name: str) -> Path:
    """`patterns` or `lexicons`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    bundled = package / "data" / name
    return bundled if bundled.is_dir() else package.parent / name


@contextmanager
def atomic_write(path: Path) -> Iterator[BinaryIO]:
    """Open `path` so that it holds either its old content or all of the new, whatever happens.

    Writing replaces the file, so a link is followed first and a device is refused.
    """
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():
        raise OSError(errno.EINVAL, "It is not a regular file", str(path))
    prefix = f".lexenrich-{zlib.crc32(os.fsencode(target.name)):08x}-"
    _sweep(target.parent, prefix)
    partial = target.with_name(f"{prefix}{secrets.token_hex(4)}.part")
    try:
        with partial.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial.replace(target)
    except OSError as error:
        error.filename = str(path)  # the user has never heard of the partial file
        raise
    finally:
        with suppress(OSError):
            partial.unlink()


def _sweep(folder: Path, prefix: str) -> None:
    """Remove what killed writes left: any of the file about to be written, and the stale ones of others."""
    for partial in folder.glob(".lexenrich-*.part"):
        with suppress(OSError):
            if partial.name.startswith(prefix) or time.time() - partial.stat().st_mtime > _ABANDONED_AFTER:
                partial.unlink()
