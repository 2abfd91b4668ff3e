"""Upload links: the adviser's page for making them, and the client's page, which needs no sign-in."""

from collections.abc import Sequence
from typing import Annotated

from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, Form, Request, Response
from starlette.exceptions import HTTPException

from casefacts.casework.handover import agency_details, upload_links
from casefacts.casework.handover.upload_links import Receipt
from casefacts.casework.services import Services
from casefacts.domain.clients import Client
from casefacts.domain.errors import CasefactsError, InvalidInput, NotFound, TooLarge, TooManyTries
from casefacts.domain.handover import Wanted
from casefacts.web.api.handing_over import MadeLink, NewLink, made_link
from casefacts.web.dependencies import Adviser, NamedClient, Uses, Visiting
from casefacts.web.rendering import client_url, redirect, render
from casefacts.web.uploads import named_contents

router = APIRouter()

_WANTED = {
    Wanted.DEBTS: "The latest letter or statement about each debt",
    Wanted.INCOME: "Recent pay slips or benefit letters",
    Wanted.BANK: "Recent statements for every bank or savings account",
    Wanted.SPENDING: "A list of what you spend each month",
    Wanted.HOUSING: "Your lease or rent letter, and utility bills",
    Wanted.VA_DECISIONS: "Decision letters from VA",
    Wanted.VA_EVIDENCE: "Medical records and supporting statements",
}
_STATUSES: dict[type, int] = {NotFound: 404, TooLarge: 413, TooManyTries: 429}
_FORM_BYTES = upload_links.BYTES_AT_ONCE + 2**16
# Photos wait here for their turn to be read, and not on the threads that serve advisers.
_reading = CapacityLimiter(2)


@router.get("/clients/{client_id}/upload-links")
def show_links(request: Request, services: Uses, client: NamedClient) -> Response:
    return _links(request, services, client, None)


@router.post("/clients/{client_id}/upload-links")
def make_link(
    request: Request, visit: Visiting, client: NamedClient, adviser: Adviser, new: Annotated[NewLink, Form()]
) -> Response:
    return _links(request, visit.services, client, made_link(request, visit, client, adviser, new))


@router.post("/clients/{client_id}/upload-links/{link_id}/revoke")
def revoke_link(services: Uses, client: NamedClient, link_id: str) -> Response:
    upload_links.revoke(services, client, link_id)
    return redirect(client_url(client, "/upload-links"))


def _links(request: Request, services: Services, client: Client, made: MadeLink | None) -> Response:
    return render(
        request,
        "handover/links.html",
        client=client,
        made=made,
        links=upload_links.links_of(services, client),
        wanted=upload_links.still_wanted(services, client),
        kinds=_WANTED,
        has_public_address=bool(services.settings.upload_url),
    )


@router.get("/send/{secret}")
def show_page(request: Request, services: Uses, secret: str) -> Response:
    return _page(request, services, secret)


@router.post("/send/{secret}")
async def send(request: Request, visit: Visiting, secret: str) -> Response:
    """The body is not read until the link is known to be good, and the body to be small enough."""
    services = visit.services
    try:
        _, client = await to_thread.run_sync(upload_links.opened, services, secret)
        if "content-length" not in request.headers or int(request.headers["content-length"]) > _FORM_BYTES:
            raise upload_links.too_much_at_once()
        async with request.form() as form:
            receipts = await to_thread.run_sync(
                lambda: upload_links.receive(
                    services, secret, named_contents(form.getlist("files")), as_they_are="as_they_are" in form
                ),
                limiter=_reading,
            )
    except (CasefactsError, HTTPException) as error:
        return await to_thread.run_sync(_page, request, services, secret, (), *_refusal(error))
    visit.note(client)
    status = 202 if any(receipt.problem is None for receipt in receipts) else 422
    return await to_thread.run_sync(_page, request, services, secret, receipts, status)


def _refusal(error: Exception) -> tuple[int, str]:
    if type(error) in _STATUSES:
        return _STATUSES[type(error)], str(error)
    if isinstance(error, InvalidInput | HTTPException):
        return 400, "Take a photo or choose a file first."
    return 503, "We cannot take files just now, so nothing was sent. Please try again later."


def _page(
    request: Request,
    services: Services,
    secret: str,
    receipts: Sequence[Receipt] = (),
    status: int = 200,
    problem: str | None = None,
) -> Response:
    try:
        link, client = upload_links.opened(services, secret)
    except NotFound as error:
        return render(request, "handover/send.html", status=404, link=None, agency=None, problem=str(error))
    return render(
        request,
        "handover/send.html",
        status=status,
        link=link,
        agency=agency_details.agency(services),
        wanted=[_WANTED[kind] for kind in link.wanted or upload_links.still_wanted(services, client)],
        receipts=receipts,
        problem=problem,
    )
