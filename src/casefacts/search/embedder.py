"""Turns text into vectors with sentence-transformers."""

import os
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

from casefacts.domain.errors import Unavailable

Vector = list[float]

_BATCH = 8
_RETRY_SECONDS = 300
_turn = threading.Lock()
_next_in_line = threading.Lock()


class Embedder:
    def __init__(self, name: str) -> None:
        self.name = name
        self._next_try = 0.0

    def embed(self, texts: Sequence[str]) -> list[Vector]:
        """Vectors of length one, so that a dot product is a cosine."""
        # A batch costs as much as if all of its texts were the longest.
        order = sorted(range(len(texts)), key=lambda position: len(texts[position]))
        vectors: dict[int, Vector] = {}
        for start in range(0, len(order), _BATCH):
            batch = order[start : start + _BATCH]
            with _taking_turns():
                made = self._model().encode(
                    [texts[n] for n in batch], normalize_embeddings=True, show_progress_bar=False
                )
            vectors.update(zip(batch, made.tolist(), strict=True))
        return [vectors[position] for position in range(len(texts))]

    def rank(self, query: str, texts: Sequence[str]) -> list[int]:
        """The texts' positions, from most to least like the query, for when nothing is stored."""
        asked, *vectors = self.embed([query, *texts])
        return sorted(range(len(texts)), key=lambda position: -cosine(asked, vectors[position]))

    def _model(self) -> Any:
        """A failed download is slow, so it is not tried again for every question."""
        if time.monotonic() >= self._next_try:
            try:
                return _load(self.name)
            except (OSError, ValueError):
                self._next_try = time.monotonic() + _RETRY_SECONDS
        raise Unavailable(f"The embedding model {self.name} is not on this machine and could not be fetched.")


def cosine(one: Vector, other: Vector) -> float:
    return sum(a * b for a, b in zip(one, other, strict=True))


@contextmanager
def _taking_turns() -> Iterator[None]:
    """A lone lock would go straight back to the long document that had it, and a question would wait for it all."""
    with _next_in_line:
        _turn.acquire()
    try:
        yield
    finally:
        _turn.release()


@cache
def _load(name: str) -> Any:
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")  # Idle threads would otherwise spin on cores that others need.
    from sentence_transformers import SentenceTransformer

    try:
        # Otherwise every start would ask the hub whether the model has changed.
        return SentenceTransformer(name, device="cpu", local_files_only=True)
    except (OSError, ValueError):
        return SentenceTransformer(name, device="cpu")
