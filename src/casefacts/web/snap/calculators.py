"""The SNAP calculators, which store nothing: one person by person, and one from totals."""

from collections.abc import Mapping

from fastapi import APIRouter, Request, Response

from casefacts.casework.services import Services
from casefacts.casework.snap import quality, worksheets
from casefacts.domain.entry import fill
from casefacts.domain.errors import InvalidFields, InvalidInput
from casefacts.programmes.snap.rules.comparison import Notice
from casefacts.programmes.snap.rules.flat_household import Summary
from casefacts.programmes.snap.rules.household import Household
from casefacts.web.dependencies import Uses
from casefacts.web.forms import Typed
from casefacts.web.rendering import redirect, render
from casefacts.web.snap import quality_pages
from casefacts.web.snap.api import pdf_download, verification_download
from casefacts.web.snap.entering import all_problems, choices, interview_values, read_answers, tidied, today

router = APIRouter()


@router.get("/snap/people")
def person_by_person(request: Request, services: Uses) -> Response:
    values = interview_values({"application_date": today()})
    return render(request, "snap/people.html", assessment=None, errors={}, **values, **choices(services))


@router.post("/snap/people")
def work_out_people(request: Request, services: Uses, typed: Typed) -> Response:
    assessment, errors, add = None, {}, typed.get("add", "")
    if not add:
        typed = tidied(typed)
        try:
            assessment = worksheets.typed_assessment(services, read_answers(typed))
        except InvalidInput as error:
            errors = all_problems(services, error, typed)
    if assessment and assessment.worksheet and typed.get("action") == "pdf":
        return pdf_download(assessment.worksheet)
    if assessment and typed.get("action") == "verification":
        return verification_download(assessment.verification, None)
    values = interview_values(typed, add) | choices(services) | {"assessment": assessment, "errors": errors}
    return render(request, "snap/people.html", status=400 if errors else 200, **values)


@router.get("/snap")
def calculator(request: Request, services: Uses) -> Response:
    typed = {"application_date": today(), "pay_frequency": "monthly", **request.query_params}
    typed["state"] = typed.get("state", "").removeprefix("snap-").upper()
    return _calculator(request, services, typed, {})


@router.post("/snap")
def calculate(request: Request, services: Uses, typed: Typed) -> Response:
    try:
        household, notice = _read_totals(typed)
        if notice and typed.get("action") == "notice":
            return redirect(quality_pages.url(quality.check_notice(services, household, notice)))
        worksheet = worksheets.worksheet_for(services, household)
        checked = quality.compare_notice(services, household, notice) if notice else None
    except InvalidInput as error:
        return _calculator(request, services, typed, all_problems(services, error, typed))
    if typed.get("action") == "pdf":
        return pdf_download(worksheet)
    return _calculator(request, services, typed, {}, worksheet=worksheet, notice=notice, checked=checked)


def _read_totals(typed: Mapping[str, str]) -> tuple[Household, Notice | None]:
    """Any box of the notice that is filled in asks for it to be compared, whichever button was pressed."""
    problems: dict[str, str] = {}
    household = notice = None
    try:
        household = fill(Summary, typed).household()
    except InvalidInput as error:
        problems |= error.problems
    if typed.get("action") == "notice" or any(typed.get(name, "").strip() for name in Notice.model_fields):
        try:
            notice = fill(Notice, typed)
        except InvalidInput as error:
            problems |= error.problems
    if problems or household is None:
        raise InvalidFields(problems)
    return household, notice


def _calculator(
    request: Request, services: Services, typed: Mapping[str, str], errors: Mapping[str, str], **result: object
) -> Response:
    values = {"worksheet": None, "checked": None, "typed": typed, "errors": errors} | result | choices(services)
    return render(request, "snap/calculator.html", status=400 if errors else 200, **values)
