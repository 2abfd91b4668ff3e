"""Files exactly as they were given, under opaque names, in a folder or an S3-compatible bucket."""

import errno
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

from casefacts.domain.errors import DiskFull
from casefacts.store.disk import sync_folder, writing_whole


class Originals(Protocol):
    def put(self, owner: str, name: str, content: bytes) -> None:
        """Stored, whole, by the time that it returns."""

    def get(self, owner: str, name: str) -> bytes:
        """Raises FileNotFoundError."""

    def names(self) -> Iterator[tuple[str, str]]:
        """The owner and name of every file."""

    def remove(self, owner: str, name: str) -> None:
        """The file and any working copy of it."""

    def remove_owner(self, owner: str) -> None: ...


def originals_at(place: str) -> Originals:
    if place.startswith("s3://"):
        from casefacts.store.bucket import Bucket

        return Bucket(place)
    return Folder(Path(place))


class Folder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def put(self, owner: str, name: str, content: bytes) -> None:
        try:
            self._write(self._folder / owner / name, content)
        except OSError as error:
            if error.errno in (errno.ENOSPC, errno.EDQUOT):
                raise DiskFull from error
            raise

    def get(self, owner: str, name: str) -> bytes:
        return (self._folder / owner / name).read_bytes()

    def names(self) -> Iterator[tuple[str, str]]:
        return ((path.parent.name, path.name) for path in self._folder.glob("*/*") if path.suffix != ".partial")

    def remove(self, owner: str, name: str) -> None:
        for path in (self._folder / owner).glob(f"{name}*"):
            path.unlink(missing_ok=True)

    def remove_owner(self, owner: str) -> None:
        if (self._folder / owner).exists():
            shutil.rmtree(self._folder / owner)

    def _write(self, path: Path, content: bytes) -> None:
        if not path.parent.exists():
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            sync_folder(self._folder)
        with writing_whole(path) as file:
            file.write(content)
