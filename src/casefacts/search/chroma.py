"""The two places where Chroma's collections can live."""

import shutil
import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from filelock import FileLock

from casefacts.domain.errors import Unavailable

_LOCKS = 16
# The format's version, an offset, the number of slots, how many are in use, and the size of each.
_HNSW_HEADER = struct.Struct("<i4Q")
_COSINE = {"hnsw": {"space": "cosine"}}
SERVER_SECONDS = 30


class IndexLost(Unavailable):
    """A collection is missing or damaged, and must be made again."""


def _settings(**values: object) -> Any:
    """Made in the usual way, they would be read from the environment, and from any .env in the working folder."""
    import chromadb

    return chromadb.Settings.model_construct(anonymized_telemetry=False, **values)


class ChromaFolders:
    """A folder for each collection, opened for one operation at a time.

    That keeps memory and file handles flat however many clients there are, lets another process see each write, and
    makes erasing a collection the removal of a folder.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def has(self, owner: str) -> bool:
        return (self._folder / owner).exists()

    @contextmanager
    def collection(self, owner: str, metadata: dict[str, str]) -> Iterator[Any]:
        """It is made, with this metadata, if there is none."""
        import chromadb
        from chromadb.api.shared_system_client import SharedSystemClient

        folder = self._folder / owner
        with self._lock(owner):
            try:
                with chromadb.PersistentClient(folder, _settings()) as client:
                    yield client.get_or_create_collection(
                        owner, embedding_function=None, configuration=_COSINE, metadata=metadata
                    )
            except BaseException as error:
                # Chroma fails with errors of any class, and with Rust's panics, which are not an `Exception`.
                if isinstance(error, Unavailable | KeyboardInterrupt | SystemExit):
                    raise
                # It also remembers a folder that would not open, and would fail on it even once that is mended.
                SharedSystemClient._identifier_to_system.pop(str(folder), None)
                raise IndexLost("The search index is damaged, and is being rebuilt.") from error
            finally:
                for header in folder.glob("*/header.bin"):
                    _blank_unused_slots(header)

    def remove(self, owner: str) -> None:
        with self._lock(owner):
            if self.has(owner):
                shutil.rmtree(self._folder / owner)

    def _lock(self, owner: str) -> FileLock:
        return FileLock(self._folder / f".{zlib.crc32(owner.encode()) % _LOCKS}.lock", mode=0o600)


def _blank_unused_slots(header: Path) -> None:
    """Chroma saves a new index's empty slots from memory that it has not cleared, and so with any client's text."""
    version, _, _, used, slot_size = _HNSW_HEADER.unpack_from(header.read_bytes().ljust(_HNSW_HEADER.size, b"\0"))
    if version != 1:
        raise IndexLost("The search index is damaged, or Chroma is not the version that casefacts was installed with.")
    for name, size in (("data_level0.bin", slot_size), ("length.bin", 4)):
        with suppress(FileNotFoundError), header.with_name(name).open("r+b") as file:
            file.seek(used * size)
            if (unused := file.read()).strip(b"\0"):
                file.seek(used * size)
                file.write(bytes(len(unused)))


class ChromaServer:
    def __init__(self, url: str) -> None:
        self._url = url

    def has(self, owner: str) -> bool:
        with suppress(IndexLost), self._reaching() as server:
            server.get_collection(owner)
            return True
        return False

    @contextmanager
    def collection(self, owner: str, metadata: dict[str, str]) -> Iterator[Any]:
        from chromadb.api.models.Collection import Collection

        with self._reaching() as server:
            model = server.get_or_create_collection(owner, configuration=_COSINE, metadata=metadata)
            yield Collection(server, model, embedding_function=None)

    def remove(self, owner: str) -> None:
        with suppress(IndexLost), self._reaching() as server:
            server.delete_collection(owner)

    @contextmanager
    def _reaching(self) -> Iterator[Any]:
        from chromadb.errors import NotFoundError

        try:
            yield self._server
        except NotFoundError as error:
            raise IndexLost("The search index has gone, and is being rebuilt.") from error
        except Unavailable:
            raise
        except Exception as error:  # Chroma raises this very class for an error that is not its own, as a proxy's is.
            raise Unavailable(f"The Chroma server at {self._url} is not reachable, or is failing.") from error

    @cached_property
    def _server(self) -> Any:
        """`HttpClient` would wait for ever and obey HTTP_PROXY, and it connects before either can be changed."""
        import httpx
        from chromadb.api.fastapi import FastAPI
        from chromadb.config import System

        server = FastAPI(System(_settings(chroma_server_host=self._url, chroma_server_http_port=8000)))
        server._session = httpx.Client(headers=server._session.headers, timeout=SERVER_SECONDS, trust_env=False)
        return server
