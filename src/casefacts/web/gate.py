"""Decides who gets in. It stands before every route, so that a new one cannot be left open."""

import ipaddress
from urllib.parse import urlencode, urlsplit

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from casefacts.casework.access import sign_in
from casefacts.casework.services import Services
from casefacts.domain.users import CredentialKind
from casefacts.web.errors import problem
from casefacts.web.middleware import is_api
from casefacts.web.rendering import here, redirect

SESSION_COOKIE = "casefacts_session"
_READS = ("GET", "HEAD", "OPTIONS")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


class Gate:
    def __init__(self, app: ASGIApp, services: Services) -> None:
        self.app = app
        self._services = services

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = await run_in_threadpool(self._refusal, Request(scope)) if scope["type"] == "http" else None
        await (refusal or self.app)(scope, receive, send)

    def _refusal(self, request: Request) -> Response | None:
        request.state.user = None
        path = request.scope["path"]
        if request.method not in _READS and _is_cross_site(request):
            return problem(request, 403, "Another website tried to make this change, so it was refused.")
        if not sign_in.is_required(self._services):
            if _is_local(request):
                return None
            return problem(request, 403, "Until a user is added, casefacts answers only at localhost.")
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            request.state.user = sign_in.holder_of(self._services, CredentialKind.TOKEN, token.strip())
        elif session := request.cookies.get(SESSION_COOKIE):
            request.state.user = sign_in.holder_of(self._services, CredentialKind.SESSION, session)
        if request.state.user or path in ("/health", "/sign-in") or path.startswith(("/static/", "/send/")):
            return None
        if is_api(path):
            response = problem(request, 401, "Send a token as `Authorization: Bearer`, or sign in.")
            response.headers["www-authenticate"] = "Bearer"
            return response
        if request.method == "POST" and SESSION_COOKIE in request.cookies and path != "/sign-out":
            # A redirect would throw away a form, such as an interview that outlasted the session.
            return problem(request, 401, "Nothing is saved yet. Sign in, then reload this tab to send what you typed.")
        return redirect("/sign-in?" + urlencode({"next": here(request) if request.method == "GET" else "/"}))


def _is_local(request: Request) -> bool:
    """A web page whose own name resolves to this machine, and a proxy, both connect from loopback too."""
    try:
        host = urlsplit("//" + request.headers.get("host", "")).hostname or ""
    except ValueError:
        return False
    return is_loopback(host) and not {"forwarded", "x-forwarded-for"} & set(request.headers)


def _is_cross_site(request: Request) -> bool:
    """Browsers say where a request comes from. Programs say nothing, and carry no cookie to abuse."""
    if site := request.headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    source = request.headers.get("origin") or request.headers.get("referer")
    return source is not None and source.split("/")[2:3] != [request.headers.get("host")]
