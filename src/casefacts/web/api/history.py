"""A client's earlier checks, on any topic, and the alerts that they raise."""

from fastapi import APIRouter, Response

from casefacts.casework.checks import history
from casefacts.domain.assessment import Assessment
from casefacts.store.history import Check
from casefacts.web.dependencies import NamedClient, Uses, Visiting

router = APIRouter(prefix="/api", tags=["History"])


@router.get("/clients/{client_id}/checks")
def list_checks(services: Uses, client: NamedClient) -> list[Check]:
    """Newest first."""
    return history.list_checks(services, client)


@router.get("/clients/{client_id}/checks/{check_id}", response_model=Assessment)
def show_check(services: Uses, client: NamedClient, check_id: int) -> Response:
    """The assessment exactly as it was given, whatever has changed since."""
    return Response(history.stored_check(services, client, check_id), media_type="application/json")


@router.get("/alerts")
def list_alerts(services: Uses, visit: Visiting) -> list[Check]:
    """The checks, of any client, whose change of result nobody has yet acknowledged."""
    return visit.visible(history.open_alerts(services))


@router.delete("/clients/{client_id}/checks/{check_id}/alert", status_code=204)
def acknowledge_alert(services: Uses, client: NamedClient, check_id: int) -> None:
    """The check stays in the history."""
    history.acknowledge_alert(services, client, check_id)
