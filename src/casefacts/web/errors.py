"""Turns failures into responses: JSON for the API, a page for the browser."""

import logging
import traceback
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Receive, Scope, Send

from casefacts.domain import errors
from casefacts.domain.entry import field_problems
from casefacts.web.middleware import is_api
from casefacts.web.rendering import render

_STATUSES = {
    errors.NotAllowed: 403,
    errors.NotFound: 404,
    errors.Conflict: 409,
    errors.TooLarge: 413,
    errors.TooManyTries: 429,
    errors.DiskFull: 507,
    errors.Unavailable: 503,
}
_HEADINGS = {401: "You have been signed out", 403: "That is not allowed", 404: "Page not found"}

log = logging.getLogger(__name__)


class Problem(BaseModel):
    detail: str
    fields: dict[str, str] = {}
    """What is wrong with each field at fault."""


DOCUMENTED: dict[int | str, dict[str, Any]] = {"4XX": {"model": Problem, "description": "`detail` names the cause."}}


def install(app: FastAPI) -> None:
    @app.exception_handler(errors.CasefactsError)
    def refused(request: Request, error: errors.CasefactsError) -> Response:
        status = next((code for kind, code in _STATUSES.items() if isinstance(error, kind)), 400)
        fields = error.problems if isinstance(error, errors.InvalidInput) else {}
        return problem(request, status, str(error), fields)

    @app.exception_handler(RequestValidationError)
    def invalid(request: Request, error: RequestValidationError) -> Response:
        fields = field_problems(error.errors())
        return problem(request, 400, "; ".join(f"{name}: {fault}" for name, fault in fields.items()), fields)

    @app.exception_handler(HTTPException)
    def other(request: Request, error: HTTPException) -> Response:
        response = problem(request, error.status_code, error.detail)
        response.headers.update(error.headers or {})
        return response


def problem(request: Request, status: int, detail: str, fields: dict[str, str] | None = None) -> Response:
    if is_api(request.scope["path"]):
        return JSONResponse(Problem(detail=detail, fields=fields or {}).model_dump(), status)
    heading = _HEADINGS.get(status, "There is a problem")
    return render(request, "error.html", status=status, heading=heading, detail=detail, signed_out=status == 401)


class QuietFaults:
    """Logs where a fault happened but not its message, which could quote a client's text."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self.app(scope, receive, send)
        except Exception as error:
            log.error("%s in a request\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
            await problem(Request(scope), 500, "A fault in casefacts stopped this request.")(scope, receive, send)
