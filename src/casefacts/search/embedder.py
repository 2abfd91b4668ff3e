"""Turns text into vectors with sentence-transformers."""

import os
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from itertools import pairwise
from typing import Any

from casefacts.domain.errors import Unavailable

Vector = list[float]

_BATCH = 8
_RETRY_SECONDS = 300
_HUB_SECONDS = 5
_turn = threading.Lock()
_next_in_line = threading.Lock()


class Embedder:
    def __init__(self, name: str) -> None:
        self.name = name
        self._next_try = 0.0

    def embed(self, texts: Sequence[str]) -> list[Vector]:
        """Vectors of length one, so that a dot product is a cosine."""
        model = self._model() if texts else None
        # A batch costs as much as if all of its texts were the longest.
        order = sorted(range(len(texts)), key=lambda position: len(texts[position]))
        vectors: dict[int, Vector] = {}
        for start in range(0, len(order), _BATCH):
            batch = order[start : start + _BATCH]
            with _taking_turns():
                vectors.update(zip(batch, _encoded(model, [texts[n] for n in batch]), strict=True))
        return [vectors[position] for position in range(len(texts))]

    def rank(self, query: str, texts: Sequence[str]) -> list[int]:
        """The texts' positions, from most to least like the query, for when nothing is stored."""
        asked, *vectors = self.embed([query, *texts])
        return sorted(range(len(texts)), key=lambda position: -cosine(asked, vectors[position]))

    def _model(self) -> Any:
        """Nobody waits for another's download, and one that has failed is not tried again for every question."""
        with _taking_turns(), suppress(OSError, ValueError):
            return _load(self.name)
        if time.monotonic() >= self._next_try:
            self._next_try = time.monotonic() + _RETRY_SECONDS
            with suppress(OSError, ValueError):
                _fetch(self.name)
                with _taking_turns():
                    return _load(self.name)
        raise Unavailable(f"The embedding model {self.name} is not on this machine and could not be fetched yet.")


def _encoded(model: Any, texts: list[str]) -> list[Vector]:
    """The model would silently drop the end of a long text, so that gets the mean of its pieces' vectors."""
    pieces = [_fitting(model, text) for text in texts]
    flat = [piece for each in pieces for piece in each]
    made = iter(model.encode(flat, batch_size=_BATCH, normalize_embeddings=True, show_progress_bar=False))
    sums: list[Any] = [sum(next(made) * max(len(piece), 1) for piece in each) for each in pieces]
    return [(total / (total @ total) ** 0.5).tolist() for total in sums]


def _fitting(model: Any, text: str) -> list[str]:
    room = model.max_seq_length - 2
    if len(text) <= room:
        return [text]
    tokens = model.tokenizer(text, add_special_tokens=False, return_offsets_mapping=True, verbose=False)
    cuts = [start for start, _ in tokens["offset_mapping"][room::room]]
    return [text[start:end] for start, end in pairwise([0, *cuts, len(text)])]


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

    # Otherwise every start would ask the hub whether the model has changed.
    return SentenceTransformer(name, device="cpu", local_files_only=True)


def _fetch(name: str) -> None:
    from huggingface_hub import constants, get_session
    from sentence_transformers import SentenceTransformer

    try:
        # With no network the download itself would try again for over a minute.
        get_session().head(constants.ENDPOINT, timeout=_HUB_SECONDS)
    except Exception as error:  # The class depends on which HTTP library the hub's client uses.
        raise ConnectionError from error
    SentenceTransformer(name, device="cpu")
