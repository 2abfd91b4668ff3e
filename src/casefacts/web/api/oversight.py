"""What an admin does: restrict, export and erase clients, and read the audit log."""

from typing import Annotated

from fastapi import APIRouter, Body, Query, Response

from casefacts.casework.access import audit_log, oversight
from casefacts.casework.upkeep import archives, erase
from casefacts.domain.users import Deed
from casefacts.web.auditing import AuditQuery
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
def restrict(services: Uses, visit: Visiting, client: NamedClient, advisers: Annotated[list[str], Body()]) -> None:
    """Restricts the client to these users and to admins. An empty list lifts the restriction."""
    oversight.restrict(services, client, advisers)
    visit.subjects = oversight.advisers_of(services, client)


@router.get("/audit", dependencies=ADMIN_ONLY)
def read_audit_log(services: Uses, asked: Annotated[AuditQuery, Query()]) -> list[audit_log.AuditLine]:
    """Newest first."""
    return audit_log.read(services, **asked.model_dump())
