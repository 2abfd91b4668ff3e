"""The grant's checker, and its tab on a client."""

from decimal import Decimal

from casefacts.programmes.savings.asking.stated import request_from
from fastapi import APIRouter, Request, Response

from casefacts.casework.checks import history
from casefacts.casework.checks.assess import assess
from casefacts.casework.checks.request import CheckRequest
from casefacts.domain.assessment import Topic
from casefacts.web.dependencies import NamedClient, Uses
from casefacts.web.rendering import render

router = APIRouter()


@router.get("/savings")
def check_savings(request: Request, services: Uses, saved: Decimal | None = None) -> Response:
    typed = {} if saved is None else {"saved": str(saved)}
    result = assess(services, CheckRequest.model_validate(request_from(typed)))
    return render(request, "savings/check.html", typed=typed, assessment=result)


@router.get("/clients/{client_id}/savings")
def show_savings(request: Request, services: Uses, client: NamedClient) -> Response:
    result = history.current(services, client, Topic.SAVINGS_SCREEN)
    return render(request, "savings/client.html", client=client, assessment=result)
