"""Keeps each client's Chroma collection in step with their passages."""

from collections.abc import Sequence

from casefacts.casework.services import Services
from casefacts.domain.documents import FileStatus
from casefacts.store import documents, passages


def index_document(services: Services, document_id: str) -> None:
    with services.database.reading() as connection:
        filed = documents.get(connection, document_id)
        texts = [passage.text for passage in passages.of_document(connection, document_id)]
    if filed and filed.document.status is FileStatus.READ and not filed.indexed:
        put_vectors(services, filed.client_key, document_id, texts)
        with services.database.writing() as connection:
            documents.mark_indexed(connection, document_id, filed.attempt)


def put_vectors(services: Services, client_key: str, document_id: str, texts: Sequence[str]) -> None:
    services.index.put(client_key, document_id, texts)
    with services.database.reading() as connection:
        erased_meanwhile = documents.get(connection, document_id) is None
    if erased_meanwhile:
        drop_index(services, client_key)


def drop_index(services: Services, client_key: str) -> None:
    """Chroma keeps traces of what it deletes, so the whole collection goes, and what remains is indexed again."""
    services.index.remove_owner(client_key)
    services.work_waiting.set()
