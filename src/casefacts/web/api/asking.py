"""The library of manuals, and questions to it or to one client's papers."""

import datetime
from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Form, Response, UploadFile
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field, TypeAdapter

from casefacts.answering.answers import Answer, Citation, Kind
from casefacts.casework.clients import get_client
from casefacts.casework.library import ask, manuals, writing
from casefacts.casework.services import Services
from casefacts.casework.shelves import list_manuals
from casefacts.domain.clients import Client
from casefacts.domain.manuals import Manual, Programme
from casefacts.domain.masking import masked
from casefacts.web.dependencies import ADMIN_ONLY, Uses, Visit, Visiting
from casefacts.web.programmes import PACKAGES
from casefacts.web.rendering import download, page_url
from casefacts.web.uploads import named_contents

router = APIRouter(prefix="/api", tags=["Asking"])

ProgrammeField = Annotated[Programme | None, Form(description="Judged from the text, if left out.")]
DateField = Annotated[datetime.date | None, Form(description="The date of this edition.")]
_STEP = TypeAdapter(dict[str, str | Answer])


class Question(BaseModel):
    question: str = Field(min_length=1, max_length=ask.LONGEST_QUESTION)
    client_id: str | None = Field(default=None, max_length=200, description="Asks about this client instead.")


@router.post("/manuals", status_code=202, dependencies=ADMIN_ONLY)
def add_manuals(
    services: Uses, files: list[UploadFile], programme: ProgrammeField = None, date: DateField = None
) -> list[Manual]:
    """Answers once the files are safely stored. Each can be searched when its status is `read`."""
    return manuals.add_manuals(services, named_contents(files), programme, date)


@router.get("/manuals", name="manuals")
def library(services: Uses) -> list[Manual]:
    return list_manuals(services)


@router.put("/manuals/{manual_id}", status_code=202, dependencies=ADMIN_ONLY)
def replace_manual(
    services: Uses, manual_id: str, files: list[UploadFile], programme: ProgrammeField = None, date: DateField = None
) -> Manual:
    """The new edition has a new id. The old one goes once the new one has been read."""
    return manuals.add_manuals(services, named_contents(files), programme, date, replaces=manual_id)[0]


@router.delete("/manuals/{manual_id}", status_code=204, dependencies=ADMIN_ONLY)
def remove_manual(services: Uses, manual_id: str) -> None:
    manuals.remove_manual(services, manuals.get_manual(services, manual_id).id)


@router.post("/manuals/{manual_id}/keep", dependencies=ADMIN_ONLY)
def keep_manual(services: Uses, manual_id: str) -> Manual:
    """Renames a manual that a later one of the same name has superseded, so that both are searched."""
    return manuals.keep_both(services, manual_id)


@router.get("/manuals/{manual_id}/original", response_class=Response)
def download_manual(services: Uses, manual_id: str) -> Response:
    manual = manuals.get_manual(services, manual_id)
    return download(manuals.original(services, manual), manual.filename)


@router.post("/ask")
def ask_a_question(services: Uses, visit: Visiting, asked: Question) -> Answer:
    """The answer, with at most five sources. If nothing answers it, `answered` is false and none is cited."""
    return writing.with_writing(services, asked.question, find(services, _client(visit, asked), asked.question))


@router.post("/ask/stream", response_class=StreamingResponse)
def ask_and_stream(services: Uses, visit: Visiting, asked: Question) -> Response:
    """JSON lines: `{"found"}` with the passages, `{"sentence"}` for each that passes its check, then `{"done"}`."""
    found = find(services, _client(visit, asked), asked.question)

    def steps() -> Iterator[dict[str, str | Answer]]:
        yield {"found": found}
        for step in writing.writing(services, asked.question, found):
            yield {"done": step} if isinstance(step, Answer) else {"sentence": str(step)}

    lines = (masked(_STEP.dump_json(step).decode()) + "\n" for step in steps())
    return StreamingResponse(lines, media_type="application/x-ndjson")


def _client(visit: Visit, asked: Question) -> Client | None:
    if asked.client_id is None:
        return None
    return visit.look_at(asked.client_id) or get_client(visit.services, asked.client_id)


def find(services: Services, client: Client | None, question: str) -> Answer:
    """The passages, with the address of each and of the filled-in checker."""

    def linked(each: Citation) -> Citation:
        if client and answer.understood and answer.understood.kind in (Kind.CLIENT, Kind.PAPERS):
            return replace(each, url=page_url(client, each.source_id, each.page, line=each.start, lines=each.length))
        return replace(each, url=f"/manuals/{each.source_id}?start={each.start}&length={each.length}#passage")

    answer = ask.ask(services, question, client)
    if (check := answer.check) and (page := getattr(PACKAGES.get(check.programme), "CHECKER", None)):
        answer = replace(answer, check=replace(check, url=f"{page}?{urlencode(check.figures)}"))
    return replace(
        answer,
        citations=tuple(map(linked, answer.citations)),
        nearest=tuple(map(linked, answer.nearest)),
    )
