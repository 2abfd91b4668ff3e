"""Arrays that are slow to work out from the program's own files, kept between runs. Nothing of a client's goes here."""

import os
import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import TYPE_CHECKING
from zipfile import BadZipFile

if TYPE_CHECKING:
    import numpy

Arrays = Mapping[str, "numpy.ndarray"]

PACKED = Path(__file__).parent / "bundled" / "learned"
"""What a wheel was built with, so that an installation need not write anywhere."""
_STALE_SECONDS = 7 * 24 * 3600


def folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "casefacts"


def once(name: str, version: str, make: Callable[[], Arrays]) -> Arrays:
    """Processes that want the same arrays at the same time wait for the first of them."""
    versioned = f"{name}.{version}"
    if arrays := load(versioned):
        return arrays
    from filelock import FileLock

    with ExitStack() as stack:
        with suppress(OSError):
            stack.enter_context(FileLock(folder() / f"{name}.lock"))
        if not (arrays := load(versioned)):
            arrays = make()
            _forget_old(name)
            save(versioned, arrays)
    return arrays


def load(name: str) -> Arrays:
    """Nothing, if they are absent or damaged."""
    import numpy

    for home in (PACKED, folder()):
        with suppress(OSError, ValueError, EOFError, BadZipFile), numpy.load(home / f"{name}.npz") as stored:
            return dict(stored)
    return {}


def save(name: str, arrays: Arrays) -> None:
    """As Python does with bytecode, it goes without where the folder cannot be written."""
    import numpy

    with suppress(OSError):
        folder().mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=folder(), prefix=f"{name}.", delete=False) as file:
            numpy.savez(file, allow_pickle=False, **arrays)
        Path(file.name).chmod(0o644)
        Path(file.name).replace(folder() / f"{name}.npz")


def _forget_old(name: str) -> None:
    """Recent versions stay, for another checkout or release may be using them."""
    with suppress(OSError):
        for path in folder().glob(f"{name}.*"):
            if path.suffix != ".lock" and time.time() - path.stat().st_mtime > _STALE_SECONDS:
                path.unlink()
