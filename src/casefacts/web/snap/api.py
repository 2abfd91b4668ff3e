"""The SNAP oracle, its worksheet and its quality checks."""

import datetime
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Response, UploadFile

from casefacts.casework.clients import get_client
from casefacts.casework.snap import quality, worksheets
from casefacts.casework.snap.quality import Mismatch, Resolution, Run, RunRequest
from casefacts.programmes.snap.rules.comparison import Notice, Severity
from casefacts.programmes.snap.rules.determination import Determination
from casefacts.programmes.snap.rules.household import Household
from casefacts.programmes.snap.rules.oracle import evaluate
from casefacts.programmes.snap.rules.terms import Input
from casefacts.programmes.snap.rules.verification import Verification
from casefacts.programmes.snap.rules.worksheet import Worksheet
from casefacts.web.dependencies import Adviser, NamedClient, Uses, Visiting
from casefacts.web.rendering import download
from casefacts.web.uploads import named_contents

router = APIRouter(prefix="/api", tags=["SNAP"])

Format = Annotated[Literal["json", "pdf"], Query(alias="format")]


def _run(visit: Visiting, run_id: str) -> Run:
    run = quality.get_run(visit.services, run_id)
    if run.client_id:
        visit.admit(get_client(visit.services, run.client_id))
    elif run.kind != "scenarios":
        visit.note()  # real households' figures, so the audit log records who saw them
    return run


NamedRun = Annotated[Run, Depends(_run)]


def _mismatch(services: Uses, run: NamedRun, mismatch_id: str) -> Mismatch:
    return quality.get_mismatch(services, run, mismatch_id)


NamedMismatch = Annotated[Mismatch, Depends(_mismatch)]


class NoticeCheck(Input):
    household: Household
    notice: Notice


def pdf_download(worksheet: Worksheet) -> Response:
    return download(worksheets.as_pdf(worksheet), "snap-worksheet.pdf", "application/pdf")


def verification_download(verification: Verification, applicant: str | None) -> Response:
    return download(worksheets.verification_as_pdf(verification, applicant), "snap-verification.pdf", "application/pdf")


@router.post("/oracle/evaluate")
def evaluate_household(services: Uses, household: Household) -> Determination:
    """Eligibility and benefit, with every step. Nothing is stored."""
    return evaluate(household, services.settings.snap_packs)


@router.post("/oracle/worksheet", response_model=Worksheet)
def make_worksheet(services: Uses, household: Household, form: Format = "json") -> Worksheet | Response:
    worksheet = worksheets.worksheet_for(services, household)
    return pdf_download(worksheet) if form == "pdf" else worksheet


@router.get("/clients/{client_id}/snap/worksheet", response_model=Worksheet)
def get_client_worksheet(
    services: Uses, client: NamedClient, as_of: datetime.date | None = None, form: Format = "json"
) -> Worksheet | Response:
    """From the client's papers and stored answers. 409 until their eligibility is settled."""
    worksheet = worksheets.client_worksheet(services, client, as_of)
    return pdf_download(worksheet) if form == "pdf" else worksheet


@router.get("/clients/{client_id}/snap/verification", response_model=Verification)
def get_client_verification(
    services: Uses, client: NamedClient, as_of: datetime.date | None = None, form: Format = "json"
) -> Verification | Response:
    """The expedited-service result, and what is verified and still to be."""
    verification = worksheets.client_assessment(services, client, as_of).verification
    return verification_download(verification, client.name) if form == "pdf" else verification


@router.post("/clients/{client_id}/snap/notice")
def check_client_notice(services: Uses, client: NamedClient, notice: Notice | None = None) -> Run:
    """Compares a notice with what the client's papers and answers give. With no body, it is the latest one uploaded."""
    return quality.check_client_notice(services, client, notice or quality.latest_notice(services, client))


@router.post("/runs")
def start_run(services: Uses, request: RunRequest) -> Run:
    """Runs seeded, invented cases past a scripted caseworker and the oracle."""
    return quality.start_run(services, request)


@router.post("/runs/audit")
def audit_determinations(services: Uses, file: UploadFile) -> Run:
    """Checks a CSV or XLSX of real determinations. A bad row gets its own error, and the rest go on."""
    return quality.audit_file(services, *named_contents([file])[0])


@router.post("/runs/notice")
def check_notice(services: Uses, request: NoticeCheck) -> Run:
    return quality.check_notice(services, request.household, request.notice)


@router.get("/runs")
def list_runs(visit: Visiting) -> list[Run]:
    return visit.visible(quality.list_runs(visit.services))


@router.get("/runs/{run_id}")
def get_run(run: NamedRun) -> Run:
    return run


@router.delete("/runs/{run_id}", status_code=204)
def delete_run(services: Uses, run: NamedRun) -> None:
    quality.delete_run(services, run)


@router.get("/runs/{run_id}/mismatches")
def list_mismatches(services: Uses, run: NamedRun, severity: Severity | Literal[""] = "") -> list[Mismatch]:
    return quality.list_mismatches(services, run, severity or None)


@router.get("/runs/{run_id}/mismatches/{mismatch_id}/worksheet", response_model=Worksheet)
def get_mismatch_worksheet(services: Uses, mismatch: NamedMismatch, form: Format = "json") -> Worksheet | Response:
    worksheet = quality.mismatch_worksheet(services, mismatch)
    return pdf_download(worksheet) if form == "pdf" else worksheet


@router.post("/runs/{run_id}/mismatches/{mismatch_id}/resolve")
def resolve_mismatch(services: Uses, mismatch: NamedMismatch, resolution: Resolution, adviser: Adviser) -> Mismatch:
    return quality.resolve_mismatch(services, mismatch, resolution, adviser)
