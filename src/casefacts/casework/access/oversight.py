"""Who may see which client, and the log of who did."""

import logging
from collections.abc import Sequence
from datetime import timedelta

from casefacts.casework.access.user_accounts import plain_name
from casefacts.casework.services import Services
from casefacts.domain.clients import Client
from casefacts.domain.errors import DiskFull, InvalidInput
from casefacts.domain.users import AuditEntry, Deed, Role, User
from casefacts.store import audit_log, users
from casefacts.store.database import now

_VIEWS_NOTED_EVERY = timedelta(minutes=10)

log = logging.getLogger(__name__)


def closed_to(services: Services, user: User | None) -> set[str]:
    """The references of the clients that this user may not see."""
    if user is None or user.role is Role.ADMIN:
        return set()
    with services.database.reading() as connection:
        return users.closed_to(connection, user.id)


def advisers_of(services: Services, client: Client) -> list[User]:
    with services.database.reading() as connection:
        return users.advisers_of(connection, client.key)


def restrict(services: Services, client: Client, names: Sequence[str]) -> None:
    """To these advisers and to admins. With no names, every adviser sees the client."""
    named = set(map(plain_name, names))
    with services.database.writing() as connection:
        ids = {user.name: user.id for user in users.everyone(connection)}
        if not ids.keys() >= named:
            raise InvalidInput("advisers", "one of these names is not a user's")
        users.restrict(connection, client.key, {ids[name] for name in named})


def narrow(services: Services, client: Client, names: Sequence[str], admin: User | None) -> None:
    """As `restrict`, but it never opens the client: with no names left, only admins see them."""
    if names or advisers_of(services, client):
        restrict(services, client, names or ([admin.name] if admin else []))


def record(
    services: Services,
    user: User | None,
    deed: Deed,
    what: str,
    client_key: str | None = None,
    document_id: str | None = None,
    subject: User | None = None,
) -> None:
    """The same view again within a few minutes, as of a page that refreshes itself, is noted once."""
    entry = AuditEntry(
        now(), user.id if user else None, deed, what, client_key, document_id, subject.id if subject else None
    )
    if deed is Deed.VIEWED and client_key:
        with services.database.reading() as connection:
            if audit_log.has_like(connection, entry, now() - _VIEWS_NOTED_EVERY):
                return
    try:
        with services.database.writing() as connection:
            audit_log.add(connection, entry)
    except DiskFull:
        log.error("The disk is full, so this is not in the audit log: %s", entry)


def has_recorded(services: Services, what: str) -> bool:
    with services.database.reading() as connection:
        return audit_log.has_any(connection, what)
