"""Reads files from disk and stores nothing: `casefacts extract` and `casefacts check`."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from casefacts.casework.intake.finding import FactFinder, failed, new_document
from casefacts.domain import limits
from casefacts.domain.documents import Document
from casefacts.domain.money import Country
from casefacts.domain.pages import Span
from casefacts.llm import Model
from casefacts.reading.containers import is_clutter
from casefacts.reading.isolated import Reader
from casefacts.search.embedder import Embedder
from casefacts.settings import Settings


def papers_in(folder: Path) -> list[Path]:
    """Every file in and under the folder, apart from what operating systems and Office leave behind."""
    return [path for path in sorted(folder.rglob("*")) if not (path.is_dir() or is_clutter(path.relative_to(folder)))]


def read_paths(
    settings: Settings, paths: Iterable[Path], country: Country | None = None, reader: Reader | None = None
) -> Iterator[Document]:
    """A document for each path, in order, failed ones included."""
    with fact_finder(settings, country, reader) as finder:
        for path in paths:
            yield _read(finder, path)


@contextmanager
def fact_finder(
    settings: Settings, country: Country | None = None, reader: Reader | None = None
) -> Iterator[FactFinder]:
    """One that ranks passages in memory."""
    model, embedder = Model.chosen_by(settings), Embedder(settings.embedding_model)

    def rank(query: str, passages: Sequence[Span]) -> list[int]:
        return embedder.rank(query, [passage.text for passage in passages])

    with closing(reader or Reader()) as opened:
        yield FactFinder(opened, model, model.reply, rank, country)


def _read(finder: FactFinder, path: Path) -> Document:
    name = path.name.encode(errors="replace").decode()
    document_id = hashlib.sha256(bytes(path)).hexdigest()[:32]
    try:
        with path.open("rb") as file:
            content = file.read(limits.FILE_BYTES + 1)  # One byte over is enough for the reader to refuse it.
    except OSError as error:
        return failed(new_document(document_id, name, b""), f"The file could not be opened: {error.strerror}.")
    return finder.read(new_document(document_id, name, content), content)[0]
