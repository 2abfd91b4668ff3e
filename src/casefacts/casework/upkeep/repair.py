"""Checks and rebuilds what is stored."""

import hashlib
from collections.abc import Iterator

from casefacts.casework.clients import list_clients, list_documents
from casefacts.casework.intake.indexing import drop_index, index_document
from casefacts.casework.services import Services
from casefacts.casework.shelves import list_manuals
from casefacts.domain.clients import Client
from casefacts.domain.manuals import MANUALS
from casefacts.search.chroma import IndexLost
from casefacts.store import documents, manuals


def reindex(services: Services, client: Client) -> None:
    drop_index(services, client.key)
    for document in list_documents(services, client):
        index_document(services, document.id)


def damaged_files(services: Services) -> Iterator[str]:
    """Each stored original that is missing or is not what was uploaded."""
    stored = [(MANUALS, manual.id, manual.sha256) for manual in list_manuals(services)]
    for client in list_clients(services):
        stored += [(client.key, document.id, document.sha256) for document in list_documents(services, client)]
    for owner, name, sha256 in stored:
        try:
            content = services.originals.get(owner, name)
        except FileNotFoundError:
            yield f"{owner}/{name} is missing"
        else:
            if hashlib.sha256(content).hexdigest() != sha256:
                yield f"{owner}/{name} has changed"


def lost_indexes(services: Services) -> int:
    """How many collections were found lost or damaged. Each is dropped, for background work to rebuild."""
    lost = 0
    for owner in (MANUALS, *(client.key for client in list_clients(services))):
        try:
            services.index.check(owner)
        except IndexLost:
            lost += 1
    return lost


def awaiting_index(services: Services) -> int:
    with services.database.reading() as connection:
        return len(documents.unindexed(connection)) + len(manuals.unindexed(connection))


def workload(services: Services) -> dict[str, int]:
    """How many files are in each state."""
    with services.database.reading() as connection:
        return documents.count_by_status(connection)
