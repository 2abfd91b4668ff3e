"""SNAP quality checks: starting one, its results, and each mismatch."""

from collections.abc import Mapping
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response, UploadFile

from casefacts.casework.services import Services
from casefacts.casework.snap import quality
from casefacts.domain.entry import fill
from casefacts.domain.errors import InvalidInput, TooLarge, Unreadable
from casefacts.programmes.snap.rules.audit import COLUMNS, NEEDED_COLUMNS
from casefacts.programmes.snap.rules.comparison import DEDUCTIONS, Severity
from casefacts.web.dependencies import Adviser, Uses, Visit, Visiting
from casefacts.web.forms import Typed
from casefacts.web.rendering import download, redirect, render
from casefacts.web.snap.api import NamedMismatch, NamedRun
from casefacts.web.snap.entering import choices
from casefacts.web.uploads import named_contents

router = APIRouter(prefix="/snap/quality")

_ON_A_PAGE = 100


def url(run: quality.Run) -> str:
    return f"{router.prefix}/{run.id}"


def _overview(request: Request, visit: Visit, typed: Mapping[str, str], errors: Mapping[str, str]) -> Response:
    runs = visit.visible(quality.list_runs(visit.services))
    values = {"runs": runs, "needed_columns": NEEDED_COLUMNS, "typed": typed, "errors": errors}
    return render(request, "snap/quality.html", status=400 if errors else 200, **choices(visit.services) | values)


@router.get("")
def overview(request: Request, visit: Visiting) -> Response:
    return _overview(request, visit, {"seed": "42", "cases": "100", "policy_pack_id": "IL"}, {})


@router.get("/template.csv")
def template() -> Response:
    return download(f"{','.join(COLUMNS)}\r\n".encode(), "snap-determinations.csv", "text/csv")


@router.post("/scenarios")
def start_run(request: Request, visit: Visiting, typed: Typed) -> Response:
    try:
        return redirect(url(quality.start_run(visit.services, fill(quality.RunRequest, typed))))
    except InvalidInput as error:
        return _overview(request, visit, typed, error.problems)


@router.post("/audit")
def audit(request: Request, visit: Visiting, file: UploadFile) -> Response:
    try:
        return redirect(url(quality.audit_file(visit.services, *named_contents([file])[0])))
    except (InvalidInput, TooLarge, Unreadable) as error:
        return _overview(request, visit, {}, {"file": getattr(error, "problem", str(error))})


@router.get("/{run_id}")
def results(
    request: Request,
    services: Uses,
    run: NamedRun,
    severity: Severity | None = None,
    page: Annotated[int, Query(ge=1)] = 1,
) -> Response:
    found = quality.list_mismatches(services, run, severity)
    shown = found[(page - 1) * _ON_A_PAGE : page * _ON_A_PAGE]
    more = len(found) > page * _ON_A_PAGE
    return render(request, "snap/run.html", run=run, mismatches=shown, severity=severity, page=page, more=more)


@router.post("/{run_id}/delete")
def delete(services: Uses, run: NamedRun) -> Response:
    quality.delete_run(services, run)
    return redirect(router.prefix)


def _task(
    request: Request,
    services: Services,
    run: quality.Run,
    mismatch: quality.Mismatch,
    note: str,
    errors: Mapping[str, str],
) -> Response:
    return render(
        request,
        "snap/mismatch.html",
        status=400 if errors else 200,
        run=run,
        mismatch=mismatch,
        worksheet=quality.mismatch_worksheet(services, mismatch),
        deductions=DEDUCTIONS,
        note=note,
        errors=errors,
    )


@router.get("/{run_id}/{mismatch_id}")
def task(request: Request, services: Uses, run: NamedRun, mismatch: NamedMismatch) -> Response:
    return _task(request, services, run, mismatch, "", {})


@router.post("/{run_id}/{mismatch_id}")
def resolve(
    request: Request, services: Uses, run: NamedRun, mismatch: NamedMismatch, typed: Typed, adviser: Adviser
) -> Response:
    try:
        quality.resolve_mismatch(services, mismatch, fill(quality.Resolution, typed), adviser)
    except InvalidInput as error:
        return _task(request, services, run, mismatch, typed.get("note", ""), error.problems)
    return redirect(url(run))
