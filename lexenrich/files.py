"""Where data lies, and the one way that a file is written."""

import errno
import os
import secrets
import sys
import time
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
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

    Writing replaces the file, so a link is followed first, and a device or our own output is refused.
    """
    target = Path(os.path.realpath(path))
    if str(path) == "-" or (path.exists() and (not path.is_file() or _is_our_output(path))):
        raise OSError(errno.EINVAL, "It is a folder, a device or the standard output", str(path))
    prefix = f".lexenrich-{zlib.crc32(os.fsencode(target.name)):08x}-"
    partial = target.with_name(f"{prefix}{secrets.token_hex(4)}.part")
    try:
        with _writing_in(target.parent, prefix):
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


def _is_our_output(path: Path) -> bool:
    """As /dev/stdout is, when the shell sends it to a log."""
    with suppress(OSError):
        return any(os.path.samestat(path.stat(), os.fstat(stream)) for stream in (1, 2))
    return False


@contextmanager
def _writing_in(folder: Path, prefix: str) -> Iterator[None]:
    """Writers share a lock on the folder, and one that finds itself alone first clears what others left."""
    with ExitStack() as stack:
        if sys.platform == "win32":  # where a file that is still being written cannot be removed
            _remove_leftovers(folder, prefix)
        else:
            import fcntl

            with suppress(OSError):  # some network folders take no locks, and are then never cleared
                descriptor = os.open(folder, os.O_RDONLY)
                stack.callback(os.close, descriptor)
                with suppress(BlockingIOError):
                    fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    _remove_leftovers(folder, prefix)
                fcntl.flock(descriptor, fcntl.LOCK_SH)
        yield


def _remove_leftovers(folder: Path, prefix: str) -> None:
    """Remove what killed writes left: any of the file about to be written, and the stale ones of others."""
    for partial in folder.glob(".lexenrich-*.part"):
        with suppress(OSError):
            if partial.name.startswith(prefix) or time.time() - partial.stat().st_mtime > _ABANDONED_AFTER:
                partial.unlink()
