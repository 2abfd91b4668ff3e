"""The list of clients, and adding one."""

from typing import Annotated

from fastapi import APIRouter, Form, Query, Request, Response

from casefacts.casework import clients
from casefacts.casework.checks import caseload, history
from casefacts.casework.intake import samples
from casefacts.domain.errors import Conflict, InvalidInput
from casefacts.domain.money import Country
from casefacts.web.dependencies import NamedClient, Uses, Visiting
from casefacts.web.forms import Text, own_page, problems
from casefacts.web.rendering import client_url, redirect, render

router = APIRouter()

_LISTED = 25


@router.get("/")
def list_clients(
    request: Request, services: Uses, visit: Visiting, search: str = "", skip: Annotated[int, Query(ge=0, le=10**9)] = 0
) -> Response:
    found = clients.list_clients(services, search, _LISTED + 1, skip, visit.closed())
    return render(
        request,
        "clients/list.html",
        country=clients.usual_country(services, visit.closed()),
        listed=[(client, caseload.glance(services, client)) for client in found[:_LISTED]],
        search=search,
        skip=skip,
        older=skip + _LISTED if len(found) > _LISTED else None,
        alerts=visit.visible(history.open_alerts(services)),
        samples=samples.sample_details(),
    )


@router.get("/new-client")
def new_client(request: Request, visit: Visiting) -> Response:
    country = clients.usual_country(visit.services, visit.closed())
    return render(request, "clients/new.html", country=country, typed={"country": country}, errors={})


@router.post("/new-client")
def add_client(
    request: Request,
    visit: Visiting,
    name: Text = "",
    client_id: Text = "",
    country: Annotated[Country, Form()] = Country.GB,
) -> Response:
    try:
        return redirect(client_url(visit.admit(clients.create_client(visit.services, client_id, name, country))))
    except InvalidInput as error:
        errors = problems(error)
    except Conflict:
        errors = {"client_id": "a client with this reference already exists"}
    typed = {"name": name, "client_id": client_id, "country": country}
    return render(request, "clients/new.html", status=400, typed=typed, errors=errors)


@router.post("/samples")
def load_samples(services: Uses, visit: Visiting) -> Response:
    visit.note()
    samples.load_samples(services)
    return redirect("/")


@router.post("/clients/{client_id}/alerts/{check_id}")
def acknowledge_alert(services: Uses, client: NamedClient, check_id: int, back: Text = "/") -> Response:
    history.acknowledge_alert(services, client, check_id)
    return redirect(own_page(back))
