"""A client's SNAP pages: the interview with its result, what is still to be verified, and the agency's notice."""

from collections.abc import Mapping
from typing import Any

from fastapi import APIRouter, Request, Response

from casefacts.casework.checks import history
from casefacts.casework.checks.interview import revision, save_answers, stored_answers
from casefacts.casework.services import Services
from casefacts.casework.snap import quality, worksheets
from casefacts.domain.assessment import Topic
from casefacts.domain.clients import Client
from casefacts.domain.entry import fill
from casefacts.domain.errors import Conflict, InvalidInput
from casefacts.programmes.registry import Interview
from casefacts.programmes.snap.rules.comparison import Notice
from casefacts.programmes.snap.rules.interview import Answers
from casefacts.web.dependencies import Adviser, NamedClient, Uses
from casefacts.web.forms import Posted, Seen, Typed
from casefacts.web.rendering import client_url, redirect, render
from casefacts.web.snap import quality_pages
from casefacts.web.snap.entering import all_problems, as_typed, choices, interview_values, read_answers, tidied

router = APIRouter(prefix="/clients/{client_id}/snap")


def _interview(
    request: Request, services: Services, client: Client, typed: Mapping[str, str], errors: Mapping[str, str]
) -> Response:
    try:
        assessment = history.current(services, client, Topic.SNAP_ELIGIBILITY)
    except InvalidInput as error:
        # A stored answer that no pack accepts must not lock the adviser out of the form that corrects it.
        assessment, errors = None, errors or all_problems(services, error, typed)
    values = interview_values(typed, typed.get("add", "")) | choices(services)
    values |= {"client": client, "assessment": assessment, "seen": typed.get("seen") or revision(services, client)}
    return render(request, "snap/client.html", status=400 if errors else 200, errors=errors, **values)


@router.get("")
def interview(request: Request, services: Uses, client: NamedClient) -> Response:
    answers = stored_answers(services, client).snap
    start = {} if answers.people or answers.household_size else {"people.0.name": client.name}
    return _interview(request, services, client, start | as_typed(answers, services), {})


@router.post("")
def save_interview(
    request: Request, services: Uses, client: NamedClient, typed: Typed, adviser: Adviser, seen: Seen = None
) -> Response:
    if typed.get("add"):
        return _interview(request, services, client, typed, {})
    typed, stored = tidied(typed), stored_answers(services, client).snap
    try:
        answers = read_answers(typed)
        worksheets.typed_assessment(services, answers)  # refuses before it is stored
        answers = answers.model_copy(update={"verified": stored.verified} if stored.verified else {})
        save_answers(services, client, Interview(snap=answers), adviser, replace=True, seen=seen)
    except InvalidInput as error:
        return _interview(request, services, client, typed, all_problems(services, error, typed))
    except Conflict as error:
        theirs = as_typed(stored_answers(services, client).snap, services)
        return _interview(request, services, client, *_both(typed, as_typed(answers, services), theirs, error))
    history.recheck(services, client)
    return redirect(client_url(client, "/snap"))


def _both(
    typed: Mapping[str, str], mine: Mapping[str, str], theirs: Mapping[str, str], clash: Conflict
) -> tuple[dict[str, str], dict[str, str]]:
    """A stale form keeps what was typed, gains the other's answers in its empty boxes, and marks where they differ."""
    merged = {**typed, **{name: text for name, text in theirs.items() if name not in mine}, "seen": ""}
    differing = {name: text for name, text in theirs.items() if mine.get(name, text) != text and name != "verified"}
    words = {"true": "yes", "false": "no"}
    notes = {
        name: f"the saved answer is “{words.get(text, text).replace('_', ' ')}”" for name, text in differing.items()
    }
    return merged, {"main": f"{clash} What you typed is still here."} | notes


@router.get("/verification")
def verification(request: Request, services: Uses, client: NamedClient) -> Response:
    return render(
        request, "snap/verification.html", client=client, assessment=worksheets.client_assessment(services, client)
    )


@router.post("/verification")
def mark_verified(services: Uses, client: NamedClient, posted: Posted, adviser: Adviser) -> Response:
    """Only the boxes that were changed are saved, so a colleague's ticks stay."""
    was, now = ({str(each) for each in posted.getlist(name)} for name in ("was", "verified"))
    ticked = (set(stored_answers(services, client).snap.verified) - (was - now)) | (now - was)
    known = {proof.id for proof in worksheets.client_assessment(services, client).verification.proofs}
    save_answers(services, client, Interview(snap=Answers(verified=tuple(sorted(ticked & known)))), adviser)
    return redirect(client_url(client, "/snap/verification"))


def _notice(
    request: Request,
    services: Services,
    client: Client,
    typed: Mapping[str, str],
    errors: Mapping[str, str],
    notice: Notice | None,
) -> Response:
    assessment = worksheets.client_assessment(services, client)
    try:
        checked, why_not = notice and quality.compare_client_notice(services, assessment, client, notice), None
    except InvalidInput as error:
        checked, why_not = None, error.problem
    values: dict[str, Any] = {
        "typed": typed,
        "errors": errors,
        "notice": notice,
        "checked": checked,
        "why_not": why_not,
        "filed": next(iter(quality.notices_on_file(services, client)), None),
    }
    values |= {"client": client, "assessment": assessment, "runs": quality.list_runs(services, client)}
    return render(
        request,
        "snap/notice.html",
        status=400 if errors or (why_not and request.method == "POST") else 200,
        **values,
        **choices(services),
    )


@router.get("/notice")
def notice_form(request: Request, services: Uses, client: NamedClient) -> Response:
    """The latest uploaded notice fills the form, and is compared at once if enough of it was read."""
    typed = next((filed.figures for filed in quality.notices_on_file(services, client)), {})
    try:
        return _notice(request, services, client, typed, {}, fill(Notice, typed))
    except InvalidInput:
        return _notice(request, services, client, typed, {}, None)


@router.post("/notice")
def check_notice(request: Request, services: Uses, client: NamedClient, typed: Typed) -> Response:
    try:
        notice = fill(Notice, typed)
    except InvalidInput as error:
        return _notice(request, services, client, typed, error.problems, None)
    try:
        return redirect(quality_pages.url(quality.check_client_notice(services, client, notice)))
    except InvalidInput:
        return _notice(request, services, client, typed, {}, notice)
