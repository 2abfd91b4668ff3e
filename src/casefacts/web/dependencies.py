"""What routes ask FastAPI for."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Protocol, TypeVar

from fastapi import Depends, Request

from casefacts.casework.access import oversight
from casefacts.casework.clients import find_client, get_client
from casefacts.casework.services import Services
from casefacts.domain.clients import Client
from casefacts.domain.errors import NotAllowed
from casefacts.domain.users import Deed, Role, User


class _AboutClient(Protocol):
    @property
    def client_id(self) -> str: ...


Listed = TypeVar("Listed", bound=_AboutClient)


@dataclass
class Visit:
    """Who is asking, what they may see, and what the audit log will say of this request."""

    services: Services
    user: User | None
    """None until the first user is added."""
    noted: bool = False
    client_key: str | None = None
    deed: Deed | None = None
    subjects: Sequence[User] = ()
    """The users who are acted on."""

    @property
    def is_admin(self) -> bool:
        return self.user is None or self.user.role is Role.ADMIN

    def note(self, client: Client | None = None, deed: Deed | None = None) -> None:
        """Without a deed, a GET is a view, a download is an export and anything else is a change."""
        self.noted = True
        self.client_key = client.key if client else self.client_key
        self.deed = deed or self.deed

    def admit(self, client: Client) -> Client:
        self.note(client)
        if client.client_id in self.closed():
            raise NotAllowed("This client is restricted to other advisers.")
        return client

    def look_at(self, client_id: str | None) -> Client | None:
        """For a route that may name a client in its body or query, and changes nothing."""
        client = find_client(self.services, client_id) if client_id else None
        if client:
            self.note(deed=Deed.VIEWED)
            self.admit(client)
        return client

    def closed(self) -> set[str]:
        """The references of the clients who are restricted to other advisers."""
        return oversight.closed_to(self.services, self.user)

    def visible(self, entries: Iterable[Listed]) -> list[Listed]:
        closed = self.closed()
        return [entry for entry in entries if entry.client_id not in closed]


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


Uses = Annotated[Services, Depends(_services)]


async def _visit(request: Request, services: Uses) -> Visit:
    request.state.visit = visit = Visit(services, request.state.user)
    return visit


Visiting = Annotated[Visit, Depends(_visit)]


def _client(visit: Visiting, client_id: str) -> Client:
    return visit.admit(get_client(visit.services, client_id))


NamedClient = Annotated[Client, Depends(_client)]
"""The client named by `{client_id}` in the path, if this user may see them."""


async def _adviser(visit: Visiting) -> str:
    return visit.user.name if visit.user else "adviser"


Adviser = Annotated[str, Depends(_adviser)]
"""Who is acting, for the record."""


async def _admin(visit: Visiting) -> None:
    visit.note()
    if not visit.is_admin:
        raise NotAllowed("Only an admin can do this.")


ADMIN_ONLY = [Depends(_admin)]
"""For a route's `dependencies`."""
