"""The client record: a form, and the values that the papers offer for it."""

from enum import StrEnum

from fastapi import APIRouter, Request, Response
from pydantic import ValidationError

from casefacts.casework import clients
from casefacts.casework.checks.assess import decided_papers
from casefacts.casework.handover import suggestions
from casefacts.casework.services import Services
from casefacts.domain.clients import Client, Details, Employment, Housing, MaritalStatus
from casefacts.domain.masking import hidden
from casefacts.domain.money import Country
from casefacts.web.dependencies import Adviser, NamedClient, Uses
from casefacts.web.forms import Posted, changed, problems
from casefacts.web.rendering import client_url, redirect, render

router = APIRouter(prefix="/clients/{client_id}/record")

_GROUPS = (
    (
        "Name and birth",
        None,
        ("title", "first_name", "middle_names", "last_name", "date_of_birth", "gender", "other_names"),
    ),
    ("Identity", Country.GB, ("ni_number",)),
    ("US identity", Country.US, ("ssn", "va_file_number", "service_number")),
    ("Address and contact", None, ("address", "previous_addresses", "phone", "email")),
    ("Household", None, ("marital_status", "housing", "adults", "children", "household_income")),
    ("Work", None, ("employment", "occupation", "employer", "businesses")),
    ("For a DRO application", Country.GB, ("pensions", "debt_arrangements", "legal_action")),
)
_CHOICES: dict[str, type[StrEnum]] = {"marital_status": MaritalStatus, "housing": Housing, "employment": Employment}
_IDENTITY_NUMBERS = ("ni_number", "ssn", "va_file_number")


@router.get("")
def show_record(request: Request, services: Uses, client: NamedClient) -> Response:
    return _record(request, services, client, {}, {})


@router.post("")
def save_record(request: Request, services: Uses, client: NamedClient, adviser: Adviser, posted: Posted) -> Response:
    """The papers' values are taken only by their own button, which also saves what is typed. That overrides them."""
    typed = {name: text for name, text in changed(posted).items() if not name.startswith("accept")}
    try:
        changes = Details.model_validate(typed)
    except ValidationError as error:
        errors = {name.partition(".")[0]: problem for name, problem in problems(error).items()}
        return _record(request, services, client, typed, errors)
    if "accept" in posted:
        ids = [str(id) for name, id in posted.items() if name.startswith("accept.") and id]
        suggestions.accept(services, client, ids, adviser)
    clients.change_details(services, client, changes, adviser)
    return redirect(client_url(client, "/record?saved"))


def _in_a_box(name: str, value: object) -> str:
    text = "\n".join(value) if isinstance(value, tuple) else "" if value is None else str(value)
    return hidden(text) if name in _IDENTITY_NUMBERS else text


def _record(
    request: Request, services: Services, client: Client, typed: dict[str, str], errors: dict[str, str]
) -> Response:
    details = clients.details_of(services, client)
    offered = suggestions.suggestions(client, decided_papers(services, client))
    return render(
        request,
        "handover/record.html",
        status=400 if errors else 200,
        client=client,
        groups=[(title, names) for title, only, names in _GROUPS if only is None or client.country in (None, only)],
        fields=Details.model_fields,
        choices=_CHOICES,
        stored={name: _in_a_box(name, value) for name, value in details},
        typed=typed,
        errors=errors,
        offered=[each for each in offered if not suggestions.is_recorded(each, details)],
        seen={each.field: each.sources for each in offered if suggestions.is_recorded(each, details)},
    )
