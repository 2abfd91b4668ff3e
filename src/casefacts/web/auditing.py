"""The audit log's entry for each request that touched a client or was noted by its route, and its filters."""

import datetime
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, Field
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from casefacts.casework.access import oversight
from casefacts.casework.services import Services
from casefacts.domain.users import Deed

_MAY_BE_BLANK = BeforeValidator(lambda value: value or None)


class AuditQuery(BaseModel):
    user: Annotated[str | None, Field(description="The name of the user who acted, or was acted on.")] = None
    client_id: str | None = None
    deed: Annotated[Deed | None, _MAY_BE_BLANK] = None
    since: Annotated[datetime.date | None, _MAY_BE_BLANK] = None
    until: Annotated[datetime.date | None, _MAY_BE_BLANK, Field(description="The last day, in UTC.")] = None
    count: Annotated[int, Field(ge=1, le=10_000)] = 100
    skip: Annotated[int, Field(ge=0, le=10**9)] = 0


class Auditing:
    def __init__(self, app: ASGIApp, services: Services) -> None:
        self.app = app
        self._services = services

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def record_then_send(message: Message) -> None:
            visit = scope.get("state", {}).get("visit")
            if message["type"] == "http.response.start" and visit and visit.noted and (deed := _deed(scope, message)):
                what = f"{scope['method']} {scope['route'].path}"
                document_id = scope["path_params"].get("document_id") if deed is not Deed.REFUSED else None
                for subject in visit.subjects or [None]:
                    await run_in_threadpool(
                        oversight.record, self._services, visit.user, deed, what, visit.client_key, document_id, subject
                    )
            await send(message)

        await self.app(scope, receive, record_then_send)


def _deed(scope: Scope, response: Message) -> Deed | None:
    if response["status"] >= 400:
        return Deed.REFUSED if response["status"] == 403 or scope["state"]["visit"].deed is Deed.REFUSED else None
    if "content-disposition" in Headers(raw=response["headers"]):
        return Deed.EXPORTED
    deed: Deed | None = scope["state"]["visit"].deed
    return deed or (Deed.VIEWED if scope["method"] == "GET" else Deed.CHANGED)
