"""The diary across clients, and one client's notes and dates."""

import datetime
from typing import Annotated

from fastapi import APIRouter, Form, Query, Request, Response
from pydantic import ValidationError

from casefacts.casework.clients import usual_country
from casefacts.casework.handover import case_note, diary
from casefacts.casework.services import Services
from casefacts.domain.clients import Client
from casefacts.domain.errors import InvalidInput
from casefacts.web.api.handing_over import NewEntry, NewNote, list_diary
from casefacts.web.dependencies import Adviser, NamedClient, Uses, Visiting
from casefacts.web.forms import Text, own_page, problems
from casefacts.web.rendering import client_url, redirect, render

router = APIRouter()

_LISTED = 200


@router.get("/diary")
def show_diary(
    request: Request, visit: Visiting, ticked: bool = False, skip: Annotated[int, Query(ge=0, le=10**9)] = 0
) -> Response:
    entries = list_diary(visit, ticked)[:: -1 if ticked else 1]
    return render(
        request,
        "handover/diary.html",
        country=usual_country(visit.services, visit.closed()),
        entries=entries[skip : skip + _LISTED],
        later=skip + _LISTED if len(entries) > skip + _LISTED else None,
        ticked=ticked,
        today=datetime.date.today(),
    )


@router.post("/clients/{client_id}/diary/{entry_id}")
def tick(
    services: Uses,
    client: NamedClient,
    adviser: Adviser,
    entry_id: str,
    done: Annotated[bool, Form()] = False,
    back: Text = "",
) -> Response:
    diary.tick(services, client, entry_id, adviser if done else None)
    return redirect(own_page(back, "/diary"))


@router.get("/clients/{client_id}/notes")
def show_notes(request: Request, services: Uses, client: NamedClient) -> Response:
    return _notes(request, services, client, {}, {})


@router.post("/clients/{client_id}/notes")
def add_note(
    request: Request, services: Uses, client: NamedClient, adviser: Adviser, text: Text = "", date: Text = ""
) -> Response:
    try:
        new = NewNote.model_validate({"text": text, "date": date or None})
        case_note.add_note(services, client, new.text, new.date, adviser)
    except (ValidationError, InvalidInput) as error:
        errors = {f"note-{name}": problem for name, problem in problems(error).items()}
        return _notes(request, services, client, {"note-text": text, "note-date": date}, errors)
    return redirect(client_url(client, "/notes"))


@router.post("/clients/{client_id}/notes/{note_id}/remove")
def remove_note(services: Uses, client: NamedClient, note_id: str) -> Response:
    case_note.remove_note(services, client, note_id)
    return redirect(client_url(client, "/notes"))


@router.post("/clients/{client_id}/diary")
def add_entry(
    request: Request, services: Uses, client: NamedClient, adviser: Adviser, text: Text = "", date: Text = ""
) -> Response:
    try:
        new = NewEntry.model_validate({"text": text, "date": date})
        diary.add_entry(services, client, new.date, new.text, adviser)
    except (ValidationError, InvalidInput) as error:
        errors = {f"entry-{name}": problem for name, problem in problems(error).items()}
        return _notes(request, services, client, {"entry-text": text, "entry-date": date}, errors)
    return redirect(client_url(client, "/notes"))


def _notes(
    request: Request, services: Services, client: Client, typed: dict[str, str], errors: dict[str, str]
) -> Response:
    return render(
        request,
        "handover/notes.html",
        status=400 if errors else 200,
        client=client,
        notes=case_note.notes_on(services, client),
        entries=diary.entries(services, [client]),
        done=diary.entries(services, [client], ticked=True),
        case_note=case_note.case_note(services, client),
        today=datetime.date.today(),
        typed=typed,
        errors=errors,
    )
