"""The one place where the real parts are chosen."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field

from casefacts.domain.errors import NotFound
from casefacts.llm import Model
from casefacts.reading.isolated import Reader
from casefacts.search.chroma import ChromaFolders, ChromaServer
from casefacts.search.embedder import Embedder
from casefacts.search.index import Index
from casefacts.settings import Settings
from casefacts.store.database import Database
from casefacts.store.indexed import Indexed
from casefacts.store.originals import Originals, originals_at


@dataclass(frozen=True)
class Services:
    settings: Settings
    database: Database
    originals: Originals
    index: Index
    reader: Reader
    model: Model
    work_waiting: threading.Event = field(default_factory=threading.Event)
    """Set after storing something that needs background work, so that it starts at once."""


@contextmanager
def open_services(settings: Settings, *, must_exist: bool = False) -> Iterator[Services]:
    if must_exist and not (settings.database_url or (settings.data / "records").exists()):
        raise NotFound(f"Nothing is stored in {settings.data}. Name the right folder with --data.")
    with ExitStack() as stack:
        database = stack.enter_context(closing(Database(settings.database_for("casefacts"))))
        yield Services(
            settings=settings,
            database=database,
            originals=originals_at(settings.originals_url or str(settings.folder("originals"))),
            index=Index(
                ChromaServer(settings.chroma_url)
                if settings.chroma_url
                else ChromaFolders(settings.folder("vectorstores")),
                Embedder(settings.embedding_model),
                Indexed(database),
            ),
            reader=stack.enter_context(closing(Reader())),
            model=Model.chosen_by(settings),
        )
