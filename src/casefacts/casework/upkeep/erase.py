"""Removes a client or a document, and everything made from them."""

from contextlib import suppress
from datetime import timedelta

from casefacts.casework.access import oversight
from casefacts.casework.checks import history, lasting
from casefacts.casework.clients import get_filed
from casefacts.casework.intake.indexing import drop_index
from casefacts.casework.services import Services
from casefacts.casework.upkeep.room import even_if_full
from casefacts.domain.clients import Client
from casefacts.domain.errors import DiskFull
from casefacts.domain.users import Deed
from casefacts.store import audit_log, clients, decisions, documents, leftovers, model_replies
from casefacts.store import history as stored_history
from casefacts.store.database import now


def erase_client(services: Services, client_key: str) -> None:
    def erase_records() -> None:
        with services.database.writing() as connection:
            clients.remove(connection, client_key)
            leftovers.note(connection, client_key, client_key)

    even_if_full(
        services,
        erase_records,
        lambda: drop_index(services, client_key),
        lambda: services.originals.remove_owner(client_key),
    )
    clear_leftover(services, client_key)


def erase_document(services: Services, client: Client, document_id: str) -> None:
    get_filed(services, client, document_id)
    outlasting = lasting.outlasting(services, client, document_id)

    def erase_records() -> None:
        with services.database.writing() as connection:
            filed = set(documents.ids_for_client(connection, client.key))
            for number, decision in outlasting.items():
                if filed.issuperset(decision.documents):  # Or it would bring back words of a file erased meanwhile.
                    decisions.rewrite(connection, number, decision)
            decisions.erase_quoting(connection, client.key, document_id)
            stored_history.erase_quoting(connection, client.key, document_id)
            model_replies.forget(connection, client.key)
            documents.remove(connection, document_id)
            leftovers.note(connection, client.key, document_id)

    even_if_full(services, erase_records, lambda: drop_index(services, client.key))
    clear_leftover(services, document_id)
    history.recheck(services, client)


def clear_leftover(services: Services, name: str) -> None:
    """Removes what an erased record leaves on disk. Until that has all gone, it is tried again in the background."""
    with services.database.reading() as connection:
        owner = leftovers.owner_of(connection, name)
    if owner is None:
        return
    if name == owner:
        services.originals.remove_owner(owner)
    else:
        services.originals.remove(owner, name)
    with suppress(DiskFull):
        drop_index(services, owner)
        if services.database.flush_deleted():
            with services.database.writing() as connection:
                leftovers.clear(connection, name)


def past_retention(services: Services) -> list[str]:
    """The keys of the clients that nobody has touched within the retention period, if one is set."""
    if services.settings.retention_days is None:
        return []
    with services.database.reading() as connection:
        return audit_log.untouched_since(connection, now() - timedelta(days=services.settings.retention_days))


def expire(services: Services) -> None:
    for client_key in past_retention(services):
        erase_client(services, client_key)
        oversight.record(services, None, Deed.ERASED, "retention period", client_key)
