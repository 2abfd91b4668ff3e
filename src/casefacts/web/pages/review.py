"""The review page, and the one route by which every page's forms record a decision."""

from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter, ValidationError
from starlette.datastructures import FormData

from casefacts.casework.checks import caseload, evidence, review
from casefacts.domain.case import Blocker, Case
from casefacts.domain.decisions import Action
from casefacts.domain.errors import Conflict, InvalidInput, NotFound
from casefacts.domain.review import ReviewItem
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
class _Typing:
    """The decision that records a value typed in answer to a question."""

    hidden: dict[str, object]
    name: str = "value"


@router.get("/review")
def show_review(request: Request, services: Uses, client: NamedClient, item: str = "") -> Response:
    reviewed, assessment = review.review(services, client), caseload.standing(services, client)
    decisive = {each.id for each in assessment.review_items if each.could_change_outcome}
    questions = sorted(reviewed.case.review_items, key=lambda each: each.id not in decisive)
    queue: list[ReviewItem | Blocker] = [*questions[: len(decisive)], *reviewed.case.blockers]
    queue += [*questions[len(decisive) :], *reviewed.other_doubts]
    position = next((n for n, each in enumerate(queue) if each.id == item), 0)
    current = queue[position] if queue else None
    return render(
        request,
        "case/review.html",
        client=client,
        review=reviewed,
        assessment=assessment,
        queue=queue,
        position=position,
        decisive=decisive,
        typing=current and _typing(current, reviewed.case),
        sheets=[evidence.sheet(services, client, *place) for place in _places(current)],
    )


def _places(current: ReviewItem | Blocker | None) -> list[tuple[Any, ...]]:
    if isinstance(current, ReviewItem):
        sources = (source for option in current.options for source in option.evidence[:2])
        return list(dict.fromkeys((s.document_id, s.evidence.page, s.evidence) for s in sources))[:_SHEETS_SHOWN]
    return [(current.document_id, current.page, range(0))] if current and current.page else []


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
        action = _ACTION.validate_python(_action_fields(posted))
        review.decide(services, client, action, by, str(posted.get("why", "")), seen)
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


def _action_fields(posted: FormData) -> dict[str, Any]:
    """An edit form sends what each field was, so that only what the adviser changed is decided."""
    given: dict[str, Any] = {name: value for name, value in posted.items() if name not in ("why", "seen", "back")}
    for was in [name for name in given if name.startswith(_WAS)]:
        before, name = given.pop(was), was.removeprefix(_WAS)
        if given.setdefault(name, "false") == before:  # A box that is not ticked is not sent.
            del given[name]
    if given.get("type") == "merge" and "line_ids" not in given:
        raise InvalidInput("line_ids", "choose two or more lines of one list")
    lists = {name: posted.getlist(name) for name in given if name.endswith("_ids")}
    # A box that was emptied stays in, to be refused: left out, its old value would stand unnoticed.
    return {name: value for name, value in (given | lists).items() if value != "" or _WAS + name in posted}
