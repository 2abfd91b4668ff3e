"""An admin's page for the agency's details, letterhead, letter templates and spending guidelines."""

from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import ValidationError

from casefacts.casework.debt import stationery
from casefacts.casework.debt.stationery import Template
from casefacts.casework.handover import agency_details
from casefacts.casework.services import Services
from casefacts.domain.errors import InvalidInput
from casefacts.domain.handover import Agency, Guideline
from casefacts.domain.kinds import SpendingCategory
from casefacts.web.dependencies import ADMIN_ONLY, Uses
from casefacts.web.forms import Posted, problems
from casefacts.web.rendering import DOCX, download, redirect, render
from casefacts.web.uploads import named_contents

router = APIRouter(prefix="/admin/agency", dependencies=ADMIN_ONLY)

_NOT_HEADINGS = (SpendingCategory.UNCATEGORISED, SpendingCategory.SAVING, SpendingCategory.DEBT_REPAYMENT)


@router.get("")
def show_agency(request: Request, services: Uses) -> Response:
    return _agency(request, services, {}, {})


@router.post("")
def save_agency(request: Request, services: Uses, posted: Posted) -> Response:
    typed = {name: str(text) for name, text in posted.items()}
    given: dict[str, Any] = {name: typed.get(name, "") for name in Agency.model_fields} | {"guidelines": {}}
    for category in SpendingCategory:
        figures = {who: typed.get(f"guidelines.{category}.{who}", "").strip() for who in Guideline.model_fields}
        if any(figures.values()):
            given["guidelines"][category] = {who: figure for who, figure in figures.items() if figure}
    try:
        agency_details.save_agency(services, Agency.model_validate(given))
    except ValidationError as error:
        return _agency(request, services, typed, problems(error))
    return redirect("/admin/agency?saved")


@router.get("/{which}")
def download_template(services: Uses, which: Template) -> Response:
    return download(stationery.template(services, which), f"template-{which}", DOCX)


@router.post("/{which}")
def set_template(request: Request, services: Uses, which: Template, posted: Posted) -> Response:
    try:
        content = None if "reset" in posted else named_contents(posted.getlist("file"))[0][1]
        stationery.set_template(services, which, content)
    except InvalidInput as error:
        return _agency(request, services, {}, {which: error.problem})
    return redirect("/admin/agency?saved")


def _agency(request: Request, services: Services, typed: dict[str, str], errors: dict[str, str]) -> Response:
    return render(
        request,
        "handover/agency.html",
        status=400 if errors else 200,
        agency=agency_details.agency(services),
        own=stationery.own_templates(services),
        categories=[category for category in SpendingCategory if category not in _NOT_HEADINGS],
        typed=typed,
        errors=errors,
    )
