"""The SNAP calculator, and a client's SNAP page."""

import datetime
from collections.abc import Mapping

from fastapi import APIRouter, Request, Response

from casefacts.casework.checks import history, snap_quality
from casefacts.casework.checks.assess import CheckRequest, assess
from casefacts.casework.checks.interview import Interview, revision, save_answers, stored_answers
from casefacts.casework.checks.snap_worksheets import worksheet_for
from casefacts.casework.services import Services
from casefacts.domain.assessment import Topic
from casefacts.domain.clients import Client
from casefacts.domain.errors import Conflict, InvalidInput
from casefacts.programmes.snap.rules.comparison import Notice
from casefacts.programmes.snap.rules.summary import Summary, from_text, in_flat_terms
from casefacts.web.api.snap import pdf_download
from casefacts.web.dependencies import Adviser, NamedClient, Uses
from casefacts.web.forms import Seen
from casefacts.web.pages import snap_quality as quality_pages
from casefacts.web.pages.snap_forms import Typed, as_typed, choices, read_answers
from casefacts.web.rendering import client_url, redirect, render

router = APIRouter()
router.include_router(quality_pages.router)


def _errors(error: InvalidInput) -> dict[str, str]:
    return {in_flat_terms(error).field.removeprefix("answers.snap."): error.problem}


@router.get("/snap")
def calculator(request: Request, services: Uses) -> Response:
    typed = {"application_date": datetime.date.today().isoformat(), "pay_frequency": "monthly", **request.query_params}
    typed["state"] = typed.get("state", "").removeprefix("snap-").upper()
    return render(request, "snap/calculator.html", typed=typed, errors={}, worksheet=None, **choices(services))


@router.post("/snap")
def calculate(request: Request, services: Uses, typed: Typed) -> Response:
    worksheet, errors = None, {}
    try:
        household = from_text(Summary, typed).household()
        if typed.get("action") == "notice":
            return redirect(quality_pages.url(snap_quality.check_notice(services, household, from_text(Notice, typed))))
        worksheet = worksheet_for(services, household)
        if typed.get("action") == "pdf":
            return pdf_download(worksheet)
    except InvalidInput as error:
        errors = _errors(error)
    values = choices(services) | {"typed": typed, "errors": errors, "worksheet": worksheet}
    return render(request, "snap/calculator.html", status=400 if errors else 200, **values)


def _client_page(
    request: Request, services: Services, client: Client, typed: Mapping[str, str], errors: Mapping[str, str]
) -> Response:
    try:
        assessment = history.current(services, client, Topic.SNAP_ELIGIBILITY)
    except InvalidInput as error:
        # A stored answer that no pack accepts must not lock the adviser out of the form that corrects it.
        assessment, errors = None, errors or _errors(error)
    return render(
        request,
        "snap/client.html",
        status=400 if errors else 200,
        client=client,
        assessment=assessment,
        typed=typed,
        seen=typed.get("seen") or revision(services, client),
        errors=errors,
        runs=snap_quality.list_runs(services, client),
        **choices(services),
    )


@router.get("/clients/{client_id}/snap")
def client_page(request: Request, services: Uses, client: NamedClient) -> Response:
    return _client_page(request, services, client, as_typed(stored_answers(services, client).snap), {})


@router.post("/clients/{client_id}/snap")
def save_interview(
    request: Request, services: Uses, client: NamedClient, typed: Typed, adviser: Adviser, seen: Seen = None
) -> Response:
    try:
        interview = Interview(snap=read_answers(typed))
        assess(services, CheckRequest(topic=Topic.SNAP_ELIGIBILITY, answers=interview))  # refuses before it is stored
        save_answers(services, client, interview, adviser, replace=True, seen=seen)
    except InvalidInput as error:
        return _client_page(request, services, client, typed, _errors(error))
    except Conflict as error:
        return _client_page(request, services, client, typed | {"seen": ""}, {"main": str(error)})
    history.recheck(services, client)
    return redirect(client_url(client, "/snap"))


@router.post("/clients/{client_id}/snap/notice")
def check_notice(request: Request, services: Uses, client: NamedClient, typed: Typed) -> Response:
    try:
        return redirect(quality_pages.url(snap_quality.check_client_notice(services, client, from_text(Notice, typed))))
    except InvalidInput as error:
        return _client_page(
            request, services, client, as_typed(stored_answers(services, client).snap) | typed, _errors(error)
        )
