"""Chroma collections, one for each client and one for the manuals. They hold ids and vectors, never text."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, Protocol

from casefacts.domain.errors import Unavailable
from casefacts.search.chroma import ChromaFolders, ChromaServer, IndexLost
from casefacts.search.embedder import Embedder

_BATCH = 2000

log = logging.getLogger(__name__)


class Hit(NamedTuple):
    document_id: str
    number: int
    likeness: float


class Records(Protocol):
    def documents_of(self, owner: str) -> list[str]:
        """Those that should be in the owner's collection."""

    def forget(self, owner: str) -> None:
        """Notes that none is, so that they are indexed again."""


class Index:
    """A collection that is found to be lost or damaged is dropped and left to be rebuilt, with `IndexLost` raised."""

    def __init__(self, chroma: ChromaFolders | ChromaServer, embedder: Embedder, records: Records) -> None:
        self._records = records
        self._chroma = chroma
        self.embedder = embedder

    def put(self, owner: str, document_id: str, texts: Sequence[str]) -> None:
        """Replaces the document's vectors. A text's number is its position."""
        vectors = self.embedder.embed(texts)
        with self._collection(owner) as collection:
            collection.delete(where={"document": document_id})
            for start in range(0, len(vectors), _BATCH):
                batch = vectors[start : start + _BATCH]
                ids = [f"{document_id}:{start + offset}" for offset in range(len(batch))]
                collection.upsert(ids=ids, embeddings=batch, metadatas=[{"document": document_id}] * len(batch))

    def nearest(self, owner: str, query: str, count: int, *document_ids: str) -> list[Hit]:
        """Best first, from these of the owner's documents, or from all if none is named."""
        expected = self._records.documents_of(owner)
        if not (expected or self._chroma.has(owner)):
            return []
        vectors = self.embedder.embed([query])
        where = {"document": {"$in": list(document_ids)}} if document_ids else None
        with self._collection(owner) as collection:
            _require(collection, expected)
            found = collection.query(query_embeddings=vectors, n_results=count, where=where, include=["distances"])
        places = (name.split(":") for name in found["ids"][0])
        return [
            Hit(document, int(number), 1 - distance)
            for (document, number), distance in zip(places, found["distances"][0], strict=True)
        ]

    def check(self, owner: str) -> None:
        """That the collection holds what it should, and can be searched."""
        if expected := self._records.documents_of(owner):
            with self._collection(owner) as collection:
                collection.query(query_embeddings=_require(collection, expected)[:1], n_results=1, include=[])

    def remove_document(self, owner: str, document_id: str) -> None:
        if self._chroma.has(owner):
            with self._collection(owner) as collection:
                collection.delete(where={"document": document_id})

    def remove_owner(self, owner: str) -> None:
        self._chroma.remove(owner)
        self._records.forget(owner)

    @contextmanager
    def _collection(self, owner: str) -> Iterator[Any]:
        try:
            with self._chroma.collection(owner, {"embedding_model": self.embedder.name}) as collection:
                if collection.metadata["embedding_model"] != self.embedder.name:
                    raise Unavailable("The index was made with another embedding model. Run `casefacts reindex`.")
                yield collection
        except IndexLost as loss:
            log.warning("Collection %s: %s", owner, loss)
            self.remove_owner(owner)
            raise


def _require(collection: Any, documents: Sequence[str]) -> Any:
    """The first vector of each."""
    vectors = (
        collection.get(ids=[f"{each}:0" for each in documents], include=["embeddings"])["embeddings"]
        if documents
        else []
    )
    if len(vectors) < len(documents):
        raise IndexLost("Part of the search index is missing, and is being rebuilt.")
    return vectors
