"""Making and finding clients and their documents."""

import unicodedata
from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager

from casefacts.casework.services import Services
from casefacts.domain.clients import Client, Details
from casefacts.domain.documents import Document
from casefacts.domain.errors import InvalidInput, NotFound
from casefacts.domain.money import Country
from casefacts.store import client_details, clients, documents
from casefacts.store.database import Connection, new_id, now

_LONGEST_REFERENCE = 64
_LONGEST_NAME = 200
_LATEST = 25


def create_client(services: Services, client_id: str | None, name: str, country: Country | None = None) -> Client:
    """With no reference from the agency, one is made up."""
    key, name = new_id(), " ".join(_typed(name).split())
    client_id = _typed(client_id or "") or f"C-{new_id()[:6].upper()}"
    if len(client_id) > _LONGEST_REFERENCE or not client_id.isprintable():
        raise InvalidInput("client_id", f"use at most {_LONGEST_REFERENCE} ordinary characters")
    if set(client_id) & set("/\\") or not client_id.strip("."):
        raise InvalidInput("client_id", "it forms part of a web address, so it cannot hold a slash or be only dots")
    if not name or len(name) > _LONGEST_NAME or not name.isprintable():
        raise InvalidInput("name", f"enter the client's name, in at most {_LONGEST_NAME} characters")
    client = Client(key, client_id, name, country, now())
    with services.database.writing() as connection:
        clients.add(connection, client)
    return client


def find_client(services: Services, client_id: str) -> Client | None:
    if not client_id.isprintable():
        return None
    with services.database.reading() as connection:
        return clients.find(connection, client_id)


def get_client(services: Services, client_id: str) -> Client:
    if client := find_client(services, client_id):
        return client
    raise NotFound("There is no client with that reference.")


@contextmanager
def writing_about(services: Services, client: Client) -> Iterator[Connection]:
    """A transaction in which the client is known still to exist."""
    with services.database.writing() as connection:
        if clients.by_key(connection, client.key) is None:
            raise NotFound("The client has just been erased.")
        yield connection


def details_of(services: Services, client: Client) -> Details:
    with services.database.reading() as connection:
        return client_details.latest(connection, client.key)


def change_details(services: Services, client: Client, changes: Details, by: str) -> Details:
    """Only the fields that `changes` was given are changed."""
    with writing_about(services, client) as connection:
        stored = client_details.latest(connection, client.key)
        changed = stored.model_copy(update=changes.model_dump(exclude_unset=True))
        if changed.model_dump() != stored.model_dump():
            client_details.add(connection, client.key, changed, by)
    return changed


def list_clients(
    services: Services, words: str = "", count: int | None = None, skip: int = 0, without: Container[str] = ()
) -> list[Client]:
    """`without` holds the references to leave out."""
    with services.database.reading() as connection:
        return clients.search(connection, _typed(words), count, skip, without)


def usual_country(services: Services, without: Container[str] = ()) -> Country:
    """An agency is taken to be in the US once all of its latest clients are."""
    latest = {client.country for client in list_clients(services, count=_LATEST, without=without)}
    return Country.US if latest == {Country.US} else Country.GB


def _typed(text: str) -> str:
    """Without the invisible marks that come with text pasted from another program."""
    return "".join(character for character in text if unicodedata.category(character) != "Cf").strip()


def by_keys(services: Services, keys: Iterable[str]) -> dict[str, Client]:
    """Those that have not been erased."""
    with services.database.reading() as connection:
        return {key: client for key in keys if (client := clients.by_key(connection, key))}


def list_documents(services: Services, client: Client) -> tuple[Document, ...]:
    """As they were read, before any of the adviser's decisions."""
    with services.database.reading() as connection:
        return tuple(filed.document for filed in documents.for_client(connection, client.key))


def get_filed(services: Services, client: Client, document_id: str) -> documents.Filed:
    with services.database.reading() as connection:
        filed = documents.get(connection, document_id) if document_id.isalnum() else None
    if filed is None or filed.client_key != client.key:
        raise NotFound("This client has no such document.")
    return filed
