"""Writes that outlast a power cut, and leave nothing behind if they are killed."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO


@contextmanager
def writing_whole(path: Path) -> Iterator[BinaryIO]:
    """The file appears whole or not at all. On Linux it has no name meanwhile; elsewhere its name ends in .partial."""
    partial: Path | None = None
    try:
        descriptor = os.open(path.parent, os.O_RDWR | getattr(os, "O_TMPFILE", 0), 0o600)
    except OSError:
        descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=f"{path.name}.", suffix=".partial")
        partial = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            file.flush()
            os.fsync(descriptor)
            if partial is None:
                partial = path.with_name(f"{path.name}.{os.urandom(4).hex()}.partial")
                # Only when given a folder's descriptor does Python follow the link, to the file itself.
                os.link(f"/proc/self/fd/{descriptor}", partial, src_dir_fd=descriptor)
        partial.replace(path)
        sync_folder(path.parent)
    finally:
        if partial:
            partial.unlink(missing_ok=True)


def sync_folder(folder: Path) -> None:
    """A new name is not safe until its folder is. Windows has no such call."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
