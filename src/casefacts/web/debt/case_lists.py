"""A client's creditor list, budget, assets and chase list."""

from fastapi import APIRouter, Request, Response

from casefacts.casework.checks import review
from casefacts.casework.debt import results
from casefacts.casework.services import Services
from casefacts.domain.clients import Client
from casefacts.web.dependencies import NamedClient, Uses
from casefacts.web.rendering import render

router = APIRouter(prefix="/clients/{client_id}")


@router.get("/creditors")
def creditors(request: Request, services: Uses, client: NamedClient) -> Response:
    return _lists(request, services, client, "debt/creditors.html")


@router.get("/budget")
def budget(request: Request, services: Uses, client: NamedClient) -> Response:
    return _lists(request, services, client, "debt/budget.html")


@router.get("/assets")
def assets(request: Request, services: Uses, client: NamedClient) -> Response:
    return _lists(request, services, client, "debt/assets.html")


@router.get("/chase")
def chase(request: Request, services: Uses, client: NamedClient) -> Response:
    return _lists(request, services, client, "debt/chase.html")


def _lists(request: Request, services: Services, client: Client, template: str) -> Response:
    # The revision first, so that the page can only be newer than its forms claim.
    reviewed = review.review(services, client)
    return render(request, template, client=client, review=reviewed, assessment=results.debt_standing(services, client))
