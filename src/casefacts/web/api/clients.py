"""Clients, their documents and their interview answers."""

import datetime
from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Body, Response, UploadFile
from pydantic import BaseModel, ConfigDict

from casefacts.casework import clients
from casefacts.casework.checks import history
from casefacts.casework.checks.assess import load_papers
from casefacts.casework.checks.interview import save_answers, stored_answers
from casefacts.casework.intake import receiving
from casefacts.casework.upkeep import erase
from casefacts.combining import apply_decisions
from casefacts.domain.clients import Client, Details
from casefacts.domain.documents import Document
from casefacts.domain.masking import hidden
from casefacts.domain.money import Country
from casefacts.domain.users import Deed
from casefacts.programmes.registry import Interview
from casefacts.web.dependencies import Adviser, NamedClient, Uses, Visiting
from casefacts.web.rendering import download
from casefacts.web.uploads import named_contents

router = APIRouter(prefix="/api/clients", tags=["Clients"])


class NewClient(BaseModel):
    client_id: str | None = None
    name: str
    country: Country | None = None


class ClientSummary(BaseModel, frozen=True):
    model_config = ConfigDict(from_attributes=True)

    client_id: str
    name: str
    country: Country | None
    created_at: datetime.datetime


class ClientRecord(Details, ClientSummary, frozen=True, title="ClientRecord"):
    va_file_number: str | None = None


def _record(client: Client, details: Details) -> ClientRecord:
    """A VA file number is often the Social Security number, in a layout that masking would not know."""
    number = details.va_file_number and hidden(details.va_file_number)
    summary = ClientSummary.model_validate(client).model_dump()
    return ClientRecord.model_validate(summary | details.model_dump() | {"va_file_number": number})


@router.post("", status_code=201, response_model=ClientSummary)
def create_client(services: Uses, visit: Visiting, new: NewClient) -> Any:
    """`country` settles the currency and the order of day and month where a paper does not."""
    return visit.admit(clients.create_client(services, new.client_id, new.name, new.country))


@router.get("", response_model=list[ClientSummary])
def list_clients(services: Uses, visit: Visiting, search: str = "") -> Any:
    return visit.visible(clients.list_clients(services, search))


@router.get("/{client_id}")
def get_client(services: Uses, client: NamedClient) -> ClientRecord:
    return _record(client, clients.details_of(services, client))


@router.patch("/{client_id}")
def change_client(services: Uses, client: NamedClient, adviser: Adviser, changes: Details) -> ClientRecord:
    """Fields left out stay as they are, and null clears one. Identity numbers come back masked."""
    return _record(client, clients.change_details(services, client, changes, adviser))


@router.post("/{client_id}/documents", status_code=202)
def add_documents(services: Uses, client: NamedClient, files: list[UploadFile]) -> list[Document]:
    """Answers once the files are safely stored. They are read in the background."""
    return receiving.accept(services, client, named_contents(files))


@router.get("/{client_id}/documents")
def list_documents(services: Uses, client: NamedClient) -> list[Document]:
    """Each file with its facts, as the adviser's decisions leave them. A file set aside has none."""
    documents, decisions = load_papers(services, client)
    decided = {document.id: document for document in apply_decisions(documents, decisions)}
    return [decided.get(document.id) or replace(document, parts=()) for document in documents]


@router.get("/{client_id}/documents/{document_id}/original", response_class=Response)
def download_original(services: Uses, client: NamedClient, document_id: str) -> Response:
    """The file exactly as it was given."""
    filed = clients.get_filed(services, client, document_id)
    return download(services.originals.get(client.key, document_id), filed.document.filename)


@router.post("/{client_id}/documents/{document_id}/retry", status_code=202)
def read_again(
    services: Uses, client: NamedClient, document_id: str, password: Annotated[str | None, Body(embed=True)] = None
) -> Document:
    """Reads a file again. For a locked PDF give its `password`, which is not kept."""
    return receiving.read_again(services, client, document_id, password)


@router.post("/{client_id}/read-again", status_code=202)
def read_all_again(services: Uses, client: NamedClient) -> list[Document]:
    """Reads every file again, with the office's lessons as they are now. Decisions stay in force."""
    receiving.read_all_again(services, client)
    return list(clients.list_documents(services, client))


@router.delete("/{client_id}/documents/{document_id}", status_code=204)
def erase_document(services: Uses, visit: Visiting, client: NamedClient, document_id: str) -> None:
    visit.note(deed=Deed.ERASED)
    erase.erase_document(services, client, document_id)


@router.get("/{client_id}/answers", response_model_exclude_unset=True)
def get_answers(services: Uses, client: NamedClient) -> Interview:
    return stored_answers(services, client)


@router.post("/{client_id}/answers", response_model_exclude_unset=True)
def add_answers(services: Uses, client: NamedClient, adviser: Adviser, answers: Interview) -> Interview:
    """Stores these answers with the client. Questions left out keep their earlier answers."""
    saved = save_answers(services, client, answers, adviser)
    history.recheck(services, client)
    return saved
