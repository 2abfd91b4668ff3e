"""Asking the manuals, their library, and searching one client's papers."""

import datetime
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response, UploadFile

from casefacts.casework import shelves
from casefacts.casework.library import manuals, writing
from casefacts.casework.services import Services
from casefacts.domain.clients import Client
from casefacts.domain.errors import InvalidInput, NotFound, TooLarge
from casefacts.programmes.guidance import guides
from casefacts.web.api.asking import DateField, ProgrammeField, find
from casefacts.web.dependencies import ADMIN_ONLY, NamedClient, Uses, Visiting
from casefacts.web.forms import Text, problems
from casefacts.web.rendering import redirect, render
from casefacts.web.uploads import named_contents

router = APIRouter()

Count = Annotated[int, Query(ge=0, le=10**7)]
_PIECES_AROUND = 150


@router.get("/ask")
def ask_the_manuals(request: Request, services: Uses, question: str = "", write: bool = False) -> Response:
    return _asked(request, services, "asking/ask.html", None, question, write)


@router.get("/clients/{client_id}/search")
def search_papers(
    request: Request, services: Uses, client: NamedClient, question: str = "", write: bool = False
) -> Response:
    return _asked(request, services, "asking/search.html", client, question, write)


def _asked(
    request: Request, services: Services, template: str, client: Client | None, question: str, write: bool
) -> Response:
    """The passages never wait for the model, whose answer is fetched by the page's script or asked for with `write`."""
    answer, errors = None, {}
    try:
        answer = find(services, client, question) if question.strip() else None
    except InvalidInput as error:
        errors = problems(error)
    if answer and write:
        answer = writing.with_writing(services, question, answer)
    offer_writing = answer is not None and not write and writing.can_be_written(services, answer)
    values = {"client": client, "question": question, "answer": answer, "offer_writing": offer_writing}
    return render(request, template, status=400 if errors else 200, errors=errors, **values)


@router.get("/manuals")
def show_library(request: Request, visit: Visiting) -> Response:
    return _library(request, visit, {})


def _library(request: Request, visit: Visiting, errors: dict[str, str]) -> Response:
    return render(
        request,
        "asking/library.html",
        status=400 if errors else 200,
        manuals=shelves.list_manuals(visit.services),
        guides=list(guides(datetime.date.today(), visit.services.settings.snap_packs)),
        may_change=visit.is_admin,
        errors=errors,
    )


@router.post("/manuals", dependencies=ADMIN_ONLY)
def add_manuals(
    request: Request,
    visit: Visiting,
    files: list[UploadFile],
    programme: ProgrammeField = None,
    date: DateField = None,
    replaces: Text = "",
) -> Response:
    try:
        manuals.add_manuals(visit.services, named_contents(files), programme, date, replaces or None)
    except (InvalidInput, TooLarge) as error:
        return _library(request, visit, {"files": getattr(error, "problem", str(error))})
    return redirect("/manuals")


@router.post("/manuals/{manual_id}/remove", dependencies=ADMIN_ONLY)
def remove_manual(services: Uses, manual_id: str) -> Response:
    manuals.remove_manual(services, manuals.get_manual(services, manual_id).id)
    return redirect("/manuals")


@router.post("/manuals/{manual_id}/keep", dependencies=ADMIN_ONLY)
def keep_manual(services: Uses, manual_id: str) -> Response:
    manuals.keep_both(services, manual_id)
    return redirect("/manuals")


@router.get("/manuals/{manual_id}")
def read_manual(request: Request, services: Uses, manual_id: str, start: Count = 0, length: Count = 0) -> Response:
    held = shelves.library(services)
    books = {manual: held.texts[manual.id] for manual in held.manuals.values()}
    books |= guides(datetime.date.today(), services.settings.snap_packs)
    manual = next((each for each in books if each.id == manual_id), None)
    if manual is None:
        raise NotFound("That manual has been replaced or removed, or has not been read yet.")
    pieces = books[manual]
    first = max(min(start, len(pieces)) - _PIECES_AROUND, 0)
    return render(
        request,
        "asking/manual.html",
        manual=manual,
        pieces=pieces,
        shown=range(first, min(first + 2 * _PIECES_AROUND, len(pieces))),
        marked=range(start, start + length),
        step=_PIECES_AROUND,
    )
