"""Where data lies, and the one way that a file is written."""

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO


def data_folder(name: str) -> Path:
    """`patterns` or `lexicons`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    bundled = package / "data" / name
    return bundled if bundled.is_dir() else package.parent / name


@contextmanager
def atomic_write(path: Path) -> Iterator[BinaryIO]:
    """Open `path` so that it holds either its old content or all of the new, whatever happens."""
    partial = path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}.part")
    try:
        with partial.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
