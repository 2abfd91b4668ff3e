"""The eligibility check."""

from fastapi import APIRouter, Response

from casefacts.casework.checks.request import CheckRequest
from casefacts.casework.requested_check import run_check
from casefacts.domain.assessment import Assessment
from casefacts.web.dependencies import Adviser, Uses, Visiting

router = APIRouter(tags=["Checks"])


@router.post("/eligibility-check", response_model=Assessment)
def check_eligibility(services: Uses, visit: Visiting, adviser: Adviser, request: CheckRequest) -> Response:
    """Checks typed figures, or a client's papers. Each topic adds its own detail to this envelope."""
    visit.look_at(request.client_id)
    return Response(run_check(services, request, adviser), media_type="application/json")
