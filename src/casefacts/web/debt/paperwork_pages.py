"""A client's hand-over: the papers to download, the application sheet and the financial statement."""

from fastapi import APIRouter, Request, Response
from pydantic import ValidationError

from casefacts.casework.debt import paperwork
from casefacts.casework.services import Services
from casefacts.domain.clients import Client
from casefacts.domain.errors import NotFound
from casefacts.domain.handover import Particulars
from casefacts.programmes.debt.outputs.creditors import creditors
from casefacts.programmes.debt.outputs.financial_statement import statement
from casefacts.programmes.debt.outputs.readiness import gaps
from casefacts.web.dependencies import NamedClient, Uses
from casefacts.web.forms import Posted, changed, problems
from casefacts.web.rendering import client_url, download, redirect, render

router = APIRouter(prefix="/clients/{client_id}")


@router.get("/handover")
def show_handover(request: Request, services: Uses, client: NamedClient) -> Response:
    return _handover(request, services, client, {}, {})


@router.post("/handover")
def save_handover(request: Request, services: Uses, client: NamedClient, posted: Posted) -> Response:
    typed = changed(posted)
    if errors := _save(services, client, typed):
        return _handover(request, services, client, typed, errors)
    return redirect(client_url(client, "/handover?saved"))


def _save(services: Services, client: Client, typed: dict[str, str]) -> dict[str, str]:
    """A creditor's box is named `field:creditor`. Gives what is wrong, by the name of the box."""
    changes, errors = Particulars(), {}
    for box, text in typed.items():
        field, _, creditor = box.partition(":")
        try:
            given = Particulars.model_validate({field: {creditor: text.strip() or None} if creditor else text})
            changes = changes.updated_by(given)
        except ValidationError as error:
            errors[box] = next(iter(problems(error).values()))
    if not errors:
        paperwork.change_particulars(services, client, changes)
    return errors


def _handover(
    request: Request, services: Services, client: Client, typed: dict[str, str], errors: dict[str, str]
) -> Response:
    file = paperwork.casefile(services, client)
    listed = [each for each in creditors(file) if not each.is_lump_sum]
    contacts = [contact for each in listed for contact in (each.owner, each.collector) if contact]
    return render(
        request,
        "debt/papers.html",
        status=400 if errors else 200,
        client=client,
        file=file,
        gaps=gaps(file, paperwork.screens(file)),
        creditors=listed,
        addresses={each.name.value: each.address for each in sorted(contacts, key=lambda c: bool(c.address.value))},
        typed=typed,
        errors=errors,
    )


@router.get("/application")
def show_application(request: Request, services: Uses, client: NamedClient) -> Response:
    file = paperwork.casefile(services, client)
    screens = paperwork.screens(file)
    return render(request, "debt/application.html", client=client, file=file, screens=screens, gaps=gaps(file, screens))


@router.get("/application/{box_id}")
def whole_value(services: Uses, client: NamedClient, box_id: str) -> Response:
    """For the copy button of a value that the page masks."""
    for screen in paperwork.screens(paperwork.casefile(services, client)):
        for box in (box for boxes in (screen.boxes, *screen.debts.values()) for box in boxes if box.id == box_id):
            return download(box.keyed.encode(), "value.txt", "text/plain")
    raise NotFound("That value is no longer on the application sheet.")


@router.get("/statement")
def show_statement(request: Request, services: Uses, client: NamedClient) -> Response:
    return _statement(request, services, client, {}, {})


@router.post("/statement")
def save_priority_payments(request: Request, services: Uses, client: NamedClient, posted: Posted) -> Response:
    typed = changed(posted)
    if errors := _save(services, client, typed):
        return _statement(request, services, client, typed, errors)
    return redirect(client_url(client, "/statement#offers"))


def _statement(
    request: Request, services: Services, client: Client, typed: dict[str, str], errors: dict[str, str]
) -> Response:
    file = paperwork.casefile(services, client)
    return render(
        request,
        "debt/statement.html",
        status=400 if errors else 200,
        client=client,
        file=file,
        statement=statement(file),
        typed=typed,
        errors=errors,
    )
