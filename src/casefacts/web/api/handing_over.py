"""Hand-over: a client's record, notes and upload links, the diary, and the agency's details."""

import datetime

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from casefacts.casework import clients
from casefacts.casework.checks.assess import decided_papers
from casefacts.casework.handover import agency_details, case_note, diary, suggestions, upload_links
from casefacts.casework.handover.diary import DiaryEntry
from casefacts.casework.handover.suggestions import Suggestion
from casefacts.domain.clients import Client, Words
from casefacts.domain.handover import Agency, Day, Note, Prose, Wanted
from casefacts.web.dependencies import ADMIN_ONLY, Adviser, NamedClient, Uses, Visit, Visiting
from casefacts.web.rendering import download

router = APIRouter(prefix="/api", tags=["Hand-over"])


class NewNote(BaseModel, extra="forbid"):
    text: Prose
    date: Day | None = Field(default=None, description="Today, if left out.")


class NewEntry(BaseModel, extra="forbid"):
    date: Day
    text: Words


class NewLink(BaseModel, extra="forbid"):
    days: int = Field(default=upload_links.USUAL_DAYS, ge=1, le=upload_links.MOST_DAYS)
    wanted: list[Wanted] | None = Field(default=None, description="If left out, whatever the case still lacks.")


class MadeLink(BaseModel):
    id: str
    url: str
    expires_at: datetime.datetime


class ListedLink(BaseModel, from_attributes=True):
    id: str
    made_by: str
    expires_at: datetime.datetime
    is_open: bool
    received: int


@router.get("/clients/{client_id}/suggestions")
def list_suggestions(services: Uses, client: NamedClient) -> list[Suggestion]:
    """Values for the client record that their papers print."""
    return suggestions.suggestions(client, decided_papers(services, client))


@router.post("/clients/{client_id}/suggestions/{suggestion_id}", status_code=204)
def accept_suggestion(services: Uses, client: NamedClient, adviser: Adviser, suggestion_id: str) -> None:
    suggestions.accept(services, client, [suggestion_id], adviser)


@router.get("/clients/{client_id}/notes")
def list_notes(services: Uses, client: NamedClient) -> list[Note]:
    return case_note.notes_on(services, client)


@router.post("/clients/{client_id}/notes", status_code=201)
def add_note(services: Uses, client: NamedClient, adviser: Adviser, new: NewNote) -> Note:
    return case_note.add_note(services, client, new.text, new.date, adviser)


@router.delete("/clients/{client_id}/notes/{note_id}", status_code=204)
def remove_note(services: Uses, client: NamedClient, note_id: str) -> None:
    case_note.remove_note(services, client, note_id)


@router.get("/diary")
def list_diary(visit: Visiting, ticked: bool = False) -> list[DiaryEntry]:
    """Open dates across the clients that the caller may see, soonest first. With `ticked`, those ticked off."""
    return diary.entries(visit.services, visit.visible(clients.list_clients(visit.services)), ticked=ticked)


@router.get("/diary.ics", response_class=Response)
def download_diary(request: Request, visit: Visiting, details: bool = False) -> Response:
    """As iCalendar. It names no client unless `details` is true."""
    visit.note()
    content = diary.calendar(list_diary(visit), f"{request.base_url}diary", details=details)
    return download(content, "diary.ics", "text/calendar")


@router.post("/clients/{client_id}/diary", status_code=201)
def add_diary_entry(services: Uses, client: NamedClient, adviser: Adviser, new: NewEntry) -> DiaryEntry:
    return diary.add_entry(services, client, new.date, new.text, adviser)


@router.put("/clients/{client_id}/diary/{entry_id}/tick", status_code=204)
def tick_off(services: Uses, client: NamedClient, adviser: Adviser, entry_id: str) -> None:
    diary.tick(services, client, entry_id, adviser)


@router.delete("/clients/{client_id}/diary/{entry_id}/tick", status_code=204)
def open_again(services: Uses, client: NamedClient, entry_id: str) -> None:
    diary.tick(services, client, entry_id, None)


@router.post("/clients/{client_id}/upload-links", status_code=201)
def make_upload_link(
    request: Request, visit: Visiting, client: NamedClient, adviser: Adviser, new: NewLink | None = None
) -> MadeLink:
    """The `url` is shown this once. `GET` on it is the client's page, and `POST` takes multipart `files`."""
    return made_link(request, visit, client, adviser, new or NewLink())


def made_link(request: Request, visit: Visit, client: Client, adviser: str, new: NewLink) -> MadeLink:
    link, secret = upload_links.make_link(visit.services, client, adviser, new.days, new.wanted)
    site = (visit.services.settings.upload_url or str(request.base_url)).rstrip("/")
    return MadeLink(id=link.id, url=f"{site}/send/{secret}", expires_at=link.expires_at)


@router.get("/clients/{client_id}/upload-links")
def list_upload_links(services: Uses, client: NamedClient) -> list[ListedLink]:
    return [ListedLink.model_validate(link) for link in upload_links.links_of(services, client)]


@router.delete("/clients/{client_id}/upload-links/{link_id}", status_code=204)
def revoke_upload_link(services: Uses, client: NamedClient, link_id: str) -> None:
    upload_links.revoke(services, client, link_id)


@router.get("/agency")
def get_agency(services: Uses) -> Agency:
    return agency_details.agency(services)


@router.put("/agency", dependencies=ADMIN_ONLY, status_code=204)
def save_agency(services: Uses, agency: Agency) -> None:
    """The details that head its letters, and its own spending guidelines."""
    agency_details.save_agency(services, agency)
