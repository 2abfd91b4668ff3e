"""A client's own page, with their papers, and each page of a paper as evidence."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from casefacts.casework import clients
from casefacts.casework.checks import caseload, review
from casefacts.casework.checks.assess import decided_papers
from casefacts.casework.intake import marked_pages, receiving
from casefacts.casework.intake.samples import sample_details
from casefacts.casework.services import Services
from casefacts.casework.upkeep import erase
from casefacts.combining.following import lists_of
from casefacts.domain.clients import Client
from casefacts.domain.errors import InvalidInput, TooLarge, Unreadable
from casefacts.domain.users import Deed
from casefacts.web.dependencies import NamedClient, Uses, Visiting
from casefacts.web.forms import Posted, Text
from casefacts.web.rendering import client_url, redirect, render
from casefacts.web.uploads import named_contents

router = APIRouter(prefix="/clients/{client_id}")

LineNumber = Annotated[int, Query(ge=0, le=10**7)]


@router.get("")
def overview(request: Request, services: Uses, client: NamedClient) -> Response:
    return _overview(request, services, client, {})


def _overview(request: Request, services: Services, client: Client, errors: dict[str, str]) -> Response:
    # The list first: a page that shows every file as read must not show a verdict from before they were.
    documents = clients.list_documents(services, client)
    return render(
        request,
        "clients/overview.html",
        status=400 if errors else 200,
        client=client,
        documents=documents,
        assessment=caseload.standing(services, client),
        review=review.review(services, client),
        sample=sample_details().get(client.client_id),
        errors=errors,
    )


@router.post("/documents")
def add_documents(request: Request, services: Uses, client: NamedClient, posted: Posted) -> Response:
    try:
        receiving.accept(services, client, named_contents(posted.getlist("files")))
    except (InvalidInput, TooLarge) as error:
        return _overview(request, services, client, {"files": getattr(error, "problem", str(error))})
    return redirect(client_url(client))


@router.post("/documents/{document_id}/retry")
def read_again(
    request: Request, services: Uses, client: NamedClient, document_id: str, password: Text = ""
) -> Response:
    try:
        receiving.read_again(services, client, document_id, password)
    except Unreadable as error:
        return _overview(request, services, client, {f"password-{document_id}": str(error)})
    return redirect(client_url(client))


@router.post("/read-again")
def read_all_again(services: Uses, client: NamedClient) -> Response:
    receiving.read_all_again(services, client)
    return redirect(client_url(client))


@router.post("/documents/{document_id}/erase")
def erase_document(services: Uses, visit: Visiting, client: NamedClient, document_id: str) -> Response:
    visit.note(deed=Deed.ERASED)
    erase.erase_document(services, client, document_id)
    return redirect(client_url(client))


@router.get("/documents/{document_id}/pages/{number}")
def show_page(
    request: Request,
    services: Uses,
    client: NamedClient,
    document_id: str,
    number: int,
    fact: str = "",
    line: LineNumber = 0,
    lines: LineNumber = 1,
) -> Response:
    decided = decided_papers(services, client)
    parts = [part for each in decided if each.id == document_id for part in each.parts if number in part.pages]
    facts = [(part, each) for part in parts for each in part.facts if each.evidence.page == number]
    rows = [(part, row) for part in parts for row in part.transactions if row.evidence.page == number]
    chosen = next((pair for pair in facts if pair[1].id == fact), None)
    place = chosen[1].evidence if chosen else range(line, line + lines)
    reviewed = review.review(services, client)
    every_line = (each for held in lists_of(reviewed.case).values() for each in held)
    return render(
        request,
        "clients/evidence.html",
        client=client,
        sheet=marked_pages.sheet(services, client, document_id, number, place),
        parts=parts,
        facts=facts,
        chosen=chosen,
        rows=rows,
        row=next((pair for pair in rows if pair[1].evidence.line == line and lines == 1), None),
        typed_over=[one for one in every_line if one.overrides_papers and any(s.fact_id == fact for s in one.sources)],
        review=reviewed,
    )


@router.get("/documents/{document_id}/pages/{number}/picture")
def page_picture(services: Uses, client: NamedClient, document_id: str, number: int) -> Response:
    return Response(marked_pages.picture(services, client, document_id, number), media_type="image/jpeg")
