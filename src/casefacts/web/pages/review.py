"""The review page, and the one route by which every page's forms record a decision."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, get_args

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter, ValidationError
from starlette.datastructures import FormData

from casefacts.casework import clients
from casefacts.casework.checks import caseload, review
from casefacts.casework.intake import marked_pages
from casefacts.domain.case import Blocker, Case
from casefacts.domain.decisions import Action, Clearable
from casefacts.domain.documents import Document
from casefacts.domain.errors import Conflict, InvalidInput, NotFound
from casefacts.domain.review import ReviewItem
from casefacts.programmes.debt.rules import DebtAssessment
from casefacts.web.dependencies import Adviser, NamedClient, Uses
from casefacts.web.forms import Posted, Seen, Text, own_page, problems
from casefacts.web.rendering import client_url, redirect, render

router = APIRouter(prefix="/clients/{client_id}")

_ACTION: TypeAdapter[Action] = TypeAdapter(Action)
_SHEETS_SHOWN = 4
_WAS = "was."
_BOXES = {
    "name": "Name",
    "amount": "Amount",
    "value": "The right value",
    "reference": "Reference",
    "original_creditor": "First owed to",
    "description": "Description",
    "date": "Date",
    "percent": "The client’s share, as a percentage",
    "request": "What to ask for",
    "security_value": "Value of any security",
    "deducted_for_debts": "Taken each month for debts",
    "set_aside": "Part needed for this month’s bills",
    "replacement_cost": "Cost of a reasonable replacement",
    "net_if_drawn": "After tax, if it can be drawn now",
    "why": "Why? (optional)",
}


@dataclass(frozen=True, slots=True)
class _Paper:
    """What one press sets aside: a file or, where that holds several papers, just one of them."""

    document_id: str
    page: int | None
    title: str


@dataclass(frozen=True, slots=True)
class _Typing:
    """The decision that records a value typed in answer to a question."""

    hidden: dict[str, object]
    name: str = "value"


@router.get("/review")
def show_review(request: Request, services: Uses, client: NamedClient, item: str = "", at: int = 0) -> Response:
    """`at` is the place in the queue to go on from, should `item` have left it."""
    reviewed, assessment = review.review(services, client), caseload.standing(services, client)
    case = assessment.case if isinstance(assessment, DebtAssessment) else reviewed.case
    entries: list[ReviewItem | Blocker] = [*case.blockers, *reviewed.case.review_items, *assessment.review_items]
    by_id = {entry.id: entry for entry in entries}
    queue = [by_id[key] for key in assessment.queue or () if key in by_id]
    others = [doubt for doubt in reviewed.other_doubts if doubt.id not in by_id]
    position = next((n for n, each in enumerate(queue) if each.id == item), at if 0 <= at < len(queue) else 0)
    current = next((doubt for doubt in others if doubt.id == item), queue[position] if queue else None)
    documents = {document.id: document for document in clients.list_documents(services, client)}
    return render(
        request,
        "case/review.html",
        client=client,
        review=reviewed,
        assessment=assessment,
        queue=queue,
        others=others,
        current=current,
        position=position,
        papers=_papers_in([current] if current else [], documents),
        all_papers=[documents[paper.document_id] for paper in _papers_in(queue, documents) if paper.page is None],
        typing=current and _typing(current, reviewed.case),
        sheets=[marked_pages.sheet(services, client, *place) for place in _places(current)],
        photo=_unread_photo(current, documents),
    )


def _papers_in(entries: Sequence[ReviewItem | Blocker], documents: dict[str, Document]) -> list[_Paper]:
    places = [(entry.document_id or "", entry.page) for entry in entries if isinstance(entry, Blocker)]
    options = [option for entry in entries if isinstance(entry, ReviewItem) for option in entry.options]
    places += [(source.document_id, source.evidence.page) for option in options for source in option.evidence]
    return list(dict.fromkeys(_paper(documents[key], page) for key, page in dict.fromkeys(places) if key in documents))


def _paper(document: Document, page: int | None) -> _Paper:
    if page is None or all(page in part.pages for part in document.parts):
        return _Paper(document.id, None, document.filename)
    first = next((part.pages[0] for part in document.parts if page in part.pages), page)
    return _Paper(document.id, first, f"The paper on page {first} of {document.filename}")


def _places(current: ReviewItem | Blocker | None) -> list[tuple[Any, ...]]:
    if isinstance(current, ReviewItem):
        sources = (source for option in current.options for source in option.evidence[:2])
        return list(dict.fromkeys((s.document_id, s.evidence.page, s.evidence) for s in sources))[:_SHEETS_SHOWN]
    return [(current.document_id, current.page, range(0))] if current and current.page else []


def _unread_photo(current: ReviewItem | Blocker | None, documents: dict[str, Document]) -> Document | None:
    document = documents.get(current.document_id or "") if isinstance(current, Blocker) else None
    return document if document and not document.pages and marked_pages.is_unread_photo(document) else None


def _typing(current: ReviewItem | Blocker, case: Case) -> _Typing | None:
    if isinstance(current, Blocker):
        place = {"document_id": current.document_id, "field": current.missing, "page": current.page}
        return _Typing({"type": "supply", **place}) if current.missing else None
    figures = [(option, source) for option in current.options if option.value for source in option.evidence]
    if reading := next((source for option, source in figures if source.fact_id == option.id), None):
        return _Typing({"type": "correct", "fact_id": reading.fact_id})
    quoted = {source for _, source in figures}
    lines = [line for line in (*case.debts, *case.income, *case.spending, *case.assets) if quoted & set(line.sources)]
    return _Typing({"type": "edit", "line_id": lines[0].id}, "amount") if len(lines) == 1 else None


@router.post("/decisions")
def decide(
    request: Request,
    services: Uses,
    client: NamedClient,
    by: Adviser,
    posted: Posted,
    seen: Seen = None,
    back: Text = "",
) -> Response:
    back = own_page(back, client_url(client))
    try:
        actions = [_ACTION.validate_python(fields) for fields in _for_each_file(_action_fields(posted))]
        review.decide_all(services, client, actions, by, str(posted.get("why", "")), seen)
        return redirect(back)
    except (ValidationError, InvalidInput) as error:
        # Pydantic puts the action's type before the field's name.
        status, errors = 400, {name.split(".")[-1]: fault for name, fault in problems(error).items()}
    except (Conflict, NotFound) as error:
        status, errors = 409, {"back": str(error)}
        seen = review.review(services, client).revision if isinstance(error, Conflict) else seen
    boxes = {name: label for name, label in _BOXES.items() if name in posted}
    values = {"posted": posted, "boxes": boxes, "errors": errors, "seen": seen, "back": back}
    return render(request, "case/refused.html", status=status, client=client, **values)


def _for_each_file(fields: dict[str, Any]) -> list[dict[str, Any]]:
    """Several files that are set aside together are a decision each, so that each can be undone."""
    if fields.get("type") != "set_aside" or "document_id" in fields:
        return [fields]
    if not (chosen := fields.pop("document_ids", None)):
        raise InvalidInput("document_ids", "tick at least one paper")
    return [fields | {"document_id": document_id} for document_id in chosen]


def _action_fields(posted: FormData) -> dict[str, Any]:
    """An edit form sends what each field was, so that only what the adviser changed is decided."""
    given: dict[str, Any] = {name: value for name, value in posted.items() if name not in ("why", "seen", "back")}
    for was in [name for name in given if name.startswith(_WAS)]:
        before, name = given.pop(was), was.removeprefix(_WAS)
        if given.setdefault(name, "false") == before:  # A box that is not ticked is not sent.
            del given[name]
    if given.get("type") == "merge" and "line_ids" not in given:
        raise InvalidInput("line_ids", "choose two or more lines of one list")
    if given.get("type") == "edit":
        emptied = [name for name in get_args(Clearable) if given.get(name) == "" and _WAS + name in posted]
        given = {name: value for name, value in given.items() if name not in emptied} | {"cleared": emptied or None}
    lists = {name: posted.getlist(name) for name in given if name.endswith("_ids")}
    # Any other box that was emptied stays in, to be refused: left out, its old value would stand unnoticed.
    return {name: value for name, value in (given | lists).items() if value != "" or _WAS + name in posted}
