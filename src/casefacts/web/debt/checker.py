"""The eligibility checker, for typed figures or a client's papers, and bulk checks."""

from fastapi import APIRouter, Request, Response
from pydantic import ValidationError

from casefacts.casework import clients
from casefacts.casework.checks import review
from casefacts.casework.checks.assess import assess
from casefacts.casework.checks.request import CheckRequest
from casefacts.casework.debt import bulk
from casefacts.domain.errors import InvalidInput, TooLarge, Unreadable
from casefacts.domain.money import Country
from casefacts.programmes.debt.boxes import LINE_BOXES, request_from
from casefacts.web.dependencies import Uses, Visiting
from casefacts.web.forms import Posted, problems
from casefacts.web.rendering import XLSX, download, render
from casefacts.web.uploads import named_contents

router = APIRouter()

_CLIENTS_OFFERED = 200


@router.get("/check")
def check(request: Request, services: Uses, visit: Visiting) -> Response:
    typed = {name: value.strip() for name, value in request.query_params.items() if value.strip()}
    client = visit.look_at(typed.get("client_id"))
    assessment, errors = None, {}
    if typed.keys() - {"mode", "find"}:
        try:
            assessment = assess(services, _asked(typed))
        except (ValidationError, InvalidInput) as error:
            errors = {_box(name): fault for name, fault in problems(error).items()}
    by_client = "client_id" in typed or typed.get("mode") == "client"
    found = typed.get("find", "")
    offered = clients.list_clients(services, found, _CLIENTS_OFFERED + 1, without=visit.closed()) if by_client else []
    return render(
        request,
        "debt/check.html",
        status=400 if errors else 200,
        typed=typed,
        errors=errors,
        assessment=assessment,
        by_client=by_client,
        client=client,
        case=review.review(services, client).case if client else None,
        more=len(offered) > _CLIENTS_OFFERED,
        has_papers=bool(client and clients.list_documents(services, client)),
        offered=[
            (each.client_id, f"{each.name} ({each.client_id})")
            for each in dict.fromkeys([*([client] if client else []), *offered])
            if each.country is not Country.US
        ],
    )


def _asked(typed: dict[str, str]) -> CheckRequest:
    request = CheckRequest.model_validate(request_from(typed))
    if request.topic.programme != "debt":
        raise InvalidInput("topic", "choose a Debt Relief Order or bankruptcy")
    return request


def _box(field: str) -> str:
    if not field.startswith("answers.debt."):
        return field
    answer = field.split(".")[2]
    return next((box for box, (listed, _) in LINE_BOXES.items() if answer.startswith(listed)), answer)


@router.get("/bulk")
def offer_bulk(request: Request) -> Response:
    return render(request, "debt/bulk.html", errors={})


@router.post("/bulk")
def check_in_bulk(request: Request, services: Uses, posted: Posted) -> Response:
    try:
        [(filename, content)] = named_contents([posted.get("file", "")])
        return download(bulk.check_scenarios(services, content, filename, None).workbook, "bulk-check.xlsx", XLSX)
    except (InvalidInput, Unreadable, TooLarge) as error:
        return render(request, "debt/bulk.html", status=400, errors={"file": getattr(error, "problem", str(error))})
