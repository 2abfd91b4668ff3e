"""What an admin does: restrict, export and erase clients, and read the audit log."""

from typing import Annotated

from fastapi import APIRouter, Body, Query, Response

from casefacts.casework.access import oversight
from casefacts.casework.clients import get_client
from casefacts.casework.upkeep import archives, erase
from casefacts.domain.users import AuditEntry, Deed
from casefacts.web.dependencies import ADMIN_ONLY, NamedClient, Uses, Visiting
from casefacts.web.rendering import download

router = APIRouter(prefix="/api", tags=["Oversight"])


@router.delete("/clients/{client_id}", status_code=204, dependencies=ADMIN_ONLY)
def erase_client(services: Uses, visit: Visiting, client: NamedClient) -> None:
    """Removes all that is held on the client. It cannot be undone."""
    visit.note(deed=Deed.ERASED)
    erase.erase_client(services, client.key)


@router.get("/clients/{client_id}/export", response_class=Response)
def export_client(services: Uses, client: NamedClient) -> Response:
    """A zip of all that is held on the client."""
    return download(archives.export_client(services, client), f"{client.client_id}.zip", "application/zip")


@router.get("/clients/{client_id}/advisers")
def list_advisers(services: Uses, client: NamedClient) -> list[str]:
    """Those to whom the client is restricted. Empty if every adviser can see them."""
    return [user.name for user in oversight.advisers_of(services, client)]


@router.put("/clients/{client_id}/advisers", status_code=204, dependencies=ADMIN_ONLY)
def restrict(services: Uses, client: NamedClient, advisers: Annotated[list[str], Body()]) -> None:
    """Restricts the client to these users and to admins. An empty list lifts the restriction."""
    oversight.restrict(services, client, advisers)


@router.get("/audit", dependencies=ADMIN_ONLY)
def read_audit_log(
    services: Uses,
    client_id: str | None = None,
    count: Annotated[int, Query(ge=1, le=10_000)] = 100,
    skip: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> list[AuditEntry]:
    """Newest first."""
    return oversight.audit_log(services, count, skip, get_client(services, client_id) if client_id else None)
