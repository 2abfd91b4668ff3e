"""A client's history, and each earlier check."""

from fastapi import APIRouter, Request, Response

from casefacts.casework.checks import caseload, history, review
from casefacts.casework.debt import results
from casefacts.web.dependencies import NamedClient, Uses
from casefacts.web.rendering import render

router = APIRouter(prefix="/clients/{client_id}")


@router.get("/history")
def show_history(request: Request, services: Uses, client: NamedClient) -> Response:
    assessment, reviewed = caseload.standing(services, client), review.review(services, client)
    return render(
        request,
        "case/history.html",
        client=client,
        assessment=assessment,
        review=reviewed,
        checks=history.list_checks(services, client),
        debts=results.debt_over_time(services, client),
        months=caseload.money_by_month(reviewed.case)[-12:],
    )


@router.get("/history/{check_id}")
def show_check(request: Request, services: Uses, client: NamedClient, check_id: int) -> Response:
    assessment = caseload.envelope(services, client, check_id)
    if assessment.topic.programme == "debt":
        assessment = results.stored_debt_check(services, client, check_id)
    return render(request, "case/past_check.html", client=client, assessment=assessment, check_id=check_id)
