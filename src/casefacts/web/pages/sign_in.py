"""Signing in and out, and a user's own password and tokens."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from casefacts.casework.access import sign_in, user_accounts
from casefacts.casework.upkeep.room import even_if_full
from casefacts.domain.errors import InvalidInput, NotFound, TooManyTries
from casefacts.domain.users import CredentialKind, Deed, User
from casefacts.web.dependencies import Uses, Visiting
from casefacts.web.forms import Text, own_page
from casefacts.web.gate import SESSION_COOKIE
from casefacts.web.rendering import redirect, render

router = APIRouter()


async def _signed_in(visit: Visiting) -> User:
    if visit.user is None:
        raise NotFound("Nobody signs in until the first user is added.")
    return visit.user


Me = Annotated[User, Depends(_signed_in)]


@router.get("/sign-in")
def ask(request: Request, services: Uses, next: str = "/") -> Response:
    if not sign_in.is_required(services):
        return redirect("/")
    return render(request, "access/sign_in.html", next=next, name="", errors={})


@router.post("/sign-in")
def enter(
    request: Request, services: Uses, visit: Visiting, name: Text = "", password: Text = "", next: Text = "/"
) -> Response:
    try:
        visit.user = user = even_if_full(services, lambda: sign_in.check_password(services, name, password))
    except (InvalidInput, TooManyTries) as error:
        # What was typed is never kept, as it may be a password.
        visit.note(deed=Deed.REFUSED)
        visit.subjects = [
            user for user in user_accounts.list_users(services) if user.name == user_accounts.plain_name(name)
        ]
        status, fault = (400, error.problem) if isinstance(error, InvalidInput) else (429, str(error))
        return render(request, "access/sign_in.html", status=status, next=next, name=name, errors={"password": fault})
    visit.note()
    response = redirect(own_page(next))
    session = even_if_full(services, lambda: sign_in.issue(services, user, CredentialKind.SESSION))
    response.set_cookie(SESSION_COOKIE, session, httponly=True, samesite="lax", secure=request.url.scheme == "https")
    return response


@router.post("/sign-out")
def leave(request: Request, services: Uses) -> Response:
    sign_in.sign_out(services, request.cookies.get(SESSION_COOKIE, ""))
    response = redirect("/sign-in")
    response.delete_cookie(SESSION_COOKIE)
    return response


@router.get("/account")
def account(request: Request, services: Uses, me: Me) -> Response:
    return _account(request, services, me)


@router.post("/account/password")
def change_password(
    request: Request, services: Uses, visit: Visiting, me: Me, current: Text = "", password: Text = ""
) -> Response:
    visit.note()
    try:
        sign_in.check_password(services, me.name, current)
    except InvalidInput:
        return _account(request, services, me, errors={"current": "this is not your current password"})
    try:
        user_accounts.set_password(services, me, password)
    except InvalidInput as error:
        return _account(request, services, me, errors={error.field: error.problem})
    return redirect("/sign-in")


@router.post("/account/tokens")
def make_token(request: Request, services: Uses, visit: Visiting, me: Me) -> Response:
    visit.note()
    return _account(request, services, me, secret=sign_in.issue(services, me, CredentialKind.TOKEN))


@router.post("/account/tokens/{token_id}/revoke")
def revoke_token(services: Uses, visit: Visiting, me: Me, token_id: str) -> Response:
    visit.note()
    user_accounts.revoke_tokens(services, me, token_id)
    return redirect("/account")


def _account(
    request: Request, services: Uses, me: User, errors: dict[str, str] | None = None, secret: str | None = None
) -> Response:
    values = {"me": me, "tokens": user_accounts.list_tokens(services, me), "errors": errors or {}, "secret": secret}
    return render(request, "access/account.html", status=400 if errors else 200, **values)
