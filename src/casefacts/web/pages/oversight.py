"""An admin's pages: users, the audit log, and who can see, export or erase a client."""

from typing import Annotated

from fastapi import APIRouter, Form, Query, Request, Response

from casefacts.casework import clients
from casefacts.casework.access import audit_log, oversight, user_accounts
from casefacts.casework.services import Services
from casefacts.casework.upkeep import erase
from casefacts.domain.clients import Client
from casefacts.domain.errors import Conflict, InvalidInput, NotFound
from casefacts.domain.users import Deed, Role
from casefacts.web.auditing import AuditQuery
from casefacts.web.dependencies import ADMIN_ONLY, NamedClient, Uses, Visit, Visiting
from casefacts.web.forms import Text, problems
from casefacts.web.rendering import client_url, redirect, render

router = APIRouter()


@router.get("/admin", dependencies=ADMIN_ONLY)
def list_users(request: Request, services: Uses) -> Response:
    return _users(request, services, {})


def _users(request: Request, services: Services, errors: dict[str, str], **typed: str) -> Response:
    users = user_accounts.list_users(services)
    return render(request, "access/users.html", status=400 if errors else 200, users=users, typed=typed, errors=errors)


@router.post("/admin/users", dependencies=ADMIN_ONLY)
def add_user(
    request: Request,
    services: Uses,
    visit: Visiting,
    name: Text = "",
    password: Text = "",
    role: Annotated[Role, Form()] = Role.ADVISER,
) -> Response:
    try:
        visit.subjects = [user_accounts.add_user(services, name, password, role)]
    except (InvalidInput, Conflict) as error:
        errors = problems(error) if isinstance(error, InvalidInput) else {"name": "this name is taken"}
        return _users(request, services, errors, name=name, role=role)
    return redirect("/admin")


@router.post("/admin/users/password", dependencies=ADMIN_ONLY)
def reset_password(request: Request, services: Uses, visit: Visiting, user: Text, new_password: Text = "") -> Response:
    visit.subjects = [user_accounts.get_user(services, user)]
    try:
        user_accounts.set_password(services, visit.subjects[0], new_password)
    except InvalidInput as error:
        return _users(request, services, {"new_password": error.problem}, user=user)
    return redirect("/admin?done=password")


@router.post("/admin/users/shut-out", dependencies=ADMIN_ONLY)
def shut_out(services: Uses, visit: Visiting, user: Text) -> Response:
    visit.subjects = [user_accounts.get_user(services, user)]
    user_accounts.shut_out(services, visit.subjects[0])
    return redirect("/admin")


@router.get("/admin/audit", dependencies=ADMIN_ONLY)
def read_audit_log(request: Request, services: Uses, asked: Annotated[AuditQuery, Query()]) -> Response:
    try:
        entries, missing = audit_log.read(services, **asked.model_dump()), None
    except NotFound as error:
        entries, missing = [], str(error)
    users = user_accounts.list_users(services)
    older = request.url.include_query_params(skip=asked.skip + asked.count).query
    return render(
        request,
        "access/audit.html",
        entries=entries,
        missing=missing,
        names={user.id: user.name for user in users},
        clients=clients.by_keys(services, {entry.client_key for entry in entries if entry.client_key}),
        asked=asked,
        older=older if len(entries) == asked.count else None,
        users=[(user.name, user.name) for user in users],
        deeds=[(deed, deed.capitalize()) for deed in Deed],
    )


@router.get("/clients/{client_id}/privacy")
def privacy(request: Request, visit: Visiting, client: NamedClient) -> Response:
    return _privacy(request, visit, client, {})


@router.post("/clients/{client_id}/advisers", dependencies=ADMIN_ONLY)
def restrict(
    visit: Visiting, client: NamedClient, advisers: Annotated[list[str] | None, Form()] = None, everyone: Text = ""
) -> Response:
    if everyone:
        oversight.restrict(visit.services, client, ())
    else:
        oversight.narrow(visit.services, client, advisers or (), visit.user)
    visit.subjects = oversight.advisers_of(visit.services, client)
    return redirect(client_url(client, "/privacy"))


@router.post("/clients/{client_id}/erase", dependencies=ADMIN_ONLY)
def erase_client(request: Request, visit: Visiting, client: NamedClient, reference: Text = "") -> Response:
    if reference.strip() != client.client_id:
        return _privacy(request, visit, client, {"reference": "type the client’s reference to confirm"})
    visit.note(deed=Deed.ERASED)
    erase.erase_client(visit.services, client.key)
    return redirect("/")


def _privacy(request: Request, visit: Visit, client: Client, errors: dict[str, str]) -> Response:
    advisers = oversight.advisers_of(visit.services, client)
    return render(
        request,
        "access/privacy.html",
        status=400 if errors else 200,
        client=client,
        errors=errors,
        is_admin=visit.is_admin,
        users=[user for user in user_accounts.list_users(visit.services) if user.active or user in advisers],
        advisers=advisers,
    )
